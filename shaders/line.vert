layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in vec4 colour;

out vec4 ink;

void main() {
    ink = colour;
    gl_Position = worldToClip * vec4(gl_VertexID == 0 ? from : to, 1.0);
}
