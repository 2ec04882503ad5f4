package kit

import "tumbler/assets/mesh"

var (
	broadleafHabit = habit{
		leaves: mesh.Colour{0x74, 0xa8, 0x48}, bark: mesh.Colour{0x94, 0x72, 0x56}, patch: barkPatch,
		girth: 1, bole: 0.27, skirt: 0.26, spread: [forks]float32{70, 43, 25}, leader: 0.1, clump: 0.15, clumpShape: vec3{1.05, 0.85, 1.05},
	}
	birchHabit = habit{
		leaves: mesh.Colour{0x9c, 0xbc, 0x50}, bark: chalk, patch: birchPatch,
		girth: 0.85, bole: 0.36, skirt: 0.3, spread: [forks]float32{88, 52, 28}, leader: 0.7, clump: 0.165, clumpShape: vec3{0.92, 1.2, 0.92},
	}
)

func (j job) broadleaf() *mesh.Mesh { return j.grow(broadleafHabit).mesh() }

func (j job) birch() *mesh.Mesh { return j.grow(birchHabit).mesh() }

func (s *skeleton) mesh() *mesh.Mesh {
	type detail struct {
		tubes []tube // for each generation that is drawn
		leafage
		coarseness float32 // of the next, as a share of the height
	}
	return graded("greenwood", []detail{
		{[]tube{{10, 6}, {7, 4}, {5, 3}, {4, 1}}, leafage{orb: orb32, wrapped: 1, heart: 0.76, leaves: 84, length: 0.34}, 0.0018},
		{[]tube{{8, 4}, {5, 2}, {4, 1}, {3, 1}}, leafage{orb: orb20, wrapped: 1, heart: 0.84, leaves: 17, length: 0.46}, 0.007},
		{[]tube{{5, 2}, {3, 1}, {3, 1}}, leafage{orb: orb20, wrapped: 3, heart: 0.98, leaves: 3, length: 0.6}, 0.022},
		{[]tube{{4, 1}, {3, 1}}, leafage{orb: orb32, wrapped: 9, heart: 1.05}, 0.05},
		{[]tube{{3, 1}}, leafage{orb: orb44, wrapped: 27, heart: 1}, 0},
	}, func(m *mesh.Mesh, d detail) float32 {
		for i := range s.boughs {
			if b := &s.boughs[i]; b.generation < len(d.tubes) {
				s.drawBough(m, b, d.tubes[b.generation])
			}
		}
		s.draw(m, d.leafage)
		return d.coarseness * s.y
	})
}

// fir is tiers of drooping boughs, each a ragged cone with sprays laid over it.
func (j job) fir() *mesh.Mesh {
	type detail struct {
		tiers, points, sprays int
		undersides            int // how many tiers have one, from the lowest
		trunk                 tube
		coarseness            float32 // of the next, as a share of the height
	}
	foot, needles := -j.y/2, tintsOf(j.colour(mesh.Colour{0x48, 0x84, 0x58}))
	trunk := skeleton{habit: broadleafHabit, canopy: canopy{job: j}}
	stem := bough{from: vec3{0, foot, 0}, bend: vec3{0, foot + j.y*0.15, 0}, to: vec3{0, foot + j.y*0.3, 0}, radius: j.x * trunkRadius}
	lean := vec3{j.stray(0.03) * j.x, 0, j.stray(0.03) * j.z}
	return graded("greenwood", []detail{
		{8, 18, 44, 8, tube{8, 3}, 0.004}, {8, 14, 0, 8, tube{5, 1}, 0.012}, {6, 10, 0, 2, tube{3, 1}, 0.03}, {5, 5, 0, 0, tube{3, 1}, 0},
	}, func(m *mesh.Mesh, d detail) float32 {
		trunk.drawBough(m, &stem, d.trunk)
		for tier := range d.tiers {
			up := float32(tier) / float32(d.tiers)
			hem, girth := 0.12+0.88*up*(1.12-0.14*up), 1-0.93*up
			peak, phase := min(hem+0.1+1.15/float32(d.tiers)*(1-0.3*up), 1), j.stray(180)
			// on is a share of the way out from the tier's peak.
			on := func(degrees, out, warmth float32) mesh.Vertex {
				way, height := mesh.Round(phase+degrees), peak+(hem-peak)*out
				return mesh.Vertex{
					Position: vec3{way[0] * out * girth * j.x / 2, foot + height*j.y, way[1] * out * girth * j.z / 2}.Add(lean.Mul(height * height)),
					Normal:   unit(vec3{way[0] * out, 0.75, way[1] * out}), UV: needlePatch.at(way.Mul(min(out, 1)).Elem()),
					Colour: needles.at(warmth + 1.25*out - 1.2 + 0.5*up), Openness: uint8(150 + 100*min(out, 1)), Sway: j.y * height * (0.018*height + 0.006*out),
				}
			}
			for i := range d.sprays * (d.tiers + 2 - tier) / (d.tiers + 2) {
				degrees, out := 137.5*float32(i), 0.58*j.vary(0.3)
				stalk, tip := on(degrees, out, 0.35+j.stray(0.25)), on(degrees+j.stray(6), out+0.4, 0).Position
				tip[1] += j.y * 0.022 * j.vary(0.6)
				along := tip.Sub(stalk.Position)
				drawLeaf(m, stalk, along, unit(along.Cross(stalk.Normal)).Mul(0.24*along.Len()), false)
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
}
