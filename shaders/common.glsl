// Filled by gfx/uniforms.go. Colours are linear.
layout(std140) uniform Scene {
    mat4 worldToClip;
    mat4 clipToDirection;
    mat4 worldToShadow; // into the cube from -1 to 1
    vec3 eye;
    float fogDensity;
    vec3 toSun;
    float shadowTexel; // metres
    vec3 sunColour;
    float fade;
    vec3 zenith;
    float exposure;
    vec3 horizon;
    float skyLevels; // of the skybox's mipmaps
    vec2 viewport;
};

// The one gradient that both the sky and the fog have, so that far things melt into the sky.
vec3 haze(vec3 direction) {
    float height = clamp(direction.y, 0.0, 1.0);
    float low = (1.0 - height) * (1.0 - height);
    float sunward = max(dot(direction, toSun), 0.0);
    sunward *= sunward;
    return mix(zenith, horizon, low * low) + sunColour * (0.08 * sunward * sunward);
}

// Variance shadows store depth through this curve. It stretches the gap between a caster and
// what is behind it, which is what stops light bleeding where two casters overlap.
float warpDepth(float depth) {
    return exp(30.0 * clamp(depth, -1.0, 1.0));
}
