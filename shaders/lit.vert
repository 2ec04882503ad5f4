#define PASSED out
#include "lit.glsl"
#include "placing.glsl"
#include "sprays.glsl"

void main() {
    vec3 at, facing;
    place(at, facing);
#ifdef LEAFY
    // A spray is lit as a ball, and shrinks out of the way of an eye that comes close.
    float range = distance(eye, at) + 1e-6;
    vec3 toEye = (eye - at) / range, corner = spreadFacing(toEye);
    float reach = length(corner), leaf = sign(reach);
    float shown = smoothstep(0.8 * reach, 2.2 * reach + 1e-6, range);
#ifdef THINNED
    // The far side of a crown is hidden, but for its skirt when that is near.
    float skirt = max(0.85 - facing.y, 0.0) * min(20.0 / range, 1.5);
    shown *= smoothstep(-0.5, -0.2, dot(facing.xz, toEye.xz) + skirt);
#endif
    facing = normalize(facing + corner * (0.55 / (reach + 1e-6)) + toEye * (0.15 * leaf));
    at += corner * shown;
    at += (eye - at) * min(0.35 * reach / range, 0.5); // to the front of that ball, where it hides its twig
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
    // The sun comes through a leaf, and a little of it is scattered on into the crown's shade.
    float behind = max(-dot(toEye, toSun), 0.0), unlit = 1.0 - max(dot(facing, toSun), 0.0);
    vec3 through = here.colour * vec3(1.0, 0.95, 0.6) * sunDiffuse * (leaf * exp(-range * fogDensity));
    light.sunlit += through * unlit * (0.16 + 0.5 * behind * behind);
    light.shaded += through * here.openness * (0.11 + 0.1 * behind * behind);
#endif
#endif
#ifdef LEAFY
    // Only what is well between it and the sun shades it, so its own card and those beside it do not.
    at += toSun * reach * 1.2;
    facing = mix(facing, toSun, leaf);
    ruffle = 2.5 * reach;
#endif
#if defined(THINNED) && !defined(PIXEL_LIGHT)
    light.shaded += light.sunlit * sunlightAround(at + toSun * 0.4, 0.2 + 0.3 * reach);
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
