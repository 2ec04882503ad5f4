// Takes a mesh's vertex to where one of a flock is. It flies along its Z, and its sway is its wingbeat.
layout(location = 8) in vec3 flierAt;
layout(location = 9) in vec3 flierVelocity;

// What an instance would have: it glows, catches a rim light and is solid.
const vec4 placeAndGlow = vec4(1.0);
const vec4 scaleAndRim = vec4(1.0);
const vec2 opacityAndFirstBone = vec2(1.0, 0.0);

void place(out vec3 at, out vec3 facing) {
    // Beat and roll go by where it is, so it needs no name, and they run through the flock in waves.
    float phase = dot(flierAt, vec3(1.3, 1.9, 1.1));
    float beat = sin(seconds * 38.0 + phase), roll = 0.5 * sin(seconds * 1.7 + phase * 0.3);
    vec3 ahead = normalize(flierVelocity + vec3(1e-3, 0.0, 1e-4));
    vec3 level = normalize(vec3(ahead.z, 0.0, -ahead.x) + 1e-6);
    vec3 across = normalize(level + roll * cross(ahead, level));
    mat3 turn = mat3(across, cross(ahead, across), ahead);
    // One that would go through the eye dwindles instead.
    float size = smoothstep(0.3, 1.1, distance(flierAt, eye));
    at = flierAt + turn * (position + vec3(0.0, sway * beat, 0.0)) * size;
    facing = turn * normalize(normal - vec3(normal.y * sway * beat * position.x / (position.x * position.x + 1e-4), 0.0, 0.0));
}
