// Inks where the surface jumps away, or where its normal turns sharply.
#include "depth.glsl"

uniform float darkness;

out vec4 ink;

// The normals on either side of a pixel turn by the same angle as the steps to its neighbours.
float turn(vec3 before, vec3 here, vec3 after) {
    return 1.0 - smoothstep(0.72, 0.88, dot(normalize(here - before), normalize(after - here)));
}

float lineAcross(vec3 here, vec2 stride) {
    vec3 before = pointAt(gl_FragCoord.xy - stride), after = pointAt(gl_FragCoord.xy + stride);
    // A crease is still one from farther off, as the groove between two tiles is not.
    vec2 wide = stride * ceil(max(0.1 / (here.z * spread.y) * viewport.y / length(stride), 3.0));
    float crease = turn(before, here, after) * step(0.01, turn(pointAt(gl_FragCoord.xy - wide), here, pointAt(gl_FragCoord.xy + wide)));
    // The inverse of depth changes evenly over a plane, however steeply that is seen.
    float jump = smoothstep(0.015, 0.04, 2.0 - here.z / before.z - here.z / after.z);
    return max(crease * (1.0 - smoothstep(10.0, 25.0, here.z)), jump);
}

void main() {
    vec3 here = pointAt(gl_FragCoord.xy);
    float width = ceil(viewport.y / 800.0);
    vec2 inside = step(width, min(gl_FragCoord.xy, viewport - gl_FragCoord.xy));
    float line = max(lineAcross(here, vec2(width, 0.0)) * inside.x, lineAcross(here, vec2(0.0, width)) * inside.y);
    // Far lines would crowd into noise, creases first; and the sky has none.
    ink = vec4(0.0, 0.0, 0.0, line * darkness * (1.0 - smoothstep(30.0, 120.0, here.z)));
}
