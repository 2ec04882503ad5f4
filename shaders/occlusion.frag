// SSAO: how much of the sky above each surface is hidden by what stands near it.
#include "depth.glsl"

uniform int samples;

out vec2 occlusionAndDepth;

const float reach = 0.9; // metres; what stands farther off hides nothing, and so leaves no halo

// Of the steps to two opposite neighbours, the shorter is the one that crosses no edge.
vec3 tangent(vec3 here, vec2 pixel, vec2 stride) {
    vec3 back = here - pointAt(max(pixel - stride, 0.5)), on = pointAt(min(pixel + stride, viewport - 0.5)) - here;
    bool useBack = dot(pixel - stride, stride) > 0.0 && (abs(back.z) < abs(on.z) || dot(pixel + stride - viewport, stride) > 0.0);
    return useBack ? back : on;
}

void main() {
    vec2 pixel = floor(gl_FragCoord.xy) * 2.0 + 0.5;
    vec3 here = pointAt(pixel);
    vec3 normal = normalize(cross(tangent(here, pixel, vec2(0.0, 1.0)), tangent(here, pixel, vec2(1.0, 0.0))) + 1e-15);
    float radius = min(reach / (here.z * spread.y), 0.3) * viewport.y * 0.5; // pixels

    // A spiral, turned differently for each pixel of a 4 x 4 block, which the blur then averages.
    ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
    float turn = float((cell.x * 5 + cell.y * 12 + cell.y / 2 * 2) & 15) / 16.0;
    const mat2 goldenTurn = mat2(-0.7373689, 0.6754903, -0.6754903, -0.7373689);
    vec2 direction = vec2(cos(6.2831853 * turn), sin(6.2831853 * turn));
    float hidden = 0.0;
    for (int i = 0; i < samples; i++) {
        float share = (float(i) + fract(turn * 7.0) + 0.3) / float(samples);
        vec2 other = clamp(floor(pixel + direction * (1.5 + radius * share * share)) + 0.5, vec2(0.5), viewport - 0.5);
        vec3 to = pointAt(other) - here;
        float square = dot(to, to) + 1e-6;
        float rise = (dot(to, normal) - 0.0004 * here.z - 0.012) * inversesqrt(square); // a bevel is too low to count
        hidden += max(rise - 0.1, 0.0) * max(1.0 - square / (reach * reach), 0.0);
        direction = goldenTurn * direction;
    }
    occlusionAndDepth = vec2(min(5.0 * hidden / float(samples), 0.9), here.z);
}
