out vec2 clip;

void main() {
    gl_Position = covering(gl_VertexID);
    clip = gl_Position.xy;
}
