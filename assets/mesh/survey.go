package mesh

import (
	"math"
	"slices"
)

// Survey is what must be known of a mesh to choose how to draw it.
type Survey struct {
	Low, High Vec3    // the corners of a box round it; Low is the greater if it has no vertices
	Sway      float32 // the most of any vertex
	MeanArea  float32 // of its triangles
	Glossy    bool    // anywhere
}

// Survey reads every vertex, unless the mesh is shelved.
func (m *Mesh) Survey() Survey {
	if m.shelf != nil {
		return m.shelf.survey
	}
	far := Vec3{1, 1, 1}.Mul(math.MaxFloat32)
	s := Survey{Low: far, High: far.Mul(-1)}
	for i := range m.Vertices {
		v := &m.Vertices[i]
		reach := v.Reach()
		for axis, at := range v.Position {
			s.Low[axis], s.High[axis] = min(s.Low[axis], at-reach), max(s.High[axis], at+reach)
		}
		s.Sway, s.Glossy = max(s.Sway, v.Sway), s.Glossy || v.Surface.Gloss > 0 || v.Surface.Metal > 0
	}
	for corners := range slices.Chunk(m.Indices, 3) {
		a, b, c := m.Vertices[corners[0]].Position, m.Vertices[corners[1]].Position, m.Vertices[corners[2]].Position
		s.MeanArea += b.Sub(a).Cross(c.Sub(a)).Len() / 2 / float32(len(m.Indices)/3)
	}
	return s
}
