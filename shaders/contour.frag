// Inks where the surface jumps away, or where its normal turns sharply. It works with nearness, the
// inverse of depth, which changes evenly over a plane however steeply that is seen.
#include "depth.glsl"

uniform float darkness;

out vec4 ink;

// The nearness at a stride across, and at one up.
vec2 beside(float stride) {
    ivec2 here = ivec2(gl_FragCoord.xy), there = clamp(here + int(stride), ivec2(0), ivec2(viewport) - 1);
    return vec2(nearnessAt(ivec2(there.x, here.y)), nearnessAt(ivec2(here.x, there.y)));
}

// The cosine of the angle by which the surface turns here, across and up. Where nearness is
// a + b x, for x the tangent of the angle from the view's axis, the normal is along (b, a).
vec2 turn(vec2 before, float here, vec2 after, float stride) {
    vec2 x = (gl_FragCoord.xy / viewport * 2.0 - 1.0) * spread;
    float perStride = viewport.y / (2.0 * spread.y * stride);
    vec2 b1 = (here - before) * perStride, a1 = here - b1 * x;
    vec2 b2 = (after - here) * perStride, a2 = here - b2 * x;
    return (a1 * a2 + b1 * b2) * inversesqrt((a1 * a1 + b1 * b1) * (a2 * a2 + b2 * b2));
}

void main() {
    float here = nearnessAt(ivec2(gl_FragCoord.xy)), depth = 1.0 / here;
    float width = ceil(viewport.y / 800.0);
    vec2 before = beside(-width), after = beside(width);
    // A crease is still one from farther off, as the groove between two tiles is not. From near,
    // two pixels may share its turn, so less will do.
    float wide = width * ceil(max(0.1 * here / spread.y * viewport.y / width, 3.0));
    vec2 crease = (1.0 - smoothstep(0.88, 0.94, turn(before, here, after, width))) * (1.0 - smoothstep(0.65, 0.8, turn(beside(-wide), here, beside(wide), wide)));
    vec2 jump = smoothstep(0.015, 0.04, 2.0 - (before + after) * depth);
    vec2 inside = step(width, min(gl_FragCoord.xy, viewport - gl_FragCoord.xy));
    // Far lines would crowd into noise, creases first; and the sky has none.
    vec2 line = max(crease * (1.0 - smoothstep(10.0, 25.0, depth)), jump) * inside;
    ink = vec4(0.0, 0.0, 0.0, max(line.x, line.y) * darkness * (1.0 - smoothstep(30.0, 120.0, depth)));
}
