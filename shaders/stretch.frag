uniform sampler2D source;

in vec2 clip;
out vec4 pixel;

void main() {
    pixel = textureLod(source, clip * 0.5 + 0.5, 0.0);
}
