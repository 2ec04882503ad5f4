#include "placing.glsl"

out vec3 toEye;
out vec3 outwards;
out vec3 paint;
out vec2 textureAt;
out float opacity;

void main() {
    vec3 at;
    place(at, outwards);
    gl_Position = worldToClip * vec4(at, 1.0);
    toEye = eye - at;
    paint = colour.rgb;
    textureAt = uv;
    opacity = opacityAndFirstBone.x;
}
