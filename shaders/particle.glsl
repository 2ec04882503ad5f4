#include "lighting.glsl"

layout(location = 0) in vec4 centreAndRadius;
layout(location = 1) in vec4 streakAndAngle;
layout(location = 2) in float emission;
layout(location = 3) in vec4 colour;

vec3 albedo() {
    return pow(colour.rgb, vec3(2.2));
}

// A particle is too small for a shadow to fall on only part of it.
vec3 sunAtParticle() {
    return sunDiffuse * sunlight(centreAndRadius.xyz, toSun);
}

float clearAir() {
    return exp(-distance(centreAndRadius.xyz, eye) * fogDensity);
}

vec3 fogged(vec3 light) {
    return mix(haze(normalize(centreAndRadius.xyz - eye)), light, clearAir());
}
