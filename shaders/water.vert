// The top of a box of water, and then its four sides.
#define PASSED out
#include "surface.glsl"

void main() {
    const vec2 corners[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));
    const vec3 normals[5] = vec3[](vec3(0, 1, 0), vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 0, 1), vec3(0, 0, -1));
    vec3 normal = normals[gl_VertexID / 6];
    vec2 corner = corners[gl_VertexID % 6];
    vec3 unit = normal + normal.yzx * corner.x + cross(normal, normal.yzx) * corner.y;
    inside = vec3(unit.x, 0.5 * unit.y - 0.5, unit.z) * water.reach;
    vec3 at = water.middle + outOfWater(inside), facing = outOfWater(normal);
    fromEye = at - eye;
    fromEyeInside = intoWater(fromEye);
    inShadowMap = shadowPlace(at, facing, 0);
    onWaves = at.xz * waveScale;
    given = Copies(facing, seconds, toSun, viewport.y, water.reach, fogDensity, water.colour, water.murk, daylight(0.0), daylight(1.0) - daylight(0.0), zenith, horizon);
    gl_Position = worldToClip * vec4(at, 1.0);
}
