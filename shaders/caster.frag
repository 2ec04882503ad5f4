in float depth;

#ifdef VSM
out vec2 moments;
#endif

void main() {
#ifdef VSM
    float warped = warpDepth(depth);
    moments = vec2(warped, warped * warped);
#endif
}
