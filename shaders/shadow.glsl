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

// Where a point is in a cascade: texels across and up, and its depth from -1 to 1.
vec3 shadowPlace(vec3 at, vec3 normal, int cascade) {
    mat3 turn = mat3(worldToSun);
    normal = turn * normal;
    // The point is lifted off its surface, most where the light grazes it. Unlike a bias in
    // depth, that removes acne without parting a shadow from its caster.
    vec3 inside = (turn * at - cascades[cascade].xyz) / cascades[cascade].w + normal * (0.3 + lift * length(normal.xy)) * 2.0 / shadowSize;
    return vec3((inside.xy * 0.5 + 0.5) * shadowSize, -inside.z);
}

// From 0 well inside a cascade to 1 at its edge, where the next takes over or shadows end.
float outward(vec3 place) {
    return clamp((peak(abs(vec3(place.xy * 2.0 / shadowSize - 1.0, place.z))) - 0.88) / 0.09, 0.0, 1.0);
}

// The share of the sun's light that reaches a place.
float litShare(vec3 place, int cascade) {
#if defined(PCF) || defined(VSM)
    vec2 perTexel = 1.0 / vec2(shadowSize * cascadeCount, shadowSize);
    vec2 texel = place.xy + vec2(float(cascade) * shadowSize, 0.0);
#ifdef VSM
    // Chebyshev's bound on the lit share. The variance has a floor against rounding, and the
    // bound's long tail is cut off because it shows as light bleeding.
    vec2 moments = textureLod(shadowMap, texel * perTexel, 0.0).rg;
    float warped = warpDepth(place.z);
    float variance = max(moments.y - moments.x * moments.x, 1e-4 * warped * warped) + 1e-37;
    float behind = max(warped - moments.x, 0.0);
    float lit = clamp((variance / (variance + behind * behind) - 0.2) / 0.8, 0.0, 1.0);
#else
    // Comparisons, whose weights slide with the point so that no texel's edge shows.
#if defined(ONE_TAP)
    // But one will do for a vertex, since the pixels blend between those.
    vec2 corner = texel, weights[1] = vec2[](vec2(1.0)), taps[1] = vec2[](vec2(0.0));
    const float total = 1.0;
#elif defined(WIDE_PCF)
    // Each is filtered between texels, and together they make a tent five texels wide.
    vec2 corner = floor(texel + 0.5);
    vec2 past = texel + 0.5 - corner;
    vec2 weights[3] = vec2[](4.0 - 3.0 * past, vec2(7.0), 1.0 + 3.0 * past);
    vec2 taps[3] = vec2[]((3.0 - 2.0 * past) / weights[0] - 2.5, (3.0 + past) / 7.0 - 0.5, past / weights[2] + 1.5);
    const float total = 144.0;
#elif defined(CEL) || defined(GRASSY) || defined(SWAYS) || defined(EMISSION_MAPPED)
    // Bands would cut a softer edge hard again, and grass, leaves or a glowing pattern hide it, so four texels are enough.
    vec2 corner = floor(texel - 0.5);
    vec2 past = texel - 0.5 - corner;
    vec2 weights[2] = vec2[](1.0 - past, past);
    vec2 taps[2] = vec2[](vec2(0.5), vec2(1.5));
    const float total = 1.0;
#else
    // Each is one texel, under a quadratic B-spline.
    vec2 corner = floor(texel);
    vec2 past = texel - corner;
    vec2 weights[3] = vec2[]((1.0 - past) * (1.0 - past), 1.0 + 2.0 * past * (1.0 - past), past * past);
    vec2 taps[3] = vec2[](vec2(-0.5), vec2(0.5), vec2(1.5));
    const float total = 4.0;
#endif
    float lit = 0.0;
    for (int y = 0; y < taps.length(); y++) {
        float row = 0.0;
        for (int x = 0; x < taps.length(); x++) {
            row += weights[x].x * textureLod(shadowMap, vec3((corner + vec2(taps[x].x, taps[y].y)) * perTexel, place.z * 0.5 + 0.5), 0.0);
        }
        lit += row * weights[y].y / total;
    }
#endif
    return lit;
#else
    return 1.0;
#endif
}

// With only one cascade, a place can be worked out for each vertex.
float sunlight(vec3 place) {
    return mix(litShare(place, 0), 1.0, outward(place));
}

float sunlight(vec3 at, vec3 normal) {
#ifdef CASCADED
    // The nearest cascade that holds it is found first, and the loop is tested at its end, because
    // a CPU that draws runs all of a loop's body even to skip it.
    int last = int(cascadeCount) - 1, cascade = last;
    for (int nearer = 2; nearer >= 0; nearer--) {
        cascade = nearer < last && outward(shadowPlace(at, normal, nearer)) < 1.0 ? nearer : cascade;
    }
    float lit = 0.0, left = 1.0;
    do {
        vec3 place = shadowPlace(at, normal, cascade);
        float passedOn = outward(place);
        lit += left * (1.0 - passedOn) * litShare(place, cascade);
        left *= passedOn;
    } while (++cascade <= last && left > 0.0);
    return lit + left;
#else
    return sunlight(shadowPlace(at, normal, 0));
#endif
}

// The mean over a disc of some metres, which changes gently enough to serve for the corner of a broad card.
float sunlightAround(vec3 at, float radius) {
    const vec2 taps[6] = vec2[](vec2(0.3, 0.0), vec2(-0.37, 0.34), vec2(0.06, -0.64), vec2(0.46, 0.61), vec2(-0.85, -0.15), vec2(0.81, -0.51));
    float lit = 0.0;
    for (int i = 0; i < 6; i++) {
        lit += sunlight(at + vec3(taps[i] * radius, 0.0) * mat3(worldToSun), toSun);
    }
    return lit / 6.0;
}
