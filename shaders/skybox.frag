// Paints one face of the skybox: the way in which the clouds thin, the clouds, and the far hills.
in vec2 clip;
out vec4 shapes;

// Value noise, eased between the corners of its lattice.
float lattice(vec2 at) {
    uvec4 cell = uvec4(ivec4(floor(at), floor(at) + 1.0));
    uvec4 hash = cell.xzxz * 0x9e3779b1u ^ cell.yyww * 0x85ebca77u;
    hash = (hash ^ hash >> 15u) * 0xc2b2ae3du;
    vec4 corner = vec4(hash >> 8u) / 16777216.0;
    vec2 share = smoothstep(0.0, 1.0, fract(at));
    return mix(mix(corner.x, corner.y, share.x), mix(corner.z, corner.w, share.x), share.y);
}

// Each octave is turned, so that no lattice shows.
float noise(vec2 at) {
    float sum = 0.0;
    for (float weight = 0.52; weight > 0.012; weight *= 0.48) {
        sum += weight * lattice(at);
        at = mat2(1.6, 1.3, -1.3, 1.6) * at + 7.0;
    }
    return sum;
}

void main() {
    vec3 direction = normalize((clipToDirection * vec4(clip, 1.0, 1.0)).xyz);
    // Clouds lie on a dome above and another below, so they crowd towards the horizon.
    float cover = direction.y > 0.0 ? 0.55 : 0.25;
    vec2 at = direction.xz / (abs(direction.y) + 0.35) * 1.9 + 20.0 * cover;
    float density = noise(at);
    shapes.xy = 0.5 + 1.6 * (density - vec2(noise(at + vec2(0.15, 0.0)), noise(at + vec2(0.0, 0.15))));
    shapes.z = 0.94 * smoothstep(cover, cover + 0.09, density) * smoothstep(0.0, 0.25, abs(direction.y));
    shapes.w = 0.0;
    for (float near = 0.0; near < 3.0; near++) {
        float top = (noise(normalize(direction.xz + 1e-6) * (4.0 - near) + near * 9.0) - 0.25) * 0.24 - 0.025 * near;
        float inside = (1.0 - smoothstep(top - 0.002, top + 0.002, direction.y)) * smoothstep(-0.07 - 0.02 * near, 0.06, direction.y);
        shapes.w = mix(shapes.w, 0.6 + 0.2 * near, inside * 0.75);
    }
}
