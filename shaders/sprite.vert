#include "particle.glsl"

out vec2 corner; // from -1 to 1
flat out vec4 ink;
flat out vec3 shape; // its depth, radius and angle

void main() {
    vec3 centre = centreAndRadius.xyz;
    vec3 ahead = normalize(centre - eye);
    float range = distance(centre, eye);
    // One under a pixel or so would twinkle, so it is drawn larger and fainter.
    float radius = max(centreAndRadius.w, 2.4 * range * spread.y / viewport.y);
    float opacity = colour.a * centreAndRadius.w * centreAndRadius.w / (radius * radius);
    // One that fills the view fades away, rather than flashing as the eye goes through it.
    opacity *= clamp((range - 0.25) / (2.0 * radius + 0.4), 0.0, 1.0);

    vec3 streak = streakAndAngle.xyz - ahead * dot(streakAndAngle.xyz, ahead);
    vec3 along = normalize(streak + 1e-4 * cross(ahead, vec3(0.01, 1.0, 0.02)));
    corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    gl_Position = worldToClip * vec4(centre + (along * radius + streak) * corner.x + cross(along, ahead) * radius * corner.y, 1.0);
    shape = vec3((worldToClip * vec4(centre, 1.0)).w, radius, streakAndAngle.w);

#ifdef ADDITIVE
    // One that gives no light of its own is a mote, which shows only in the sun.
    vec3 light = albedo() * (emission > 0.0 ? vec3(emission) : sunAtParticle()) * clearAir() * opacity;
    ink = vec4(light, emission > 0.0 ? -peak(light) : 0.0);
#else
    vec3 light = albedo() * (emission + fillOn(vec3(0.0, 0.5, 0.0)) + 0.45 * sunAtParticle());
    ink = vec4(fogged(light), 1.0) * opacity;
#endif
}
