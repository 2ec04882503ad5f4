// One triangle that covers the target, at the far plane.
out vec3 ray;

void main() {
    gl_Position = vec4((gl_VertexID & 1) * 4 - 1, (gl_VertexID & 2) * 2 - 1, 1.0, 1.0);
    ray = (clipToDirection * gl_Position).xyz;
}
