in vec2 corner;
flat in vec4 ink;
out vec4 pixel;

void main() {
    float glow = max(1.0 - length(corner), 0.0);
    // A hard ghost has the six sides of the iris, and a brighter rim.
    float outward = max(abs(corner.y), dot(abs(corner), vec2(0.866, 0.5))) / 0.86;
    float iris = (1.0 - smoothstep(0.88, 1.0, outward)) * (0.6 + 0.4 * outward * outward);
    pixel = vec4(ink.rgb * mix(glow * glow, iris, ink.a), 0.0);
}
