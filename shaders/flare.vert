// The ghosts of a lens flare lie on the line from the sun through the middle of the picture.
uniform sampler2D source;
uniform vec2 sunAt;
uniform float strength;

out vec2 corner;
flat out vec4 ink; // and how hard its edge is

// Along that line from the sun, its radius, its brightness and the hardness of its edge.
const vec4 ghosts[8] = vec4[](
    vec4(0.0, 0.55, 0.40, 0.0), vec4(0.38, 0.05, 0.42, 1.0), vec4(0.62, 0.11, 0.20, 1.0), vec4(0.85, 0.03, 0.49, 0.5),
    vec4(1.3, 0.075, 0.31, 1.0), vec4(1.55, 0.18, 0.15, 1.0), vec4(1.8, 0.06, 0.35, 0.6), vec4(2.2, 0.3, 0.11, 1.0));

// The share of the sun's disc that the scene shows. This hides it behind what has no body.
float discShowing() {
    float showing = 0.0;
    for (int i = 0; i < 9; i++) {
        vec2 offset = (vec2(i % 3, i / 3) - 1.0) * 0.018 / spread;
        showing += clamp(-textureLod(source, (sunAt + offset) * 0.5 + 0.5, 0.0).a / (5.0 * peak(sunDiffuse) + 1e-6), 0.0, 1.0);
    }
    return showing / 9.0;
}

void main() {
    vec4 ghost = ghosts[gl_InstanceID];
    corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    gl_Position = vec4(sunAt * (1.0 - ghost.x) + corner * ghost.y * vec2(viewport.y / viewport.x, 1.0), 0.0, 1.0);
    vec3 coating = 0.7 + 0.3 * cos(ghost.x * 4.0 + vec3(0.0, 0.9, 2.0));
    ink = vec4(coating * sunDiffuse / (peak(sunDiffuse) + 1e-6) * ghost.z * strength * discShowing(), ghost.w);
}
