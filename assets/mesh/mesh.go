// Package mesh is triangle data, and a pen that draws solids into it.
package mesh

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Vec2 is mathgl's.
type Vec2 = mgl32.Vec2

// Vec3 is mathgl's.
type Vec3 = mgl32.Vec3

// Vertex is laid out as the GPU reads it.
type Vertex struct {
	Position Vec3
	Normal   Vec3
	UV       Vec2 // on its texture, from the top left
	Colour   Colour
	Openness uint8 // how much of the fill light reaches it
	Surface  Surface
	Sway     float32  // metres that a fresh breeze moves it
	Spread   [2]int16 // in a Leafy mesh, millimetres that it moves right and up as it is seen
}

// Reach is the metres by which its Spread moves it.
func (v *Vertex) Reach() float32 {
	return Vec2{float32(v.Spread[0]), float32(v.Spread[1])}.Len() / 1000
}

// Colour is sRGB.
type Colour [3]uint8

// Surface is how a vertex answers light. Each is a share of 255.
type Surface struct {
	Gloss    uint8
	Metal    uint8 // how much it mirrors the sky instead of scattering light
	Emission uint8 // light that it always gives
	Glow     uint8 // light that it gives as its instance glows
}

// Mesh is indexed triangles, wound anticlockwise.
type Mesh struct {
	Vertices   []Vertex
	Indices    []uint32
	Influences []Influence // one for each vertex, or none if no bone moves the mesh
	Material   Material

	// Coarse stands in for the mesh from afar, if there is one. It is wrong by Coarseness metres.
	// It may have a coarser one in turn. All are drawn with the first's Material.
	Coarse     *Mesh
	Coarseness float32

	// Caster, if there is one, stands in for them all in a shadow map too coarse to show its own Coarseness.
	// No texture cuts holes in it, which makes it far cheaper than cut-outs.
	Caster *Mesh

	shelf *shelf // if its own triangles are shelved
}

// Influence is the bones that move a vertex. The weights add up to 1.
type Influence struct {
	Bones   [4]uint16
	Weights [4]float32
}

// Scaled brightens or darkens a colour.
func (c Colour) Scaled(by float32) Colour {
	for i, v := range c {
		c[i] = uint8(mgl32.Clamp(float32(v)*by, 0, 255))
	}
	return c
}

// Mixed blends towards another colour.
func (c Colour) Mixed(with Colour, share float32) Colour {
	for i, v := range c {
		c[i] = uint8(float32(v) + (float32(with[i])-float32(v))*share)
	}
	return c
}

// Trim gives back the spare room of a finished mesh, and of those that stand in for it.
func (m *Mesh) Trim() {
	if m != nil {
		m.Vertices, m.Indices = slices.Clone(m.Vertices), slices.Clone(m.Indices)
		m.Coarse.Trim()
		m.Caster.Trim()
	}
}

// Occlude scales the openness of every vertex by a function of it, from 0 to 1.
func (m *Mesh) Occlude(openness func(v *Vertex) float32) {
	for i := range m.Vertices {
		v := &m.Vertices[i]
		v.Openness = uint8(float32(v.Openness) * mgl32.Clamp(openness(v), 0, 1))
	}
}

// Loosen lets the wind move every vertex, by a function of where it is.
func (m *Mesh) Loosen(sway func(at Vec3) float32) {
	for i := range m.Vertices {
		m.Vertices[i].Sway = max(sway(m.Vertices[i].Position), 0)
	}
}
