// What lit.vert hands to lit.frag. Each defines PASSED first.
#include "lighting.glsl"

#ifdef PIXEL_LIGHT
PASSED Surface point;
#else
PASSED Light light;
#endif
#ifdef CASCADED
PASSED vec3 shadowAt;
PASSED vec3 shadowNormal;
#else
PASSED vec3 inShadowMap;
#endif
PASSED vec2 textureAt;
PASSED float opacity;
