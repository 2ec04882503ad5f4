// The top of a box of water, and then its four sides.
#include "water.glsl"

out vec3 at;
flat out vec3 facing;

void main() {
    const vec2 corners[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));
    const vec3 normals[5] = vec3[](vec3(0, 1, 0), vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 0, 1), vec3(0, 0, -1));
    vec3 normal = normals[gl_VertexID / 6];
    vec2 corner = corners[gl_VertexID % 6];
    vec3 unit = normal + normal.yzx * corner.x + cross(normal, normal.yzx) * corner.y;
    at = water.middle + outOfWater(vec3(unit.x, 0.5 * unit.y - 0.5, unit.z) * water.reach);
    facing = outOfWater(normal);
    gl_Position = worldToClip * vec4(at, 1.0);
}
