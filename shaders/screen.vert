// One triangle that covers the target.
out vec2 clip;

void main() {
    clip = vec2((gl_VertexID & 1) * 4 - 1, (gl_VertexID & 2) * 2 - 1);
    gl_Position = vec4(clip, 1.0, 1.0);
}
