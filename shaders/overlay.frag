uniform sampler2D atlas;
uniform sampler2D source;

in vec2 inside;
flat in vec2 size;
flat in vec4 kind;
flat in vec4 ink;
out vec4 pixel;

float panel(float radius, float stroke, float softness) {
    vec2 beyond = abs(inside) - size * 0.5 + radius;
    float depth = radius - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    if (stroke > 0.0) {
        depth = min(depth, stroke - depth);
    }
    return smoothstep(-0.5, 0.5, depth / softness);
}

void main() {
    float cover = kind.w > 0.0 ? panel(kind.x, kind.y, kind.w) : texelFetch(atlas, ivec2(kind.xy + inside + size * 0.5), 0).r;
    pixel = vec4(ink.rgb, ink.a * cover);
#ifdef TEXTURED
    // Half a level finer than the hardware would choose, which is too soft for a picture seen square on.
    pixel.rgb *= pow(texture(source, inside / size + 0.5, -0.5).rgb, vec3(1.0 / 2.2));
#endif
}
