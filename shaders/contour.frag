// Inks where the surface jumps away, or where its normal turns sharply. It works with nearness, the
// inverse of depth, which changes evenly over a plane however steeply that is seen.
#include "depth.glsl"

uniform float darkness;

out vec4 ink;

float beside(vec2 stride) {
    return nearnessAt(ivec2(clamp(gl_FragCoord.xy + stride, vec2(0.0), viewport - 1.0)));
}

// The cosine of the angle by which the surface turns here, along a stride. Where nearness is
// a + b x, for x the tangent of the angle from the view's axis, the normal is along (b, a).
float turn(float before, float here, float after, vec2 stride) {
    float pixels = stride.x + stride.y;
    float x = dot((gl_FragCoord.xy / viewport * 2.0 - 1.0) * spread, stride) / pixels;
    vec2 b = vec2(here - before, after - here) * (viewport.y / (2.0 * spread.y * pixels)), a = here - b * x;
    vec2 squares = a * a + b * b;
    return (a.x * a.y + b.x * b.y) * inversesqrt(squares.x * squares.y);
}

void main() {
    float here = beside(vec2(0.0)), depth = 1.0 / here;
    float width = ceil(viewport.y / 800.0);
    vec2 across = vec2(width, 0.0), up = across.yx;
    vec2 before = vec2(beside(-across), beside(-up)), after = vec2(beside(across), beside(up));
    vec2 inside = step(width, min(gl_FragCoord.xy, viewport - gl_FragCoord.xy));
    vec2 jumps = (2.0 - (before + after) * depth) * inside;
    vec2 turns = mix(vec2(1.0), vec2(turn(before.x, here, after.x, across), turn(before.y, here, after.y, up)), inside);
    // A crease is still one from farther off, as the groove between two tiles is not. From near,
    // two pixels may share its turn, so less will do.
    vec2 wide = (turns.x < turns.y ? across : up) * ceil(max(0.1 * here / spread.y * viewport.y / width, 3.0));
    float crease = (1.0 - smoothstep(0.88, 0.94, min(turns.x, turns.y))) * (1.0 - smoothstep(0.65, 0.8, turn(beside(-wide), here, beside(wide), wide)));
    // Far lines would crowd into noise, creases first; and the sky has none.
    float line = max(crease * (1.0 - smoothstep(10.0, 25.0, depth)), smoothstep(0.015, 0.04, max(jumps.x, jumps.y)));
    ink = vec4(0.0, 0.0, 0.0, line * darkness * (1.0 - smoothstep(30.0, 120.0, depth)));
}
