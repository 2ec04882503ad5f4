uniform samplerCube skybox;

// Darkens what is seen below the horizon.
vec3 sunk(vec3 colour, vec3 direction) {
    float level = 1.0 - clamp(-1.5 * direction.y, 0.0, 1.0);
    return mix(colour, zenith * 0.22, abyss * (1.0 - level * level * level));
}

vec3 gradient(vec3 direction) {
    float height = clamp(direction.y, 0.0, 1.0);
    float low = (1.0 - height) * (1.0 - height);
    float sunward = max(dot(direction, toSun), 0.0);
    sunward *= sunward;
    float lit = 0.5 + 0.5 * dot(direction, glowFrom);
    lit *= lit * low * clamp(0.92 + 2.5 * direction.y, 0.0, 1.0); // it lies behind the land, so the fog before that has less
    return mix(zenith, horizon, low * low) + sunDiffuse * (0.08 * sunward * sunward) + glow * (lit * lit * lit);
}

// The one gradient that both the sky and the fog have, so that far things melt into the sky.
vec3 haze(vec3 direction) {
    return sunk(gradient(direction), direction);
}

// The share of what is in the sky that fog leaves, at about some metres off.
float throughFog(float metres) {
    return 1.0 / (1.0 + metres * metres * fogDensity * fogDensity);
}

float cloudAt(vec3 direction) {
#ifdef CLOUDS
    return textureLod(skybox, direction, 0.0).z;
#else
    return 0.0;
#endif
}

// The haze, with the skybox's clouds and hills in today's light. A higher level is more blurred.
vec3 skyColour(vec3 direction, float level) {
    vec3 sky = gradient(direction);
#ifdef CLOUDS
    vec4 shapes = textureLod(skybox, direction, level);
    float sunward = clamp(0.55 + 3.0 * dot(shapes.xy - 0.5, toSun.xz), 0.0, 1.0);
    sky = mix(sky, mix(mix(zenith, horizon, 0.7), horizon * 0.7 + sunDiffuse * 0.45 + glow * 0.25, sunward), shapes.z * throughFog(25.0));
    sky = mix(sky, mix(horizon, zenith, 0.74) * 0.76, shapes.w * throughFog(80.0));
#endif
    return sunk(sky, direction);
}
