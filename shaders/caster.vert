#include "placing.glsl"
#include "sprays.glsl"

out float depth;
out vec2 textureAt;

void main() {
    vec3 at, facing;
    place(at, facing);
#ifdef LEAFY
    at += spreadFacing(toSun);
#endif
    gl_Position = worldToClip * vec4(at, 1.0);
    depth = gl_Position.z;
    textureAt = uv;
}
