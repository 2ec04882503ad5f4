package kit

import (
	"iter"
	"math"

	"tumbler/assets/mesh"
)

// This file changes what has been drawn.

// rework changes each vertex of what is drawn.
func rework(p pen, draw func(), change func(v *mesh.Vertex)) {
	first := len(p.Mesh().Vertices)
	draw()
	for i := first; i < len(p.Mesh().Vertices); i++ {
		change(&p.Mesh().Vertices[i])
	}
}

// lit draws something of a height that shines, and reddens towards its foot as firelight does.
func lit(p pen, finish mesh.Finish, height float32, draw func(pen)) {
	first := len(p.Mesh().Vertices)
	draw(p.With(finish))
	drawn, top := p.Mesh().Vertices[first:], float32(-math.MaxFloat32)
	for _, v := range drawn {
		top = max(top, v.Position[1])
	}
	for i := range drawn {
		drawn[i].Colour = drawn[i].Colour.Mixed(mesh.Colour{0xd8, 0x68, 0x28}, 0.8*min((top-drawn[i].Position[1])/height, 1))
	}
}

// darkenFoot takes fill light from where a model meets the floor.
func (j job) darkenFoot(p pen) {
	p.Mesh().Occlude(func(v *mesh.Vertex) float32 { return 0.55 + 0.45*(v.Position[1]+j.y/2)/min(j.y, 2) })
}

// mottle wanders between 0 and 1 over a few metres, for weather and moss.
func mottle(at vec3) float32 {
	wave := func(x, y, z float32) float32 { return mesh.Round(at.Dot(vec3{x, y, z}))[1] }
	return 0.5 + 0.2*wave(41, 23, 17) + 0.18*wave(-29, 67, 53) + 0.12*wave(97, -43, -113)
}

// weather stains what is drawn, in patches.
func weather(p pen, stain mesh.Colour, most float32, draw func()) {
	rework(p, draw, func(v *mesh.Vertex) { v.Colour = v.Colour.Mixed(stain, most*max(2*mottle(v.Position)-1, 0)) })
}

// vaporise turns a share of a vertex to cloud, which gives most of its own light and so has no hard shade.
func vaporise(v *mesh.Vertex, colour mesh.Colour, share float32) {
	v.Normal = v.Normal.Add(vec3{0, 3 * share * share, 0}).Normalize()
	v.Colour, v.Surface.Emission = v.Colour.Mixed(colour, share), uint8(50*share*share)
}

// vertices are all that have been drawn so far.
func vertices(p pen) iter.Seq[*mesh.Vertex] {
	return func(yield func(*mesh.Vertex) bool) {
		for i := range p.Mesh().Vertices {
			if !yield(&p.Mesh().Vertices[i]) {
				return
			}
		}
	}
}
