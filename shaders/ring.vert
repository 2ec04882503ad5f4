// A band round a ring on water, so that its empty middle costs nothing.
#include "water.glsl"

layout(location = 0) in vec4 ring; // its middle along X and Z, its radius and its strength

out vec3 at;
out float band; // from 0 inside to 1 outside
flat out vec4 ink;

void main() {
    const float sides = 24.0, widest = 0.4;
    float angle = float(gl_VertexID >> 1) * 6.2831853 / sides;
    band = float(gl_VertexID & 1);
    float radius = ring.z - (1.0 - band) * min(widest, 0.7 * ring.z);
    vec3 middle = vec3(ring.x, water.middle.y + 0.002, ring.y);
    at = middle + radius * vec3(cos(angle), 0.0, sin(angle));
    ink = vec4(0.9 * daylight(sunlight(middle, vec3(0.0, 1.0, 0.0))), 1.0) * ring.w;
    gl_Position = worldToClip * vec4(at, 1.0);
}
