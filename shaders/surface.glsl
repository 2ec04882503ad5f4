// What water.vert passes to water.frag.
#include "water.glsl"

PASSED vec3 fromEye;
PASSED vec3 inside, fromEyeInside; // in the water's own frame
PASSED vec3 inShadowMap;
PASSED vec2 onWaves;

// A CPU that draws pays for each uniform that a pixel reads, and far less for these copies.
struct Copies {
    vec3 facing;
    float seconds;
    vec3 toSun;
    float pixels; // in the picture's height
    vec3 reach;
    float fogDensity;
    vec3 colour, murk, fill, sunlit, zenith, horizon;
};
flat PASSED Copies given;

#ifdef CLEAR
const float waveScale = 1.0;
#else
const float waveScale = 0.22; // the open sea's are longer
#endif
