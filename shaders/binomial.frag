// Nine filtered taps weigh 6 x 6 texels as a binomial does. With a narrower filter, the glow
// round a small light would swell and shrink as it moved across the texels.
uniform sampler2D source;
uniform float ratio; // exactly 2 or a half, even where a side is odd, or some texels would count for more

out vec4 blurred;

void main() {
    const vec3 weights = vec3(6.0, 20.0, 6.0) / 32.0;
    const float reach = 1.5 + 1.0 / 6.0;
    vec2 perTexel = 1.0 / vec2(textureSize(source, 0));
    blurred = vec4(0.0);
    for (int i = 0; i < 9; i++) {
        vec2 texel = gl_FragCoord.xy * ratio + reach * vec2(i % 3 - 1, i / 3 - 1);
        blurred += weights[i % 3] * weights[i / 3] * textureLod(source, texel * perTexel, 0.0);
    }
}
