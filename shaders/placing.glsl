// Takes a mesh's vertex to where its instance, its bones and the wind put it.
#include "wind.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 colour;  // sRGB, and openness
layout(location = 4) in vec4 surface; // gloss, metal, emission, glow
layout(location = 5) in float sway;
layout(location = 6) in vec4 boneIndices;
layout(location = 7) in vec4 boneWeights;
#ifdef FLIES
#include "flight.glsl"
#else
layout(location = 8) in vec4 placeAndGlow;
layout(location = 9) in vec4 rotation; // w, x, y, z
layout(location = 10) in vec4 scaleAndRim;
layout(location = 11) in vec2 opacityAndFirstBone;

uniform sampler2D bones; // 256 across, of three texels each

vec3 rotate(vec3 v) {
    return v + 2.0 * cross(rotation.yzw, cross(rotation.yzw, v) + rotation.x * v);
}

void place(out vec3 at, out vec3 facing) {
    at = position;
    facing = normal;
#ifdef SKINNED
    mat3x4 skin = mat3x4(0.0);
    for (int i = 0; i < 4; i++) {
        int bone = int(opacityAndFirstBone.y + boneIndices[i]);
        ivec2 first = ivec2(3 * (bone & 255), bone >> 8);
        skin += boneWeights[i] * mat3x4(texelFetch(bones, first, 0), texelFetch(bones, first + ivec2(1, 0), 0), texelFetch(bones, first + ivec2(2, 0), 0));
    }
    at = vec4(at, 1.0) * skin;
    facing = vec4(facing, 0.0) * skin;
#endif
    at = placeAndGlow.xyz + rotate(at * scaleAndRim.xyz);
    facing = normalize(rotate(facing / scaleAndRim.xyz) + 1e-12); // a bone may shrink to nothing
#ifdef SWAYS
    at += sway * blown(at);
#endif
}
#endif
