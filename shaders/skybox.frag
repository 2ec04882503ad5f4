// Paints one face of the skybox: clouds above and below, and far hills between.
uniform mat3 faceToWorld;

in vec2 clip;
out vec4 radiance;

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
    for (float weight = 0.52; weight > 0.02; weight *= 0.48) {
        sum += weight * lattice(at);
        at = mat2(1.6, 1.3, -1.3, 1.6) * at + 7.0;
    }
    return sum;
}

// Clouds lie on a dome, so they crowd towards the horizon. Their sunward side is where they thin.
vec3 addClouds(vec3 sky, vec3 direction, float cover) {
    vec2 at = direction.xz / (abs(direction.y) + 0.35) * 1.9 + 20.0 * cover;
    float density = noise(at);
    float sunward = clamp(0.55 + 5.0 * (density - noise(at + toSun.xz * 0.16)), 0.0, 1.0);
    vec3 cloud = mix(mix(zenith, horizon, 0.7), horizon * 0.7 + sunColour * 0.45, sunward);
    float clear = smoothstep(0.0, 0.25, abs(direction.y));
    return mix(sky, cloud, smoothstep(cover, cover + 0.14, density) * clear * 0.94);
}

void main() {
    vec3 direction = normalize(faceToWorld * vec3(clip, 1.0));
    vec3 sky = haze(direction);
    sky = addClouds(sky, direction, direction.y > 0.0 ? 0.55 : 0.25);
    for (int range = 0; range < 3; range++) {
        float near = float(range);
        float peak = (noise(normalize(direction.xz + 1e-6) * (4.0 - near) + near * 9.0) - 0.25) * 0.24 - 0.025 * near;
        float inside = smoothstep(peak + 0.002, peak - 0.002, direction.y) * smoothstep(-0.07 - 0.02 * near, 0.06, direction.y);
        sky = mix(sky, mix(horizon, zenith, 0.5 + 0.12 * near) * (0.95 - 0.1 * near), inside * 0.7);
    }
    radiance = vec4(sky, 1.0);
}
