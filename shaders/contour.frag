// Inks where the surface jumps away, or where its normal turns sharply. It works with nearness, the
// inverse of depth, which changes evenly over a plane however steeply that is seen.
#define PASSED in
#include "contour.glsl"

uniform sampler2D depthMap;

out vec4 ink;

float beside(vec2 stride) {
    float stored = textureLod(depthMap, (gl_FragCoord.xy + stride) * lines.pixel, 0.0).r;
    return stored * lines.toNearness.x + lines.toNearness.y;
}

// The cosine of the angle by which the surface turns here, along a stride of some pixels. Where nearness
// is a + b x, for x the tangent of the angle from the view's axis, the normal is along (b, a).
float turn(float before, float here, float after, float x, float pixels) {
    vec2 b = vec2(here - before, after - here) * (lines.focus / pixels), a = here - b * x;
    vec2 squares = a * a + b * b;
    return (a.x * a.y + b.x * b.y) * inversesqrt(squares.x * squares.y);
}

void main() {
    float here = beside(vec2(0.0)), depth = 1.0 / here, width = lines.width;
    vec2 across = vec2(width, 0.0), up = across.yx;
    vec2 before = vec2(beside(-across), beside(-up)), after = vec2(beside(across), beside(up));
    vec2 inside = step(width, min(gl_FragCoord.xy, lines.size - gl_FragCoord.xy));
    vec2 jumps = (2.0 - (before + after) * depth) * inside;
    vec2 turns = mix(vec2(1.0), vec2(turn(before.x, here, after.x, tangents.x, width), turn(before.y, here, after.y, tangents.y, width)), inside);
    // A crease is still one from farther off, as the groove between two tiles is not. From near,
    // two pixels may share its turn, so less will do.
    vec2 way = turns.x < turns.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
    float wide = width * ceil(max(0.2 * here * lines.focus / width, 3.0));
    float wideTurn = turn(beside(-wide * way), here, beside(wide * way), dot(tangents, way), wide);
    float crease = (1.0 - smoothstep(0.88, 0.94, min(turns.x, turns.y))) * (1.0 - smoothstep(0.65, 0.8, wideTurn));
    // Far lines would crowd into noise, creases first; and the sky has none.
    float line = max(crease * (1.0 - smoothstep(10.0, 25.0, depth)), smoothstep(0.015, 0.04, max(jumps.x, jumps.y)));
    if (line == 0.0) {
        discard; // which spares the blend
    }
    ink = vec4(0.0, 0.0, 0.0, line * lines.darkness * (1.0 - smoothstep(30.0, 120.0, depth)));
}
