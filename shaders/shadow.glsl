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

// Where a point is in a cascade: across, up and away from the sun, each from 0 to 1.
vec3 shadowPlace(vec3 at, vec3 normal, int cascade) {
    mat3 turn = mat3(worldToSun);
    normal = turn * normal;
    // The point is lifted off its surface, most where the light grazes it. Unlike a bias in
    // depth, that removes acne without parting a shadow from its caster.
    vec3 inside = (turn * at - cascades[cascade].xyz) / cascades[cascade].w + normal * (0.3 + lift * length(normal.xy)) * 2.0 * shadowTexel;
    return inside * vec3(0.5, 0.5, -0.5) + 0.5;
}

// From 0 well inside a cascade to 1 at its edge, where the next takes over or shadows end.
float outward(vec3 place) {
    return clamp((peak(abs(place - 0.5)) - 0.44) * (1.0 / 0.045), 0.0, 1.0);
}

#if defined(PCF) && !defined(VSM)
// Four texels' comparisons, whose weights slide with the point so that no texel's edge shows.
float tap(vec2 at, float depth, int cascade) {
#ifdef CASCADED
    at.x = (at.x + float(cascade)) / cascadeCount;
#endif
    return textureLod(shadowMap, vec3(at, depth), 0.0);
}
#endif

// The share of the sun's light that reaches a place.
float litShare(vec3 place, int cascade) {
#if defined(VSM)
    // Chebyshev's bound on the lit share. The variance has a floor against rounding, and the
    // bound's long tail is cut off because it shows as light bleeding.
    vec2 moments = textureLod(shadowMap, vec2((place.x + float(cascade)) / cascadeCount, place.y), 0.0).rg;
    float warped = warpDepth(place.z * 2.0 - 1.0);
    float variance = max(moments.y - moments.x * moments.x, 1e-4 * warped * warped) + 1e-37;
    float behind = max(warped - moments.x, 0.0);
    return clamp((variance / (variance + behind * behind) - 0.2) / 0.8, 0.0, 1.0);
#elif !defined(PCF)
    return 1.0;
#elif defined(ONE_TAP) || !defined(WIDE_PCF) && (defined(CEL) || defined(GRASSY) || defined(SWAYS) || defined(EMISSION_MAPPED))
    // One will do for a vertex, since the pixels blend between those. Bands would cut a softer edge
    // hard again, and grass, leaves or a glowing pattern hide it.
    return tap(place.xy, place.z, cascade);
#elif defined(WIDE_PCF)
    // Nine make a tent five texels wide.
    vec2 texel = place.xy / shadowTexel + 0.5, corner = floor(texel), past = texel - corner;
    vec2 weights[3] = vec2[](4.0 - 3.0 * past, vec2(7.0), 1.0 + 3.0 * past);
    vec2 taps[3] = vec2[]((3.0 - 2.0 * past) / weights[0] - 2.5, (3.0 + past) / 7.0 - 0.5, past / weights[2] + 1.5);
    float lit = 0.0;
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            lit += weights[x].x * weights[y].y * tap((corner + vec2(taps[x].x, taps[y].y)) * shadowTexel, place.z, cascade);
        }
    }
    return lit / 144.0;
#else
    // Four, at the corners of a square, cover three texels by three.
    float side = 0.7 * shadowTexel;
#if defined(QUADS) && defined(IN_PIXELS) && !defined(CASCADED)
    // The pixels of a quad take one each, as if the quad were stretched to that square, and then
    // blend between them by where they really are. The scene's target is never upside down.
    vec2 across = dFdx(place.xy), up = dFdy(place.xy), corner = fract(gl_FragCoord.xy * 0.5) * 2.0 - 1.0;
    vec2 share = clamp(vec2(length(across), length(up)) * (1.0 / side), 1e-3, 1.0); // of the square, that the quad spans
    vec2 back = corner * (1.0 - share), moved = back / share;
    float lit = tap(place.xy + moved.x * across + moved.y * up, place.z, cascade);
    lit -= back.x * dFdx(lit);
    return lit - back.y * dFdy(lit);
#else
    float lit = 0.0;
    for (int i = 0; i < 4; i++) {
        lit += 0.25 * tap(place.xy + (vec2(i % 2, i / 2) - 0.5) * side, place.z, cascade);
    }
    return lit;
#endif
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
