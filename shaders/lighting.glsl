// How a surface answers light. lit.vert or lit.frag calls it, as PIXEL_LIGHT says.
#include "sky.glsl"
#include "shadow.glsl"

uniform struct Material {
    float gloss; // in place of the vertex's, unless negative
    float shininess;
    vec3 specular;
    vec3 emission;
    float reflectivity;
} material;

const float brightestHighlight = white * 0.6; // so that a glint never blooms

uniform int lampCount;
uniform vec4 lamps[128]; // each one's position and range, and then its colour
uniform samplerCube mirrorMap;

struct Surface {
    vec3 at;
    vec3 normal;
    vec3 colour;
    float openness;
    float gloss;
    float metal;
    float emission;
    float rim;
};

// The light that reaches the eye, in the parts that texture and shadow treat differently. Grain
// is too faint to need more than two, and each part that is spared is spared for every pixel.
struct Light {
    vec3 shaded; // scattered, whether the sun reaches it or not
    vec3 sunlit; // and more, where it does
#if defined(TEXTURED) && !defined(SPECK) || defined(EMISSION_MAPPED) || defined(CEL) || defined(CLEAR)
#define IN_PARTS
    vec3 highlight; // the sun's
    vec3 sheen;     // the rest of what it mirrors
    vec3 emitted;
    vec3 fog;
    float value; // of the colour, as the fog leaves it
#endif
    float fillLessEmitted; // for SSAO and bloom
};

// Fill comes cool from the sky, and warm off the ground and whatever faces the sun.
vec3 fillOn(vec3 normal) {
    vec3 bounce = sunDiffuse * (0.15 - 0.045 * dot(normal.xz, toSun.xz)) * vec3(1.0, 0.86, 0.78);
    return mix(bounce, sunAmbient, 0.45 + 0.4 * normal.y);
}

// Blinn-Phong, scaled so that a tighter highlight is brighter and gives the same light.
float blinnPhong(vec3 normal, vec3 toLight, vec3 toEye, float shininess) {
    return pow(max(dot(normal, normalize(toLight + toEye)), 1e-6), shininess) * (shininess + 8.0) / 8.0;
}

vec3 surroundings(vec3 direction, float gloss) {
#if defined(MIRROR)
    return textureLod(mirrorMap, direction, 0.0).rgb;
#elif defined(REFLECTS)
    return skyColour(today(), direction, skyLevels * 0.8 * max(1.0 - gloss, 0.0));
#else
    return haze(direction);
#endif
}

Light shade(Surface s) {
    vec3 toEye = eye - s.at;
    float range = length(toEye);
    toEye /= range;
    float gloss = material.gloss < 0.0 ? clamp(s.gloss, 0.0, 1.0) : material.gloss;
    float shininess = material.shininess > 0.0 ? material.shininess : exp2(2.0 + 7.0 * gloss);
    float metal = max(s.metal, material.reflectivity);
    float glancing = 1.0 - max(dot(s.normal, toEye), 0.0);
    float edge = glancing * glancing * glancing;

    vec3 lamplight = vec3(0.0);
    vec3 lampHighlights = vec3(0.0);
#ifdef LAMPS
    // There is always one, and the loop is tested at its end, because a CPU that draws runs all of its body even to skip it.
    int i = 0;
    do {
        vec4 lamp = lamps[2 * i];
        vec3 toLamp = lamp.xyz - s.at;
        float square = dot(toLamp, toLamp) + 1e-6;
        float out2 = square / (lamp.w * lamp.w);
        if (out2 < 1.0) {
            // The inverse square, kept finite at the lamp and eased to nothing at its range.
            toLamp *= inversesqrt(square);
            float ease = 1.0 - out2 * out2;
            vec3 arriving = lamps[2 * i + 1].rgb * (max(dot(s.normal, toLamp), 0.0) * ease * ease / (1.0 + square));
            lamplight += arriving;
            lampHighlights += arriving * blinnPhong(s.normal, toLamp, toEye, shininess);
        }
    } while (++i < lampCount);
#endif

    float facing = max(dot(s.normal, toSun), 0.0);
    vec3 scattering = s.colour;
    vec3 highlight = vec3(0.0);
    vec3 sheen = vec3(0.0);
    vec3 metallic = vec3(0.0);
#ifdef GLOSSY
    // Schlick: every glossy surface mirrors more at a glancing angle, and metal in its own colour.
    vec3 specular = material.shininess > 0.0 ? material.specular : mix(vec3(0.07 * gloss), s.colour * 0.55, metal);
    vec3 around = surroundings(reflect(-toEye, s.normal), gloss) * s.openness;
    scattering *= 1.0 - metal * (0.25 + 0.75 * gloss);
    highlight = specular * sunSpecular * (facing * blinnPhong(s.normal, toSun, toEye, shininess));
    sheen += min(specular * lampHighlights, brightestHighlight) + around * gloss * (0.07 + 0.5 * gloss * edge * glancing) * (1.0 - metal);
    sheen += horizon * (s.rim * edge * 0.35);
    metallic = around * s.colour * metal;
#endif
    vec3 fill = scattering * fillOn(s.normal) * s.openness;
    // Light rises as the square, so that one byte spans a window's glow and a flame's.
    vec3 emitted = s.colour * s.emission * (2.0 + 6.0 * s.emission) + material.emission;

#ifdef FOG
    float clearAir = exp(-range * fogDensity);
    vec3 fog = haze(-toEye) * (1.0 - clearAir);
#else
    const float clearAir = 1.0;
    const vec3 fog = vec3(0.0);
#endif
    Light light;
    light.shaded = (fill + min(scattering * lamplight, 100.0 * white) + metallic) * clearAir;
    light.sunlit = scattering * sunDiffuse * facing * clearAir;
    light.fillLessEmitted = (peak(fill + metallic) - peak(emitted)) * clearAir;
    highlight = min(highlight, brightestHighlight) * clearAir;
#ifdef IN_PARTS
    light.highlight = highlight;
    light.sheen = sheen * clearAir;
    light.emitted = emitted * clearAir;
    light.fog = fog;
    light.value = peak(s.colour) * clearAir;
#else
    light.sunlit += highlight;
    light.shaded += (sheen + emitted) * clearAir + fog;
#endif
    return light;
}
