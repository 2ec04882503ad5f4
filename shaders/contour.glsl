// What contour.vert passes to contour.frag, which spares each pixel the uniforms and the divisions.
struct Lines {
    float darkness;
    float width;      // in pixels
    float focus;      // pixels to a unit of tangent
    vec2 size, pixel; // of the picture, and as a share of that
    vec2 toNearness;  // from the depth buffer: a factor and a term
};
flat PASSED Lines lines;
noperspective PASSED vec2 tangents; // of the angles from the view's axis
