// Turns radiance into the picture.
#define PASSED in
#include "film.glsl"

uniform sampler2D source;
uniform sampler2D depthMap;
uniform sampler2D occlusionMap;
uniform sampler2D bloomMap;
uniform sampler2D blurMap;

out vec4 pixel;

const float exposure = 0.44;

// Narkowicz's rational fit to the ACES filmic curve: a toe, and a shoulder that never clips hard.
vec3 filmic(vec3 x) {
    return clamp(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14), 1e-20, 1.0);
}

vec3 encoded(vec3 light) {
#ifdef USUAL_GAMMA
    // A fit to the power of 1 / 2.2, within about half a step of the output. A CPU takes roots far sooner.
    vec3 root = sqrt(light);
    return 0.998 * root + 0.073 * sqrt(root) - 0.071 * light;
#else
    return pow(light, vec3(film.inverseGamma));
#endif
}

// From 0 to 1, and so unlike its neighbours that it averages out within a few pixels.
float speckle(vec2 pixel) {
    return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715))));
}

vec4 sceneAt(vec2 at) {
    return textureLod(source, at, 0.0);
}

vec3 quartered(sampler2D map) {
    return textureLod(map, gl_FragCoord.xy * 0.25 / vec2(textureSize(map, 0)), 0.0).rgb;
}

// Without multisampling, a pixel on an edge is blended with its neighbours along that edge.
vec3 softened(vec3 here, vec2 at) {
#ifdef QUADS
    // Two of them are in its own quad, where a derivative finds them sooner than a fetch. They take
    // the places of left and below, since sides make no difference.
    vec2 odd = step(0.5, fract(gl_FragCoord.xy * 0.5)), signs = (1.0 - 2.0 * odd) * vec2(dFdx(odd.x), dFdy(odd.y));
    vec2 outwards = -signs * stride;
    vec3 left = here + signs.x * dFdx(here), right = sceneAt(at + vec2(outwards.x, 0.0)).rgb;
    vec3 below = here + signs.y * dFdy(here), above = sceneAt(at + vec2(0.0, outwards.y)).rgb;
#else
    vec3 left = sceneAt(at - vec2(stride.x, 0.0)).rgb, right = sceneAt(at + vec2(stride.x, 0.0)).rgb;
    vec3 below = sceneAt(at - vec2(0.0, stride.y)).rgb, above = sceneAt(at + vec2(0.0, stride.y)).rgb;
#endif
    vec2 contrast = abs(vec2(above.g - here.g, left.g - here.g)) + abs(vec2(below.g - here.g, right.g - here.g));
    contrast /= contrast.x + contrast.y + 0.25 * here.g + 0.02;
    return here + (contrast.x * (left + right - 2.0 * here) + contrast.y * (above + below - 2.0 * here)) * 0.33;
}

// Of the four nearest texels, only those at this pixel's own depth count.
float occlusionAt(vec2 at) {
    float depth = depthOf(textureLod(depthMap, at, 0.0).r);
    vec2 texel = floor(gl_FragCoord.xy) * 0.5, perTexel = 1.0 / vec2(textureSize(occlusionMap, 0));
    vec2 sum = vec2(0.0, 1e-3);
    for (int i = 0; i < 4; i++) {
        vec2 other = textureLod(occlusionMap, (texel + 0.5 * vec2(i % 2, i / 2) + 0.25) * perTexel, 0.0).rg;
        sum += vec2(other.r, 1.0) * max(1.0 - abs(other.g - depth) / (0.05 * depth), 0.0);
    }
    return sum.x / sum.y;
}

void main() {
    vec2 at = clip * 0.5 + 0.5;
    vec4 here = sceneAt(at);
    vec3 radiance = here.rgb;
#ifdef SOFTENED
    radiance = softened(radiance, at);
#endif
#ifdef ABERRATION
    vec2 parting = clip * length(clip) * film.aberration * 0.25;
    radiance.r = 0.5 * (sceneAt(at - parting).r + sceneAt(at - parting * 0.6).r);
    radiance.b = 0.5 * (sceneAt(at + parting).b + sceneAt(at + parting * 0.6).b);
#endif
#ifdef SSAO
    radiance *= 1.0 - occlusionAt(at) * clamp(here.a / (peak(here.rgb) + 1e-6), 0.0, 1.0);
#endif
#ifdef BLUR
    radiance = mix(radiance, quartered(blurMap), film.blur);
#endif
#ifdef BLOOM
    radiance += film.bloom * quartered(bloomMap);
#endif
    // The tint has a luminance of 1, so it never flashes.
    radiance = mix(radiance, dot(radiance, vec3(0.2126, 0.7152, 0.0722)) * vec3(1.48, 0.92, 0.38), film.sepia);
    vec3 shown = encoded(filmic(max(radiance, 0.0) * (exposure * (1.0 - film.vignette * dot(clip, clip)))));
    // Noise of one step of the output hides the bands in the sky's gradient.
    pixel = vec4(shown * film.brightness + (speckle(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}
