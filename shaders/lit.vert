#define PASSED out
#include "lit.glsl"
#include "placing.glsl"
#include "sprays.glsl"

void main() {
    vec3 at, facing;
    place(at, facing);
#ifdef LEAFY
    float reach = unfurl(at, facing);
#endif
    gl_Position = worldToClip * vec4(at, 1.0);
    Surface here = Surface(at, facing, pow(colour.rgb, vec3(2.2)), colour.a, surface.x, surface.y,
                           surface.z + surface.w * placeAndGlow.w, scaleAndRim.w);
#ifdef GRASSY
    float gust = gustShare(at.xz);
    here.colour = mix(here.colour, tips, 0.6 * sway * gustSheen(gust * gust * length(wind)));
#endif
#ifdef PIXEL_LIGHT
    point = here;
#else
    light = shade(here);
#ifdef LEAFY
    vec2 through = sign(reach) * translucence(at, facing);
    vec3 tinted = here.colour * vec3(1.0, 0.95, 0.6) * sunDiffuse;
    light.sunlit += tinted * through.x;
    light.shaded += tinted * (through.y * here.openness);
#endif
#endif
#ifdef LEAFY
    // Only what is well between a spray and the sun shades it, so its own card and those beside it do not.
    at += toSun * reach * 1.2;
    facing = mix(facing, toSun, sign(reach));
    ruffle = 2.5 * reach;
#if defined(THINNED) && !defined(PIXEL_LIGHT)
    light.shaded += light.sunlit * sunlightAround(at + toSun * 0.4, 0.2 + 0.3 * reach);
    light.sunlit = vec3(0.0);
#endif
#endif
#if defined(SPECK) && !defined(PIXEL_LIGHT)
    light.shaded += light.sunlit * sunlight(at + toSun * 0.5, toSun);
    light.sunlit = vec3(0.0);
#endif
#ifdef CASCADED
    shadowAt = at;
    shadowNormal = facing;
#else
    inShadowMap = shadowPlace(at, facing, 0);
#endif
    textureAt = uv;
    opacity = opacityAndFirstBone.x;
}
