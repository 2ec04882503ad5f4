uniform sampler2D depthMap;

// Where a pixel's surface is from the eye: right, up and ahead.
vec3 pointAt(vec2 pixel) {
    vec2 at = pixel / viewport;
    return vec3((at * 2.0 - 1.0) * spread, 1.0) * depthOf(textureLod(depthMap, at, 0.0).r);
}
