#include "sky.glsl"

in vec3 ray;
flat in Air air;
out vec4 radiance;

// A few cells of a lattice round the eye have a star in the middle. They are never under a pixel wide.
vec3 starlight(vec3 direction) {
    const float cells = 90.0;
    vec3 cell = floor(direction * cells), off = direction - normalize(cell + 0.5);
    vec2 luck = fract(sin(vec2(dot(cell, vec3(12.9898, 78.233, 37.719)), dot(cell, vec3(39.346, 11.135, 83.155)))) * 437.585);
    float radius = max(2.6 * spread.y / viewport.y, 0.0016), size = max(luck.x - 0.96, 0.0) / 0.04;
    float light = max(1.0 - dot(off, off) / (radius * radius), 0.0) * size * size * (0.8 + 0.2 * sin(seconds * (2.0 + 3.0 * luck.y)));
    return mix(vec3(1.4, 1.8, 2.6), vec3(2.6, 2.1, 1.4), luck.y) * (light * light * stars * clamp(direction.y * 4.0 - 0.4, 0.0, 1.0));
}

void main() {
    vec3 direction = normalize(ray);
    // The sun's disc is too small and bright for the skybox to hold.
    float offSun = 1.0 - dot(direction, air.toSun); // half the square of the angle
    float disc = 7.0 * air.throughToClouds * clamp((0.00065 - offSun) / 0.0002, 0.0, 1.0);
    float halo = 0.0012 / (offSun + 0.0024);
    radiance = vec4(skyColour(air, direction, 0.0) + air.sun * (disc + halo), -disc * peak(air.sun));
#ifdef STARS
    radiance.rgb += starlight(direction) * (1.0 - cloudAt(direction));
#endif
}
