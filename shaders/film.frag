// Turns radiance into the picture.
uniform sampler2D source;

in vec2 clip;
out vec4 pixel;

// Narkowicz's rational fit to the ACES filmic curve: a toe, and a shoulder that never clips hard.
vec3 filmic(vec3 x) {
    return clamp(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14), 0.0, 1.0);
}

#ifdef SOFTEN
float brightness(ivec2 offset) {
    ivec2 at = clamp(ivec2(gl_FragCoord.xy) + offset, ivec2(0), ivec2(viewport) - 1);
    float green = texelFetch(source, at, 0).g;
    return green / (green + 0.3);
}

// Without multisampling, a pixel on an edge is blended with its neighbours along that edge.
vec3 radiance() {
    float a = brightness(ivec2(-1, -1)), b = brightness(ivec2(1, -1));
    float c = brightness(ivec2(-1, 1)), d = brightness(ivec2(1, 1));
    vec2 along = vec2(a + b - c - d, b + d - a - c);
    vec2 reach = along / (length(along) + 0.08) * 0.7 / viewport;
    vec2 at = clip * 0.5 + 0.5;
    return 0.5 * (texture(source, at - reach).rgb + texture(source, at + reach).rgb);
}
#else
vec3 radiance() {
    return texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb;
}
#endif

void main() {
    float vignette = 1.0 - 0.13 * dot(clip, clip);
    vec3 shown = pow(filmic(radiance() * exposure * vignette), vec3(1.0 / 2.2)) * (1.0 - fade);
    // Noise of one step of the output hides the bands in the sky's gradient.
    float noise = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    pixel = vec4(shown + (noise - 0.5) / 255.0, 1.0);
}
