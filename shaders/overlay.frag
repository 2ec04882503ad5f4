uniform sampler2D atlas;

in vec2 inside;
flat in vec2 size;
flat in vec3 kind;
flat in vec4 ink;
out vec4 pixel;

void main() {
    float cover;
    if (kind.x >= 0.0) {
        cover = texelFetch(atlas, ivec2(kind.xy + inside), 0).r;
    } else {
        vec2 beyond = abs(inside - size * 0.5) - size * 0.5 + kind.z;
        cover = clamp(0.5 + kind.z - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0), 0.0, 1.0);
    }
    pixel = vec4(ink.rgb, ink.a * cover);
}
