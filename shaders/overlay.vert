layout(location = 0) in vec4 box;   // left, top, width and height, in pixels
layout(location = 1) in vec4 shape; // a panel's radius, stroke, turn and softness; or a glyph's corner in the atlas
layout(location = 2) in vec4 colour;

out vec2 inside; // pixels from the middle
flat out vec2 size;
flat out vec4 kind;
flat out vec4 ink;

void main() {
    inside = (vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5) * (box.zw + shape.w);
    size = box.zw;
    kind = shape;
    ink = colour;
    float c = cos(shape.z), s = sin(shape.z);
    vec2 at = box.xy + 0.5 * box.zw + mat2(c, s, -s, c) * inside;
    gl_Position = vec4((at / viewport * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
