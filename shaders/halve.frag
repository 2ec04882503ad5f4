// Averages each 2 x 2 block of the scene; with BRIGHT, only what shines in it.
uniform sampler2D source;

out vec4 halved;

// Each pixel is judged before any are averaged, or the bloom would flicker as things move.
vec3 taken(vec4 radiance) {
    // One pixel that is not a number would otherwise spread over half the picture.
    radiance = any(isnan(radiance)) ? vec4(0.0) : clamp(radiance, vec4(0.0, 0.0, 0.0, -1e3), vec4(1e3));
#ifdef BRIGHT
    float brightness = peak(radiance.rgb) + 1e-6;
    return radiance.rgb * (clamp(max(-radiance.a, brightness - white), 0.0, min(brightness, 4.0 * white)) / brightness);
#else
    return min(radiance.rgb, white);
#endif
}

void main() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        sum += taken(textureLod(source, (floor(gl_FragCoord.xy) * 2.0 + vec2(i % 2, i / 2) + 0.5) / viewport, 0.0));
    }
    halved = vec4(sum / 4.0, 1.0);
}
