// Makes up a blade of grass from its number, and lights it.
#include "lighting.glsl"
#include "wind.glsl"

layout(location = 0) in vec2 corner; // of its patch

uniform sampler2D source; // the lawn's shape, and under that its paint
uniform vec2 grid;        // its columns and their spacing
uniform vec4 thinning;    // where that starts and ends, a patch's side, and all its blades
uniform int segments;
uniform int treadCount;
uniform vec4 treads[8];

centroid out vec4 ink;

vec4 luckOf(uint number) {
    uvec4 bits = number * uvec4(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du, 0x27d4eb2fu);
    return vec4(ivec4(((bits ^ bits >> 15u) * 0x2c1b3c6du) >> 8u)) / 16777216.0;
}

// How far a blade leans away from what walks through it, as a share of its height.
vec2 parted(vec3 root, float height) {
    vec2 lean = vec2(0.0);
    for (int i = 0; i < treadCount; i++) {
        vec3 away = root - treads[i].xyz;
        away.y = min(away.y + height, 0.0) + max(away.y, 0.0); // from the blade's nearest point
        lean += away.xz * (inversesqrt(dot(away.xz, away.xz) + 1e-4) * clamp(2.4 * (treads[i].w + 0.45 - length(away)), 0.0, 1.6));
    }
    return lean;
}

void main() {
    int blade = int((float(gl_VertexID) + 0.5) / float(2 * segments + 1)), vertex = gl_VertexID - blade * (2 * segments + 1);
    float weight = float(vertex >> 1) / float(segments); // from 0 at the root to 1 at the tip
    ivec2 cell = ivec2(floor(corner / thinning.z + 0.5));
    uint first = uint(cell.x * 7919 + cell.y * 104729) * 65599u;
    vec4 luck = luckOf(first + uint(blade));

    // Steps of the plastic number's inverse and its square fill a square more evenly than any others.
    uvec2 place = (first + uint(blade)) * uvec2(0xc13fa9a9u, 0x91e10da5u);
    vec2 spot = corner + fract(vec2(ivec2(place >> 8u)) / 16777216.0 + (luck.xy - 0.5) * inversesqrt(thinning.w)) * thinning.z;
    vec2 texel = clamp(spot / grid.y + 0.5 * grid.x, 0.5, grid.x - 0.5) / vec2(grid.x, 2.0 * grid.x);
    vec4 shape = textureLod(source, texel, 0.0), paint = textureLod(source, texel + vec2(0.0, 0.5), 0.0);
    vec3 root = vec3(spot.x, shape.x - 0.03, spot.y), toEye = eye - root;
    float range = length(toEye), far = max(range / thinning.x, 1.0);

    // A blade shrinks to nothing before its patch stops drawing it, and those that are left widen.
    float kept = clamp((1.0 - range / thinning.y) / 0.3, 0.0, 1.0) / (far * far);
    float there = clamp(3.0 * (1.0 - (float(blade) + 1.0) / (thinning.w * kept + 1e-3)), 0.0, 1.0);
    float height = shape.w * (0.55 + 0.75 * luck.z * luck.z) * there * smoothstep(0.0, 0.08, shape.w - 0.1 * luck.w);
    float width = sqrt(height * far * far * thinning.z * thinning.z / thinning.w) * 0.3;

    float gust = gustShare(spot), bend = gust * gust * length(wind);
    vec2 heading = normalize(luck.wx - 0.5 + 1e-4);
    vec2 lean = heading * (0.12 + 0.4 * luck.y) + wind.xz * gust * gust * (1.0 + 0.3 * sin(seconds * 6.0 + luck.w * 6.3 + dot(spot, vec2(1.3, 0.9))));
    lean += parted(root, height);
    lean *= inversesqrt(1.0 + dot(lean, lean)); // the sine of its angle, so that it keeps its length

    // Far blades straighten, so that one triangle can take over from their segments unseen.
    float curve = clamp((1.7 - far) / 0.6, 0.0, 1.0), arch = curve * weight * (1.0 - weight);
    float rise = sqrt(1.0 - dot(lean, lean));
    vec2 across = normalize(vec2(toEye.z, -toEye.x) / range + heading.yx * vec2(0.7, -0.7) / far);
    vec3 at = root + vec3(0.0, height * (weight * rise + arch * (1.0 - rise)), 0.0);
    at.xz += lean * (height * (weight - arch)) + across * (width * (1.0 - weight + arch) * (float(vertex & 1) * 2.0 - 1.0));
    gl_Position = worldToClip * vec4(at, 1.0);

    // It is lit mostly as the ground is, so that the two meet unseen, and the sun shines through it.
    vec3 colour = paint.rgb * (0.75 + 0.5 * luck.x) * mix(0.5, 1.25, weight);
    colour = mix(colour, tips, weight * (0.25 * luck.w * luck.w + gustSheen(bend)));
    vec3 normal = normalize(vec3(shape.y, 1.0, shape.z) + vec3(heading.x, 0.0, heading.y) * (0.3 / far));
    float sun = sunlight(at + vec3(0.0, 0.1, 0.0), normal), through = max(-dot(toEye, toSun) / range, 0.0);
    Light light = shade(Surface(at, normal, colour, paint.a, 0.0, 0.0, 0.0, 0.0));
    vec3 aglow = colour * sunDiffuse * (weight * (0.3 * (1.0 - toSun.y) + 0.6 * through * through * through) * exp(-range * fogDensity));
    ink = vec4(light.shaded + (light.sunlit + aglow) * sun, 0.3 * light.fillLessEmitted);
}
