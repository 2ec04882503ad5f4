#include "particle.glsl"

flat out vec4 ink;

// Turns about an axis that wanders with the angle, so that a cube tumbles.
mat3 tumble(float angle) {
    float a = sin(angle), b = cos(angle), c = sin(angle * 0.73), d = cos(angle * 0.73);
    return mat3(b, a, 0.0, -a, b, 0.0, 0.0, 0.0, 1.0) * mat3(1.0, 0.0, 0.0, 0.0, d, c, 0.0, -c, d);
}

void main() {
    const vec2 corners[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));
    mat3 axes = tumble(streakAndAngle.w);
    int face = gl_VertexID / 6;
    vec2 corner = corners[gl_VertexID % 6];
    vec3 normal = faceforward(axes[face], centreAndRadius.xyz - eye, axes[face]);
    vec3 offset = normal + axes[(face + 1) % 3] * corner.x + axes[(face + 2) % 3] * corner.y;
#ifdef LEAF
    offset = axes[1] * (0.5 * (corner.x + corner.y)) + axes[2] * (0.3 * (corner.x - corner.y));
    normal = normalize(normal + toSun); // the sun shines through it
#endif
    // An ember dwindles within 10 m, so that it never comes near enough to be seen for a cube.
    float near = emission > 0.0 ? min(distance(centreAndRadius.xyz, eye) / 10.0, 1.0) : 1.0;
    gl_Position = worldToClip * vec4(centreAndRadius.xyz + offset * centreAndRadius.w * near, 1.0);
    vec3 light = emission + fillOn(normal) + sunAtParticle() * max(dot(normal, toSun), 0.0);
    ink = vec4(fogged(albedo() * light), -emission * peak(albedo()));
}
