// What lit.vert hands to lit.frag. Each defines PASSED first. Without centroid, a multisampled
// pixel on the edge of a thin triangle would be shaded far outside it.
#include "lighting.glsl"

#ifdef PIXEL_LIGHT
centroid PASSED Surface point;
#else
centroid PASSED Light light;
#endif
#ifdef CASCADED
PASSED vec3 shadowAt; // with centroid, llvmpipe shades the edges of triangles that are far from the origin
centroid PASSED vec3 shadowNormal;
#else
centroid PASSED vec3 inShadowMap;
#endif
#ifdef LEAFY
PASSED float ruffle; // metres by which a white leaf stands above a black one
#endif
PASSED vec2 textureAt;
PASSED float opacity;
