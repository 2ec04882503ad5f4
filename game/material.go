package game

import (
	"tumbler/game/source"
)

// MaterialKeys is the material of a body or a prop.
//
// Changes only what it names of a surface. With a texture, a reflection, emission or transparency,
// a body is by default a plain white shape, which `colour` tints.
type MaterialKeys struct {
	// A picture in the level's folder or a [built-in one](looks.md#textures), laid once over each side;
	// a model keeps its own mapping. One
	// that is missing is a magenta chequer, and is named once; one that is corrupt is an error.
	Texture string `toml:"texture" is:"file"`
	// Lays the texture again every so many metres.
	Tile float32 `toml:"tile" range:"0.01 10000"`
	// What the texture's alpha does: `cut` makes holes, and `blend` makes it clear.
	Alpha source.Word `toml:"alpha" oneof:"cut blend"`
	// Of highlights.
	Specular Colour `toml:"specular"`
	// The exponent of highlights; 64 if only `specular` is given.
	Shininess float32 `toml:"shininess" range:"1 2000"`
	// Of the light that it gives. It blooms, but lights nothing.
	Emission Colour `toml:"emission"`
	// The strength of that; 3 if only `emission` is given.
	Brightness float32 `toml:"brightness" range:"0.01 100"`
	// How much it mirrors the sky.
	Reflectivity float32 `toml:"reflectivity" range:"0 1"`
	// True: it mirrors the moving scene too.
	Mirror bool `toml:"mirror"`
	// Less than 1 can be seen through.
	Opacity float32 `toml:"opacity" range:"0.01 1"`
	// True: it casts no shadow, which saves time on what the sun never reaches.
	Shadowless bool `toml:"shadowless"`
}

// Covers tells whether the material is all that there is to see of a surface, so that it wants a
// plain shape beneath.
func (m *MaterialKeys) Covers() bool {
	return m != nil && (m.Texture != "" || m.Mirror || m.Reflectivity > 0 || m.Emission.Set || m.Brightness > 0 || m.Opacity > 0 && m.Opacity < 1)
}
