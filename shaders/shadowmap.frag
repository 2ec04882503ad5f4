// Shows the shadow map, with what is nearer the sun darker.
uniform sampler2D colourMap;

in vec2 clip;
out vec4 pixel;

void main() {
    float depth = textureLod(colourMap, clip * 0.5 + 0.5, 0.0).r;
#ifdef VSM
    depth = log(depth) / log(warpDepth(1.0)) * 0.5 + 0.5;
#endif
    pixel = vec4(vec3(depth), 1.0);
}
