#define PASSED in
#include "lit.glsl"

uniform sampler2D colourMap;
uniform sampler2D emissionMap;
uniform float cutoff;
uniform float alphaShare; // 1 if the texture's alpha is its opacity

out vec4 radiance;

// Steps the value of light, which in HSV is its peak, and so keeps its hue and saturation.
// The steps are even in the square root, which is about how the eye takes them.
vec3 banded(vec3 scattered, float value) {
    const float fullLight = 4.0;
    float lit = peak(scattered) / (value * fullLight + 1e-6) + 1e-6;
    float stepped = (clamp(ceil(sqrt(lit) * bands), 1.0, bands) - 0.3) / bands;
    return scattered * (stepped * stepped / lit);
}

void main() {
#if defined(TEXTURED)
    vec4 texel = texture(colourMap, textureAt);
#elif defined(GRAINED)
    vec4 texel = vec4(vec3(0.72 + 0.56 * texture(colourMap, textureAt).r), 1.0);
#else
    vec4 texel = vec4(1.0);
#endif
#ifdef PIXEL_LIGHT
    Surface here = point;
    here.normal = normalize(here.normal);
    // A multisampled pixel may lie outside its triangle, where these would run out of range.
    here.colour = clamp(here.colour, 0.0, 1.0);
    here.openness = clamp(here.openness, 0.0, 1.0);
    Light light = shade(here);
#endif
#ifdef CASCADED
    float sun = sunlight(shadowAt, shadowNormal);
#else
    float sun = sunlight(inShadowMap);
#endif

    vec3 scattered = light.shaded + light.sunlit * sun;
#ifdef IN_PARTS
    vec3 highlight = light.highlight * sun;
    vec3 emitted = light.emitted;
    radiance.a = light.fillLessEmitted + peak(emitted);
#ifdef CEL
    scattered = banded(scattered, light.value);
    highlight *= step(0.5, peak(highlight));
#endif
#ifdef EMISSION_MAPPED
    emitted *= texture(emissionMap, textureAt).rgb;
#endif
    radiance.a = radiance.a * peak(texel.rgb) - peak(emitted);
#ifdef CLEAR
    // Glass hides less than it mirrors: highlights stay as bright, however clear it is.
    float there = mix(1.0, texel.a, alphaShare);
    radiance = vec4((scattered * texel.rgb + emitted + light.fog) * opacity + (highlight + light.sheen) * sqrt(opacity), opacity) * there;
#else
    radiance.rgb = scattered * texel.rgb + highlight + light.sheen + emitted + light.fog;
#endif
#else
    radiance = vec4(scattered * texel.rgb, light.fillLessEmitted);
#endif
#ifdef CUTOUT
    if (texel.a < cutoff) {
        discard;
    }
#endif
}
