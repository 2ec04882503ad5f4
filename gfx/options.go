package gfx

// Options say how frames are drawn. Start from a [Quality]'s.
type Options struct {
	Shadows     Shadows
	ShadowSize  int     // texels along the side of one cascade
	Cascades    int     // 1 to MaxCascades
	ShadowReach float32 // metres from the eye
	WideShadows bool    // PCF weighs 5 x 5 texels rather than 3 x 3

	Scale       float32 // of the scene, against the size that it is shown at; text is always at that size
	Edges       Edges
	SSAO        int // samples; zero is off
	Bloom       bool
	Post        bool // without it there is no bloom, flare, aberration, contour or soft edge
	Gamma       float32
	PixelLight  bool    // light is worked out for each pixel, and not just for each vertex
	SoftSprites bool    // they fade where they cut into the scene
	Reflections bool    // water mirrors the scene as well as the sky, and reads how deep things lie
	Coarseness  float32 // pixels by which a coarse mesh may differ before the fine one is drawn
	SkySize     int     // texels along a side of the skybox
	MirrorSize  int     // and of a mirror's cube map
	MirrorFaces int     // of a mirror's six, how many are drawn anew each frame
	Grass       Grass

	Filter  Filter
	Mipmaps Mipmaps

	FrustumCulling, BackFaceCulling, Transparency bool
	Wireframe, ShowShadowMap                      bool
}

// The limits of some options.
const (
	MaxCascades = 4
	MaxSSAO     = 64
	MinGamma    = 0.01
	MaxGamma    = 10
	MinScale    = 0.25
	MaxScale    = 2
)

const usualGamma = 2.2 // which shaders/film.frag has a fit to

// Shadows is a way to draw them.
type Shadows string

// The ways.
const (
	PCF       Shadows = "pcf" // crisp, from filtered depth comparisons
	VSM       Shadows = "vsm" // soft, from a blurred variance map
	NoShadows Shadows = "off"
)

// Edges is a way to hide their steps.
type Edges string

// The ways.
const (
	Multisampled Edges = "msaa" // four samples a pixel
	Softened     Edges = "soft" // blurred along their length, afterwards
	Stepped      Edges = "off"
)

// Filter is how a texture is read between its texels.
type Filter string

// The filters.
const (
	Nearest  Filter = "nearest"
	Bilinear Filter = "bilinear"
)

// Mipmaps is how a texture is read from far away.
type Mipmaps string

// The ways.
const (
	NoMipmaps     Mipmaps = "off"
	NearestMipmap Mipmaps = "nearest"
	LinearMipmaps Mipmaps = "linear"
)

// Quality is a preset that trades looks for speed.
type Quality string

// The presets.
const (
	Low    Quality = "low"
	Medium Quality = "medium"
	High   Quality = "high"
)

// Options are what the preset means.
func (q Quality) Options() Options {
	o := Options{
		Shadows: PCF, ShadowSize: 2048, Cascades: 2, ShadowReach: 50, WideShadows: true,
		Scale: 1, Edges: Multisampled, SSAO: 8, Bloom: true, Post: true, Gamma: usualGamma, PixelLight: true, SoftSprites: true, Reflections: true,
		Coarseness: 0.7, SkySize: 512, MirrorSize: 256, MirrorFaces: 2, Filter: Bilinear, Mipmaps: LinearMipmaps,
		Grass:          Grass{Density: 220, Full: 8, Reach: 50, Segments: 3},
		FrustumCulling: true, BackFaceCulling: true, Transparency: true,
	}
	switch q {
	case Low:
		o.ShadowSize, o.Cascades, o.ShadowReach, o.WideShadows = 768, 1, 20, false
		o.Edges, o.SSAO, o.Bloom, o.PixelLight, o.SoftSprites, o.Reflections = Softened, 0, false, false, false, false
		o.Coarseness, o.SkySize, o.MirrorSize, o.MirrorFaces, o.Mipmaps = 4.5, 256, 128, 1, NearestMipmap
		o.Grass = Grass{Density: 72, Full: 4, Reach: 24, Segments: 2}
	case High:
		o.Grass = Grass{Density: 320, Full: 11, Reach: 80, Segments: 4}
		o.Cascades, o.ShadowReach, o.SSAO = 3, 110, 16
		o.Coarseness, o.SkySize, o.MirrorFaces = 0.5, 1024, 3
	}
	return o
}
