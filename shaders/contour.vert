#define PASSED out
#include "contour.glsl"

uniform float darkness;

void main() {
    gl_Position = covering(gl_VertexID);
    tangents = gl_Position.xy * spread;
    lines = Lines(darkness, ceil(viewport.y / 800.0), viewport.y / (2.0 * spread.y), viewport, 1.0 / viewport,
                  vec2(1.0 / farPlane - 1.0 / nearPlane, 1.0 / nearPlane));
}
