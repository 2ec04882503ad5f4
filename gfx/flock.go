package gfx

import "tumbler/gfx/sight"

// However a flock crowds round the eye, each of its meshes but the coarsest draws only so many
// triangles, over the Coarseness option.
const flockTriangles = 48_000

// flockPass draws flocks. They are ranked and sent once a frame, as the camera sees them, and each
// level of detail is then one draw of a stretch of the ranks.
type flockPass struct {
	ranks  []sight.Ranks // by flock
	buffer uint32

	leaders []member // one stands for all of each flock
	seen    []run    // by the camera
	whole   []run    // every flier, for the sun and the mirrors
}

func (p *flockPass) muster(r *Renderer, camera *view) {
	p.leaders, p.seen, p.whole = p.leaders[:0], p.seen[:0], p.whole[:0]
	flocks, total := r.frame.Flocks, 0
	for i := range flocks {
		total += len(flocks[i].Fliers)
	}
	reserve[sight.Flier](p.buffer, total)
	p.ranks = append(p.ranks, make([]sight.Ranks, max(len(flocks)-len(p.ranks), 0))...)
	first := 0
	for i := range flocks {
		flock, ranks := &flocks[i], &p.ranks[i]
		m := r.stock.model(flock.Mesh)
		radius := max(m.bounds.Low.Len(), m.bounds.High.Len()) + m.sway
		ranks.Form(flock.Fliers, flock.SecondsAgo, radius, &camera.frustum, camera.eye)
		fill(p.buffer, first, ranks.Fliers)
		p.leaders = append(p.leaders, member{Instance: &flier, model: m})
		p.divide(r, camera, &p.leaders[i], ranks, first)
		first += len(flock.Fliers)
		r.Stats.Flocks.Drawn += ranks.Seen()
		r.Stats.Flocks.Culled += len(flock.Fliers) - ranks.Seen()
	}
}

// divide gives each level of detail the fliers that are too near for the next, and gives the whole
// flock to the first that can afford it.
func (p *flockPass) divide(r *Renderer, camera *view, leader *member, ranks *sight.Ranks, first int) {
	m, from, whole := leader.model, 0, len(ranks.Fliers)
	for i := range m.levels {
		detail, to, affordable := &m.levels[i], ranks.Seen(), len(ranks.Fliers)
		some := run{
			member: leader, shape: m.shape(detail, m.Material.TwoSided), bounds: sight.Around(camera.eye, farPlane),
			flies: true, specks: i > 0 || !r.Options.PixelLight,
		}
		if detail.Coarse != nil {
			affordable = int(flockTriangles / r.Options.Coarseness * 3 / float32(some.shape.indices))
			to = max(min(ranks.Within(detail.Coarseness/camera.slackPerMetre), from+affordable), from)
		}
		if some.first, some.count = first, whole; whole > 0 && whole <= affordable {
			p.whole, whole = append(p.whole, some), 0
		}
		if some.first, some.count = first+from, to-from; some.count > 0 {
			p.seen = append(p.seen, some)
		}
		from = to
	}
}

// flier is what all of them have in common.
var flier = Instance{Rim: 1}

// runs are those of the camera, or of a mirror.
func (p *flockPass) runs(v *view) []run {
	if v.mirror != nil {
		return p.whole
	}
	return p.seen
}
