uniform sampler2D colourMap;
uniform float cutoff;

in float depth;
in vec2 textureAt;

#ifdef VSM
out vec2 moments;
#endif

void main() {
#ifdef CUTOUT
    if (texture(colourMap, textureAt).a < cutoff) {
        discard;
    }
#endif
#ifdef VSM
    float warped = warpDepth(depth);
    moments = vec2(warped, warped * warped);
#endif
}
