uniform samplerCube skybox;

in vec2 clip;
out vec4 radiance;

void main() {
    vec3 direction = normalize((clipToDirection * vec4(clip, 1.0, 1.0)).xyz);
    // The sun's disc is too small and bright for the skybox to hold.
    float offSun = distance(direction, toSun);
    float sun = 4.0 * smoothstep(0.036, 0.03, offSun) + 0.5 * exp(-14.0 * offSun);
    radiance = vec4(textureLod(skybox, direction, 0.0).rgb + sunColour * sun, 1.0);
}
