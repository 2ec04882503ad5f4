package kit

import "tumbler/assets/mesh"

// fir is tiers of drooping boughs, each a ragged cone with fronds laid over it.
func (j job) fir() *mesh.Mesh {
	type detail struct {
		tiers, points, fronds int
		undersides            int // how many tiers have one, from the lowest
		trunk                 tube
		coarseness            float32 // of the next, as a share of the height
	}
	foot, needles := -j.y/2, tintsOf(j.colour(mesh.Colour{0x54, 0x90, 0x60}))
	trunk := skeleton{habit: broadleafHabit, canopy: canopy{job: j}}
	stem := bough{from: vec3{0, foot, 0}, bend: vec3{0, foot + j.y*0.15, 0}, to: vec3{0, foot + j.y*0.3, 0}, radius: j.x * trunkRadius}
	lean := vec3{j.stray(0.03) * j.x, 0, j.stray(0.03) * j.z}
	fir := graded("greenwood", []detail{
		{9, 22, 70, 9, tube{8, 3}, 0.005},
		{9, 18, 10, 6, tube{5, 1}, 0.01},
		{7, 12, 0, 4, tube{3, 1}, 0.03},
		{6, 5, 0, 0, tube{3, 1}, 0},
	}, func(m *mesh.Mesh, d detail) float32 {
		trunk.drawBough(m, &stem, d.trunk)
		for tier := range d.tiers {
			up := float32(tier) / float32(d.tiers)
			hem, girth := 0.09+0.91*up*(1.12-0.14*up), 1-0.93*up
			peak, phase := min(hem+0.1+1.15/float32(d.tiers)*(1-0.3*up), 1), j.stray(180)
			// on is a share of the way out from the tier's peak.
			on := func(degrees, out, warmth float32) mesh.Vertex {
				way, height := mesh.Round(phase+degrees), peak+(hem-peak)*out
				return mesh.Vertex{
					Position: vec3{way[0] * out * girth * j.x / 2, foot + height*j.y, way[1] * out * girth * j.z / 2}.Add(lean.Mul(height * height)),
					Normal:   unit(vec3{way[0] * out, 0.75, way[1] * out}), UV: needlePatch.at(way.Mul(min(out, 1)).Elem()),
					Colour: needles.at(warmth + 1.2*out - 1.05 + 0.5*up), Openness: uint8(200 + 55*min(out, 1)), Sway: j.y * height * (0.018*height + 0.006*out),
				}
			}
			for i := range d.fronds * (d.tiers + 2 - tier) / (d.tiers + 2) {
				degrees, out := 137.5*float32(i), 0.58*j.vary(0.3)
				stalk, tip := on(degrees, out, 0.35+j.stray(0.25)), on(degrees+j.stray(6), out+0.4, 0).Position
				tip[1] += j.y * 0.022 * j.vary(0.6)
				along := tip.Sub(stalk.Position)
				drawFrond(m, stalk, along, unit(along.Cross(stalk.Normal)).Mul(0.2*along.Len()))
			}
			first, points := uint32(len(m.Vertices)), uint32(d.points)
			for i := range d.points {
				notch := float32(i % 2 * (1 - d.points%2)) // an odd number has none
				m.Vertices = append(m.Vertices, on(360*float32(i)/float32(d.points), (1-0.24*notch)*j.vary(0.09), 0))
			}
			under := on(0, 0, -1)
			under.Position[1], under.Normal = foot+j.y*(hem+peak)/2, vec3{0, -1, 0}
			m.Vertices = append(m.Vertices, on(0, 0, up*up), under)
			for i := range points {
				here, next := first+i, first+(i+1)%points
				if m.Indices = append(m.Indices, first+points, next, here); tier < d.undersides {
					m.Indices = append(m.Indices, first+points+1, here, next)
				}
			}
		}
		return d.coarseness * j.y
	})
	plain := fir.Coarse.Coarse
	fir.Material.Leafy, fir.Caster = true, &mesh.Mesh{Vertices: plain.Vertices, Indices: plain.Indices, Coarseness: 0.045}
	return fir
}

// drawFrond starts at its stalk, and faces the way of side x along. Its tip flutters.
func drawFrond(m *mesh.Mesh, stalk mesh.Vertex, along, side vec3) {
	first := uint32(len(m.Vertices))
	for _, on := range [...]vec2{{0, 0}, {1, 0.42}, {0, 1}, {-1, 0.42}} {
		m.Vertices = append(m.Vertices, stalk)
		v := &m.Vertices[len(m.Vertices)-1]
		for axis := range 3 {
			v.Position[axis] += side[axis]*on[0] + along[axis]*on[1]
		}
		v.UV, v.Sway = frondPatch.at(on[0], 2*on[1]-1), stalk.Sway*(1+0.25*on[1])
	}
	m.Indices = append(m.Indices, first, first+1, first+2, first, first+2, first+3)
}
