#ifdef LEAFY
#extension GL_ARB_sample_shading : enable
#endif

// Filled by gfx/uniforms.go. Colours are linear.
layout(std140) uniform Scene {
    mat4 worldToClip;
    mat4 clipToDirection;
    mat4 worldToSun;  // a rotation, after which Z points at the sun
    vec4 cascades[4]; // each one's centre after that, and its radius
    vec3 eye;
    float fogDensity;
    vec3 toSun;
    float cascadeCount;
    vec3 sunAmbient;
    float shadowTexel; // as a share of the side of a cascade
    vec3 sunDiffuse;
    float bands;
    vec3 sunSpecular;
    float seconds;
    vec3 zenith;
    float skyLevels; // of the skybox's mipmaps
    vec3 horizon;
    float nearPlane;
    vec3 wind; // as a share of a fresh breeze
    float farPlane;
    vec2 viewport;
    vec2 spread; // tangents of half the view's width and height
    vec3 glow;
    float abyss;
    vec3 glowFrom;
    float stars;
    vec4 gustAlongX, gustAlongZ, gustCrest, gustPeriod, gustStrength; // a gust to each lane
    float lull;
    vec3 tips; // the colour that grass pales to
};

// The film shows this as all but white. What the sun lights stays below it.
const float white = 8.0;

float peak(vec3 colour) {
    return max(max(colour.r, colour.g), colour.b);
}

// A corner of one triangle that covers the target, at the far plane.
vec4 covering(int corner) {
    return vec4((corner & 1) * 4 - 1, (corner & 2) * 2 - 1, 1.0, 1.0);
}

// Metres ahead of the eye, from what the depth buffer holds.
float depthOf(float stored) {
    return nearPlane / (1.0 - stored * (1.0 - nearPlane / farPlane));
}

// Variance shadows store depth through this curve. It stretches the gap between a caster and
// what is behind it, which is what stops light bleeding where two casters overlap.
float warpDepth(float depth) {
    return exp(40.0 * clamp(depth, -1.0, 1.0));
}
