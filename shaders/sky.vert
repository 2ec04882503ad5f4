#include "sky.glsl"

out vec3 ray;
flat out Air air;

void main() {
    gl_Position = covering(gl_VertexID);
    ray = (clipToDirection * gl_Position).xyz;
    air = today();
}
