layout(location = 0) in vec4 box;   // left, top, width and height, in pixels
layout(location = 1) in vec3 shape; // a glyph's corner in the atlas; or -1, -1 and a radius
layout(location = 2) in vec4 colour;

out vec2 inside; // pixels from the top left
flat out vec2 size;
flat out vec3 kind;
flat out vec4 ink;

void main() {
    inside = vec2(gl_VertexID & 1, gl_VertexID >> 1) * box.zw;
    size = box.zw;
    kind = shape;
    ink = colour;
    gl_Position = vec4(((box.xy + inside) / viewport * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
