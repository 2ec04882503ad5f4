package kit

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
)

// tube is how finely a bough is drawn.
type tube struct{ sides, lengths int }

// drawBoughs takes a tube for each generation, and leaves out any later ones.
func (s *skeleton) drawBoughs(m *mesh.Mesh, tubes []tube) {
	vertices, boughs := 0, 1
	for _, t := range tubes {
		vertices, boughs = vertices+boughs*(t.sides*(t.lengths+1)+1), boughs*branching
	}
	m.Vertices, m.Indices = slices.Grow(m.Vertices, 2*vertices), slices.Grow(m.Indices, 6*vertices) // and room for leaves
	for i := range s.boughs {
		if b := &s.boughs[i]; b.generation < len(tubes) {
			s.drawBough(m, b, tubes[b.generation])
		}
	}
}

// drawBough closes a bough's end with a point, which fills the crotch of its fork. A trunk flares into roots.
func (s *skeleton) drawBough(m *mesh.Mesh, b *bough, t tube) {
	const barkRepeat = 22 // radii
	first, sides, across := uint32(len(m.Vertices)), uint32(t.sides), vec3{1, 0, 0.1}
	for ring := range t.lengths + 1 {
		share := float32(ring) / float32(t.lengths)
		along, flare := unit(between(b.bend.Sub(b.from), b.to.Sub(b.bend), share)), float32(0)
		if b.generation == 0 {
			share *= share
			along, flare = upwards, max(1-5*share, 0)
		}
		middle, sway := b.at(share), s.sway*b.swayAt(share)
		if b.generation == 0 && ring == 0 {
			middle[1] -= rootDepth
		}
		side := unit(across.Cross(along))
		across = along.Cross(side)
		down := middle.Sub(b.from).Dot(along) / (barkRepeat * b.radius)
		for i := range t.sides {
			round := float32(i) / float32(t.sides)
			on := mesh.Round(360 * round)
			out := side.Mul(on[0]).Add(across.Mul(on[1]))
			m.Vertices = append(m.Vertices, mesh.Vertex{
				Position: middle.Add(out.Mul(b.girthAt(share) * (1 + flare*(0.1+0.24*float32(i%2))))), Normal: out,
				UV:     s.patch.at(4*mgl32.Abs(round-0.5)-1, down), // mirrored, for no seam
				Colour: s.bark.Mixed(moss, flare*(0.45+0.35*out[2])), Openness: 255, Sway: sway,
			})
			if here, next := first+uint32(ring*t.sides+i), first+uint32(ring*t.sides+(i+1)%t.sides); ring > 0 {
				m.Indices = append(m.Indices, here-sides, next-sides, next, here-sides, next, here)
			}
		}
	}
	if t.lengths > 1 {
		rim, tip := uint32(len(m.Vertices))-sides, m.Vertices[len(m.Vertices)-1]
		tip.Normal = unit(b.to.Sub(b.bend))
		tip.Position = b.to.Add(tip.Normal.Mul(b.radius))
		m.Vertices = append(m.Vertices, tip)
		for i := range sides {
			m.Indices = append(m.Indices, rim+i, rim+(i+1)%sides, rim+sides)
		}
	}
}
