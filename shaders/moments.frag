uniform sampler2D source;
uniform vec2 stride; // one texel along the blur

in vec2 clip;
out vec2 blurred;

// A binomial over nine texels in five taps: each outer tap falls between two, and gets both.
void main() {
    vec2 at = clip * 0.5 + 0.5;
    vec2 near = stride * (1.0 + 28.0 / 84.0);
    vec2 far = stride * (3.0 + 1.0 / 9.0);
    blurred = (70.0 * texture(source, at).rg
             + 84.0 * (texture(source, at - near).rg + texture(source, at + near).rg)
             + 9.0 * (texture(source, at - far).rg + texture(source, at + far).rg)) / 256.0;
}
