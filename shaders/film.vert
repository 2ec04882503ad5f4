#define PASSED out
#include "film.glsl"

uniform Film wanted;

void main() {
    gl_Position = covering(gl_VertexID);
    clip = gl_Position.xy;
    film = wanted;
    stride = 1.0 / viewport;
}
