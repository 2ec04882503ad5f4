#define PASSED out
#include "lit.glsl"
#include "placing.glsl"

void main() {
    vec3 at, facing;
    place(at, facing);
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
