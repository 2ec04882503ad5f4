uniform sampler2D depthMap;

in vec2 corner;
flat in vec4 ink;
flat in vec3 shape;
out vec4 radiance;

void main() {
    float cover = max(1.0 - dot(corner, corner), 0.0);
#ifndef ADDITIVE
    // Crossed ripples make a puff lumpy, and they drift with its angle.
    vec2 ripple = abs(fract(corner * 0.8 + corner.yx * vec2(0.35, -0.3) + shape.z * vec2(0.16, 0.23)) * 2.0 - 1.0);
    ripple = ripple * ripple * (3.0 - 2.0 * ripple);
    cover *= 1.0 - 0.55 * ripple.x * ripple.y;
#endif
    cover *= cover;
#ifdef SOFT
    cover *= clamp((depthOf(texelFetch(depthMap, ivec2(gl_FragCoord.xy), 0).r) - shape.x) / shape.y, 0.0, 1.0);
#endif
    radiance = ink * cover;
}
