out vec3 ray;

void main() {
    gl_Position = covering(gl_VertexID);
    ray = (clipToDirection * gl_Position).xyz;
}
