// What the surface of water, its rings and the view from under it share.
#include "lighting.glsl"
#include "depth.glsl"

uniform struct Water {
    vec3 middle; // of its surface
    vec3 reach;  // half its width, its depth, and half its length
    vec2 across; // its own X, on the world's X and Z
    vec3 colour;
    vec3 murk; // the share of each colour that a metre of it takes
} water;

vec3 intoWater(vec3 way) {
    return vec3(dot(way.xz, water.across), way.y, way.z * water.across.x - way.x * water.across.y);
}

vec3 outOfWater(vec3 way) {
    return vec3(way.x * water.across.x - way.z * water.across.y, way.y, dot(way.xz, water.across.yx));
}

// Metres from a point in it, in its own frame, to where a ray leaves it.
float wayOut(vec3 from, vec3 along, vec3 reach) {
    vec3 ahead = mix(-reach, reach * vec3(1.0, 0.0, 1.0), greaterThanEqual(along, vec3(0.0)));
    vec3 metres = abs(ahead - from) / (abs(along) + 1e-6);
    return min(min(metres.x, metres.y), metres.z);
}

// Like a cosine of some turns, and far cheaper on a CPU.
vec4 wave(vec4 turns) {
    vec4 ramp = abs(fract(turns) - 0.5);
    return ramp * ramp * (24.0 - 32.0 * ramp) - 1.0;
}

// Two swells, which bend two ripples. Each is from -1 to 1.
vec4 waves(vec2 at, float time) {
    vec2 swell = wave(at.x * vec4(0.23, -0.17, 0.0, 0.0) + at.y * vec4(0.11, 0.31, 0.0, 0.0) + time * vec4(0.21, 0.26, 0.0, 0.0)).xy;
    vec2 turns = at.x * vec2(0.83, -0.41) + at.y * vec2(-0.52, -1.13) + time * vec2(0.43, 0.51) + swell * 0.24 + swell.yx * vec2(-0.13, 0.17);
    return vec4(swell, wave(turns.xyxy).xy);
}

// The surface's slope along X and Z. Ripples that would be finer than a pixel are left out.
vec2 slopeOf(vec4 heights, float fine) {
    heights.zw *= fine;
    return vec2(dot(heights, vec4(0.02, -0.012, 0.032, -0.014)), dot(heights, vec4(0.01, 0.022, -0.02, -0.034)));
}

// The bright net that ripples focus light into, from 0 to 1.
float net(vec4 heights) {
    float thread = max(1.0 - 2.2 * abs(heights.z + heights.w + 0.35 * heights.x), 0.0);
    return thread * thread;
}

// Nearly exp(-taken), which is dear on a CPU.
vec3 dwindled(vec3 taken) {
    vec3 left = max(1.0 - 0.25 * taken, 0.0);
    left *= left;
    return left * left;
}

// The share of light that comes through some metres. Beer's law is eased off, so that the deepest floor can still be read.
vec3 through(float metres, vec3 murk) {
    return dwindled(murk * (metres / (1.0 + 0.16 * metres)));
}

// What a white thing afloat scatters.
vec3 daylight(float sun) {
    return sunAmbient + sunDiffuse * (sun * max(toSun.y, 0.0));
}
