package mesh

import "image"

// Material is how a whole mesh answers light, over and above what each vertex's Surface says.
// The zero Material adds nothing.
type Material struct {
	Texture *Texture // multiplies the vertices' colours
	Grained bool     // with no texture, the grain of wood and stone does

	Specular     Vec3     // the linear colour of highlights, if there is a Shininess
	Shininess    float32  // the Blinn-Phong exponent; zero leaves highlights to the vertices' gloss
	Emission     Vec3     // linear light that it gives
	EmissionMap  *Texture // multiplies that
	Reflectivity float32  // the share of light that it mirrors
	Mirror       bool     // it mirrors the moving scene, and not only the sky

	Clearness float32 // the share of what is behind it that shows through
	Blended   bool    // the texture's alpha lets that through too
	Cutoff    float32 // where the texture's alpha is below this, there is a hole
	TwoSided  bool

	Flat       bool // light varies so little across its triangles that their corners will do, however broad
	Leafy      bool // its vertices with a Spread are the corners of cards of leaves, which light comes through
	Grassy     bool // it stays still in the wind, and its Sway is the share of it under grass that does not
	Shadowless bool // it casts none
}

// Texture is an sRGB picture that repeats. Its first level is the picture itself; any others are
// its mipmaps, each half the size of the last.
type Texture struct {
	Levels []*image.NRGBA
}
