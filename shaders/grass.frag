centroid in vec4 ink;
out vec4 radiance;

void main() {
    radiance = ink;
}
