uniform vec3 outlineColour;

out vec4 radiance;

void main() {
    radiance = vec4(outlineColour, -1.5);
}
