#include "sky.glsl"

in vec3 ray;
out vec4 radiance;

void main() {
    vec3 direction = normalize(ray);
    // The sun's disc is too small and bright for the skybox to hold.
    float offSun = 1.0 - dot(direction, toSun); // half the square of the angle
    float disc = 7.0 * throughFog(25.0) * clamp((0.00065 - offSun) / 0.0002, 0.0, 1.0);
    float halo = 0.0012 / (offSun + 0.0024);
    radiance = vec4(skyColour(direction, 0.0) + sunDiffuse * (disc + halo), -disc * peak(sunDiffuse));
}
