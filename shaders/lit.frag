#define PASSED in
#define IN_PIXELS
#include "lit.glsl"

uniform sampler2D colourMap;
uniform sampler2D emissionMap;
uniform sampler2D grainMap;
uniform float cutoff;
uniform float alphaShare; // 1 if the texture's alpha is its opacity

layout(location = 0, index = 0) out vec4 radiance;
#ifdef CLEAR
layout(location = 0, index = 1) out vec4 cover; // for the blend, since radiance's alpha is taken
#endif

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
    vec4 texel = vec4(vec3(0.72 + 0.56 * texture(grainMap, textureAt).r), 1.0);
#else
    vec4 texel = vec4(1.0);
#endif
#ifdef EMISSION_MAPPED
    vec3 emissionTexel = texture(emissionMap, textureAt).rgb;
#endif
#if defined(CUTOUT) && defined(LEAFY) && !defined(THINNED) && defined(GL_ARB_sample_shading)
    // A leaf's edge covers only some of a pixel's four samples. Alpha to coverage would need radiance's alpha.
    gl_SampleMask[0] = (2 << int(clamp(3.5 * (texel.a - cutoff) / (fwidth(texel.a) + 1e-4), 0.0, 3.0))) - 1;
#endif
#ifdef CUTOUT
    if (texel.a < cutoff) {
        discard;
    }
#endif
#ifdef PIXEL_LIGHT
    Surface here = point;
    here.normal = normalize(here.normal);
    Light light = shade(here);
#endif
#ifdef LEAFY
    float raised = ruffle * (texel.g - 0.7); // so that a shadow's edge runs between the leaves of a card
#else
    const float raised = 0.0;
#endif
#if (defined(THINNED) || defined(SPECK)) && !defined(PIXEL_LIGHT)
    const float sun = 0.0; // the vertices have seen to it
#elif defined(CASCADED)
    float sun = dot(shadowNormal, toSun) > 0.0 ? sunlight(shadowAt + vec3(0.0, raised, 0.0), shadowNormal) : 0.0;
#else
    float sun = sunlight(inShadowMap + vec3(0.0, raised * 0.5 / cascades[0].w, 0.0));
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
    emitted *= emissionTexel;
#endif
    radiance.a = radiance.a * peak(texel.rgb) - peak(emitted);
#ifdef CLEAR
    // Glass hides less than it mirrors: highlights stay as bright, however clear it is.
    float there = mix(1.0, texel.a, alphaShare);
    radiance = vec4((scattered * texel.rgb + emitted + light.fog) * opacity + (highlight + light.sheen) * sqrt(opacity), radiance.a * opacity) * there;
    cover = vec4(opacity * there);
#else
    radiance.rgb = scattered * texel.rgb + highlight + light.sheen + emitted + light.fog;
#endif
#else
    radiance = vec4(scattered * texel.rgb, light.fillLessEmitted);
#endif
}
