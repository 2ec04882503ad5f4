// A ghost takes no light. Its body is darker than a sunlit wall and its edge brighter, so that it
// stands out against anything, with no bloom to help.
uniform sampler2D colourMap;
uniform float hidden; // 1 for what is behind something, which is only a faint shape
uniform vec3 hue;     // of glass, or zero

in vec3 toEye;
in vec3 outwards;
in vec3 paint;
in vec2 textureAt;
in float opacity;

layout(location = 0, index = 0) out vec4 radiance;
layout(location = 0, index = 1) out vec4 cover;

// Glass is lit from the sun's side, and has a glint, so that it looks solid. Its own light keeps its colour in the shade.
void glass(float value, vec3 normal, vec3 towards, float edge, float range) {
    float lit = 0.5 + 0.5 * dot(normal, toSun);
    float glint = pow(max(dot(normal, normalize(toSun + towards)), 0.0), 40.0);
    vec3 body = hue * mix(0.1, 1.7, value) * (0.3 + 1.3 * lit * lit);
    vec3 light = mix(body, mix(hue, vec3(1.0), 0.2) * 3.5, edge) + 1.5 * glint;
    float there = opacity * smoothstep(0.15, 0.45, range) * mix(mix(0.8, 1.0, edge), 0.25, hidden);
    radiance = vec4(mix(light, hue, hidden), -edge * (1.0 - hidden)) * there;
    cover = vec4(there);
}

void main() {
    const vec3 deep = vec3(0.01, 0.2, 0.75), pale = vec3(0.06, 1.0, 2.3), gleam = vec3(1.6, 5.5, 7.0);
    float value = dot(paint, vec3(0.3, 0.5, 0.2));
#ifdef TEXTURED
    value *= sqrt(dot(texture(colourMap, textureAt).rgb, vec3(0.3, 0.5, 0.2)));
#endif
    vec3 normal = normalize(outwards);
    float range = length(toEye);
    float edge = pow(1.0 - min(abs(dot(normal, toEye / range)), 0.999), 3.0);
    if (hue != vec3(0.0)) {
        glass(value, normal, toEye / range, edge, range);
        return;
    }
    float ripple = 0.9 + 0.1 * sin((eye.y - toEye.y) * 28.0 - seconds * 3.0);
    vec3 light = mix(mix(deep, pale, value * value * (0.8 + 0.2 * normal.y)) * ripple, gleam, edge);

    // It thins out close to the eye, so that walking through one blinds nobody.
    float there = opacity * smoothstep(0.35, 1.2, range) * mix(mix(0.84, 1.0, edge), 0.4, hidden);
    radiance = vec4(mix(light, pale * 0.55, hidden), -1.5 * edge * (1.0 - hidden)) * there;
    cover = vec4(there);
}
