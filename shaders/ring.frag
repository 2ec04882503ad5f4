#include "water.glsl"

in vec3 at;
in float band;
flat in vec4 ink;
out vec4 radiance;

void main() {
    vec2 banks = water.reach.xz - abs(intoWater(at - water.middle).xz);
    // Two crests, of which the outer is the higher.
    float crest = 0.5 - 0.5 * wave(vec4(2.0 * band)).x;
    radiance = ink * (crest * crest * band * step(0.0, min(banks.x, banks.y)));
}
