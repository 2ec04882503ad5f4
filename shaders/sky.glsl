uniform samplerCube skybox;

// All that the sky's colours are made from. sky.vert works it out once for the pixels of the sky
// itself, because a CPU that draws pays for each uniform that a pixel reads.
struct Air {
    vec3 toSun, sun, zenith, horizon, glow, glowFrom;
    vec3 cloudShade, cloudLight, hills;
    float abyss, throughToClouds, throughToHills;
};

// The share of what is in the sky that fog leaves, at about some metres off.
float throughFog(float metres) {
    return 1.0 / (1.0 + metres * metres * fogDensity * fogDensity);
}

Air today() {
    return Air(toSun, sunDiffuse, zenith, horizon, glow, glowFrom,
               mix(zenith, horizon, 0.7), horizon * 0.7 + sunDiffuse * 0.45 + glow * 0.25, mix(horizon, zenith, 0.74) * 0.76,
               abyss, throughFog(25.0), throughFog(80.0));
}

// Darkens what is seen below the horizon.
vec3 sunk(Air air, vec3 colour, vec3 direction) {
    float level = 1.0 - clamp(-1.5 * direction.y, 0.0, 1.0);
    return mix(colour, air.zenith * 0.22, air.abyss * (1.0 - level * level * level));
}

vec3 gradient(Air air, vec3 direction) {
    float height = clamp(direction.y, 0.0, 1.0);
    float low = (1.0 - height) * (1.0 - height);
    float sunward = max(dot(direction, air.toSun), 0.0);
    sunward *= sunward;
    float lit = 0.5 + 0.5 * dot(direction, air.glowFrom);
    lit *= lit * low * clamp(0.92 + 2.5 * direction.y, 0.0, 1.0); // it lies behind the land, so the fog before that has less
    return mix(air.zenith, air.horizon, low * low) + air.sun * (0.08 * sunward * sunward) + air.glow * (lit * lit * lit);
}

// The one gradient that both the sky and the fog have, so that far things melt into the sky.
vec3 haze(vec3 direction) {
    return sunk(today(), gradient(today(), direction), direction);
}

float cloudAt(vec3 direction) {
#ifdef CLOUDS
    return textureLod(skybox, direction, 0.0).z;
#else
    return 0.0;
#endif
}

// The haze, with the skybox's clouds and hills. A higher level is more blurred.
vec3 skyColour(Air air, vec3 direction, float level) {
    vec3 sky = gradient(air, direction);
#ifdef CLOUDS
    vec4 shapes = textureLod(skybox, direction, level);
    float sunward = clamp(0.55 + 3.0 * dot(shapes.xy - 0.5, air.toSun.xz), 0.0, 1.0);
    sky = mix(sky, mix(air.cloudShade, air.cloudLight, sunward), shapes.z * air.throughToClouds);
    sky = mix(sky, air.hills, shapes.w * air.throughToHills);
#endif
    return sunk(air, sky, direction);
}
