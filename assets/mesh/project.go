package mesh

import "github.com/go-gl/mathgl/mgl32"

// Project lays a texture on each triangle from the side that it most faces, upright and never
// mirrored. One repeat is centred on the origin, and spans a size.
func (m *Mesh) Project(size Vec3) {
	if m.Coarse != nil {
		m.Coarse.Project(size)
	}
	type use struct {
		vertex uint32
		side   int
	}
	// The way across a picture, and the way down it, as seen from +X, -X, +Y, -Y, +Z and -Z.
	sides := [...][2]Vec3{
		{{0, 0, -1}, {0, -1, 0}},
		{{0, 0, 1}, {0, -1, 0}},
		{{1, 0, 0}, {0, 0, 1}},
		{{1, 0, 0}, {0, 0, -1}},
		{{1, 0, 0}, {0, -1, 0}},
		{{-1, 0, 0}, {0, -1, 0}},
	}
	old, made := m.Vertices, map[use]uint32{}
	m.Vertices = nil
	for i := 0; i < len(m.Indices); i += 3 {
		corners := m.Indices[i : i+3]
		facing, axis := old[corners[0]].Normal.Add(old[corners[1]].Normal).Add(old[corners[2]].Normal), 0
		for k := range facing {
			if mgl32.Abs(facing[k]) > mgl32.Abs(facing[axis]) {
				axis = k
			}
		}
		side := 2 * axis
		if facing[axis] < 0 {
			side++
		}
		for k, corner := range corners {
			index, known := made[use{corner, side}]
			if !known {
				v := old[corner]
				for n, way := range sides[side] {
					v.UV[n] = 0.5 + v.Position.Dot(way)/max(mgl32.Abs(size.Dot(way)), 1e-3)
				}
				index, m.Vertices = uint32(len(m.Vertices)), append(m.Vertices, v)
				made[use{corner, side}] = index
			}
			corners[k] = index
		}
	}
}
