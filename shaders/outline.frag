out vec4 radiance;

void main() {
    radiance = vec4(4.0, 3.4, 2.2, -1.5);
}
