layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 grain;
layout(location = 3) in vec4 colour;  // sRGB, and openness
layout(location = 4) in vec4 surface; // gloss, metal, emission, glow
layout(location = 5) in vec4 placeAndGlow;
layout(location = 6) in vec4 rotation; // w, x, y, z
layout(location = 7) in float rim;

#if defined(CASTER)
out float depth;
#elif !defined(OUTLINE)
out vec3 world;
out vec3 worldNormal;
out vec2 grainAt;
out vec4 albedo; // and openness
out vec4 finish; // gloss, metal, emission, rim
#endif

vec3 rotate(vec3 v) {
    return v + 2.0 * cross(rotation.yzw, cross(rotation.yzw, v) + rotation.x * v);
}

void main() {
    vec3 at = placeAndGlow.xyz + rotate(position);
#if defined(CASTER)
    gl_Position = worldToShadow * vec4(at, 1.0);
    depth = gl_Position.z;
#elif defined(OUTLINE)
    const float width = 0.006; // radians
    gl_Position = worldToClip * vec4(at + rotate(normal) * width * distance(at, eye), 1.0);
#else
    world = at;
    worldNormal = rotate(normal);
    grainAt = grain;
    albedo = vec4(pow(colour.rgb, vec3(2.2)), colour.a);
    finish = vec4(surface.xy, surface.z + surface.w * placeAndGlow.w, rim);
    gl_Position = worldToClip * vec4(at, 1.0);
#endif
}
