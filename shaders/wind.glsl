// The gusts of package wind, which explains them, and a test holds the two alike.
float gustShare(vec2 at) {
    const float front = 3.5, tail = 14.0, bow = 3.0, bowLength = 43.0;
    vec4 along = at.x * gustAlongX + at.y * gustAlongZ, across = at.y * gustAlongX - at.x * gustAlongZ;
    vec4 wave = fract((across + gustPeriod) / bowLength + 0.5) - 0.5;
    along += bow * 16.0 * wave * (0.5 - abs(wave));
    vec4 ahead = gustPeriod * (fract((along - gustCrest) / gustPeriod + 0.5) - 0.5);
    vec4 outside = max(ahead / front, ahead / -tail);
    vec4 inside = max(1.0 - outside * outside, 0.0);
    return lull + dot(gustStrength, inside * inside);
}

// How far the wind moves a vertex of weight 1. Wood and cloth stiffen as they bend, and flutter
// more in a gust. It is never longer than the wind.
vec3 blown(vec3 at) {
    float share = gustShare(at.xz), bend = share / (share + 1.2);
    vec2 flutter = sin(vec2(at.y * 1.1, at.y * 0.7) + (at.x + at.z) * vec2(0.6, -0.45) + seconds * vec2(2.3, 1.7));
    return wind * (bend * (0.9 + 0.25 * flutter.y)) + vec3(-wind.z, 0.0, wind.x) * ((0.12 + 0.35 * bend) * flutter.x);
}

// Bent grass shows its pale side, which is how a gust is seen from afar. It takes the square of
// the gust's share, times the wind.
float gustSheen(float bend) {
    return 0.8 * bend * bend / (bend * bend + 2.2);
}
