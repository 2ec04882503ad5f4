package kit

import (
	"math"
	"slices"

	"tumbler/assets/mesh"
)

// boulder is an ellipsoid chipped into facets, under a cushion of moss.
func (j job) boulder() *mesh.Mesh {
	type detail struct {
		corners    int
		cushion    func() *orb // without which the moss is only paint
		coarseness float32     // of the next, as a share of the width
	}
	radii, patches := vec3{j.x / 2, j.y / 2, j.z / 2}, vec3{j.stray(9), j.stray(9), j.stray(9)}
	colour, turn := j.colour(mesh.Colour{0xa8, 0xa4, 0xa0}), j.stray(180)
	mossy := func(way vec3) float32 { return clamped(3 * (way[1] + 1.3*mottle(way.Mul(3.2).Add(patches)) - 0.9)) }
	green := func(way vec3) mesh.Colour {
		return mesh.Colour{0x58, 0x80, 0x3c}.Mixed(mesh.Colour{0x98, 0xb0, 0x50}, clamped(way[1]*mottle(way.Mul(7))*1.3))
	}
	return graded("rock", []detail{{52, orb300, 0.05}, {34, nil, 0}}, func(m *mesh.Mesh, d detail) float32 {
		corners := make([]vec3, d.corners)
		for i := range corners { // an even spiral, so that no facet sags far inside the ellipsoid
			up, on := 1-(2*float32(i)+1)/float32(d.corners), mesh.Round(turn+137.508*float32(i))
			on = on.Mul(float32(math.Sqrt(float64(1 - up*up))))
			corners[i] = unit(vec3{on[0], up, on[1]}.Add(vec3{j.stray(1), j.stray(1), j.stray(1)}.Mul(0.0015 * float32(d.corners)))).Mul(1.06 * j.vary(0.015))
		}
		m.Pen().Hull(corners)
		for i := range m.Vertices {
			v, way := &m.Vertices[i], unit(m.Vertices[i].Position)
			stain := mossy(way)
			if d.cushion != nil {
				stain *= 0.4
			}
			v.Colour = colour.Scaled(0.95+0.08*way[1]+0.14*(mottle(v.Normal.Mul(9))-0.5)).Mixed(green(way), stain)
			v.Position, v.Normal = stretched(v.Position, radii), unit(shrunk(between(v.Normal, way, 0.2), radii))
			v.Openness = uint8(255 * clamped(0.9+0.6*way[1]))
		}
		if m.Project(rockRepeat); d.cushion != nil {
			// It swells out through the facets, and so has a crisp and wandering edge.
			first, cushion := uint32(len(m.Vertices)), d.cushion()
			for _, way := range cushion.points {
				at := stretched(way, radii).Mul(0.945 + 0.133*mossy(way))
				m.Vertices = append(m.Vertices, mesh.Vertex{
					Position: at, Normal: unit(shrunk(way, radii)), UV: vec2{at[0] + at[1], at[2]}.Mul(3), Colour: green(way), Openness: 255,
				})
			}
			for face := range slices.Chunk(cushion.indices, 3) {
				if slices.ContainsFunc(face, func(i uint32) bool { return mossy(cushion.points[i]) > 0 }) {
					m.Indices = append(m.Indices, first+face[0], first+face[1], first+face[2])
				}
			}
		}
		return d.coarseness * max(j.x, j.y, j.z)
	})
}
