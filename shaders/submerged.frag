// The view from under water: its murk, and its surface from beneath.
#include "water.glsl"

in vec3 ray;
layout(location = 0, index = 0) out vec4 radiance;
layout(location = 0, index = 1) out vec4 cover;

void main() {
    vec3 along = normalize(ray);
    float wet = wayOut(intoWater(eye - water.middle), intoWater(along), water.reach), seen = length(pointAt(gl_FragCoord.xy));
    vec3 end = eye + along * min(wet, seen);
    vec4 heights = waves(end.xz + toSun.xz * (water.middle.y - end.y), seconds);
    vec3 passed = through(min(wet, seen) + 0.8, water.murk);
    vec3 murk = water.colour * daylight(1.0) * (0.42 + 0.14 * along.y);
    float mirrors = 0.0;
    if (wet < seen && end.y > water.middle.y - 0.001) {
        // Light gets out only within 49 degrees of straight up. Beyond that window the surface mirrors the depths.
        float upward = along.y + 3.0 * dot(along.xz, slopeOf(heights, 1.0));
        mirrors = 0.1 + 0.7 * smoothstep(0.72, 0.55, upward);
    }
    vec3 left = passed * (1.0 - mirrors);
    vec3 dapples = daylight(1.0) * passed * (net(heights) * (0.04 + 0.3 * mirrors));
    radiance = vec4(murk * (1.0 - peak(left)) + dapples, 0.0);
    cover = vec4(1.0 - left, 1.0 - peak(left));
}
