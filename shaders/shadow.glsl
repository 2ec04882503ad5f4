#ifdef VSM
uniform sampler2D shadowMap;
const float lift = 0.6; // texels; the variance does most of that work
#else
uniform sampler2DShadow shadowMap;
#ifdef WIDE_PCF
const float lift = 2.8;
#else
const float lift = 1.7;
#endif
#endif

// Where a point is in the shadow map: texels across and up, its depth from -1 to 1, and the
// cascade. The speckle is from 0 to 1, and mingles two cascades where they meet.
vec4 shadowPlace(vec3 at, vec3 normal, float speckle) {
    mat3 turn = mat3(worldToSun);
    at = turn * at;
    normal = turn * normal;
    vec4 cascade = cascades[0];
    float index = 0.0;
#ifdef CASCADED
    for (int i = 1; i < 4; i++) {
        if (float(i) < cascadeCount && peak(abs(at - cascade.xyz)) > cascade.w * (0.96 - 0.1 * speckle)) {
            cascade = cascades[i];
            index = float(i);
        }
    }
#endif
    // The point is lifted off its surface, most where the light grazes it. Unlike a bias in
    // depth, that removes acne without parting a shadow from its caster.
    vec3 inside = (at - cascade.xyz) / cascade.w + normal * (0.3 + lift * length(normal.xy)) * 2.0 / shadowSize;
    return vec4((inside.xy * 0.5 + 0.5) * shadowSize, -inside.z, index);
}

// The share of the sun's light that reaches a place.
float sunlight(vec4 place) {
#if defined(PCF) || defined(VSM)
    vec2 perTexel = 1.0 / vec2(shadowSize * cascadeCount, shadowSize);
    vec2 texel = place.xy;
#ifdef CASCADED
    texel.x += place.w * shadowSize;
#endif
#ifdef VSM
    // Chebyshev's bound on the lit share. The variance has a floor against rounding, and the
    // bound's long tail is cut off because it shows as light bleeding.
    vec2 moments = textureLod(shadowMap, texel * perTexel, 0.0).rg;
    float warped = warpDepth(place.z);
    float variance = max(moments.y - moments.x * moments.x, 1e-4 * warped * warped);
    float behind = max(warped - moments.x, 0.0);
    float lit = clamp((variance / (variance + behind * behind) - 0.2) / 0.8, 0.0, 1.0);
#else
    // Nine comparisons, whose weights slide with the point so that no texel's edge shows.
#ifdef WIDE_PCF
    // Each is filtered between texels, and together they make a tent five texels wide.
    vec2 corner = floor(texel + 0.5);
    vec2 past = texel + 0.5 - corner;
    vec2 weights[3] = vec2[](4.0 - 3.0 * past, vec2(7.0), 1.0 + 3.0 * past);
    vec2 taps[3] = vec2[]((3.0 - 2.0 * past) / weights[0] - 2.5, (3.0 + past) / 7.0 - 0.5, past / weights[2] + 1.5);
    const float total = 144.0;
#else
    // Each is one texel, under a quadratic B-spline.
    vec2 corner = floor(texel);
    vec2 past = texel - corner;
    vec2 weights[3] = vec2[]((1.0 - past) * (1.0 - past), 1.0 + 2.0 * past * (1.0 - past), past * past);
    vec2 taps[3] = vec2[](vec2(-0.5), vec2(0.5), vec2(1.5));
    const float total = 4.0;
#endif
    float lit = 0.0;
    for (int y = 0; y < 3; y++) {
        float row = 0.0;
        for (int x = 0; x < 3; x++) {
            row += weights[x].x * textureLod(shadowMap, vec3((corner + vec2(taps[x].x, taps[y].y)) * perTexel, place.z * 0.5 + 0.5), 0.0);
        }
        lit += row * weights[y].y / total;
    }
#endif
    // Shadows fade out where the last cascade ends.
    float outward = peak(vec3(abs(place.xy * 2.0 / shadowSize - 1.0), place.z));
#ifdef CASCADED
    outward *= step(cascadeCount - 1.5, place.w);
#endif
    return mix(lit, 1.0, clamp((outward - 0.92) / 0.07, 0.0, 1.0));
#else
    return 1.0;
#endif
}
