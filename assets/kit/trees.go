package kit

import "tumbler/assets/mesh"

var (
	broadleafHabit = habit{
		leaves: mesh.Colour{0x74, 0xa0, 0x4c}, bark: mesh.Colour{0xa4, 0x84, 0x68}, patch: barkPatch,
		girth: 1, bole: 0.27, skirt: 0.26, spread: [forks]float32{64, 41, 23, 12}, leader: 0.15, clump: 0.1,
	}
	birchHabit = habit{
		leaves: mesh.Colour{0x9c, 0xbc, 0x50}, bark: chalk, patch: birchPatch,
		girth: 0.85, bole: 0.36, skirt: 0.3, spread: [forks]float32{84, 52, 30, 17}, leader: 0.6, clump: 0.125,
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
	caster := new(mesh.Mesh)
	s.drawBoughs(caster, []tube{{4, 1}, {3, 1}})
	return s.leafy(graded("greenwood", []detail{
		{[]tube{{10, 6}, {7, 4}, {5, 3}, {4, 2}, {3, 1}}, leafage{sprigPatch, 4, 1, 0.62}, 0.0018},
		{[]tube{{8, 4}, {5, 2}, {4, 1}, {3, 1}}, leafage{bunchPatch, 1, 1, 0.95}, 0.008},
		{[]tube{{5, 2}, {3, 1}, {3, 1}}, leafage{massPatch, 1, 3, 1.45}, 0.035},
		{[]tube{{3, 1}, {3, 1}}, leafage{massPatch, 1, 9, 2.25}, 0},
	}, func(m *mesh.Mesh, d detail) float32 {
		s.drawBoughs(m, d.tubes)
		s.draw(m, d.leafage)
		return d.coarseness * s.y
	}), caster)
}
