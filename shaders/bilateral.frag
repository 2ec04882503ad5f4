// Blurs occlusion over four texels along a line, but not over an edge.
uniform sampler2D source;
uniform vec2 stride;

in vec2 clip;
out vec2 occlusionAndDepth;

void main() {
    vec2 at = clip * 0.5 + 0.5;
    vec2 here = textureLod(source, at, 0.0).rg;
    vec2 sum = vec2(here.r, 1.0);
    for (int i = 0; i < 4; i++) {
        float offset = float(i / 2 + 1) * float(i % 2 * 2 - 1);
        vec2 other = textureLod(source, at + stride * offset, 0.0).rg;
        sum += vec2(other.r, 1.0) * max(1.0 - abs(other.g - here.g) / (0.05 * here.g), 0.0) / abs(offset);
    }
    occlusionAndDepth = vec2(sum.x / sum.y, here.g);
}
