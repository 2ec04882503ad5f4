#include "placing.glsl"

void main() {
    const float width = 0.006; // radians
    vec3 at, facing;
    place(at, facing);
    gl_Position = worldToClip * vec4(at + facing * width * distance(at, eye), 1.0);
}
