package gfx

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
	"tumbler/gfx/sight"
)

// placing is an instance as shaders/placing.glsl reads it.
type placing struct {
	position           vec3
	glow               float32
	rotation           mgl32.Quat
	scale              vec3
	rim                float32
	opacity, firstBone float32
}

const placingLocation = 8 // the first of its four

// member is an instance, with what every view needs to know of it.
type member struct {
	*Instance
	model   *model
	placing placing
	bounds  sight.Box
	posed   bool
	clear   bool
	run     int // in the view that is being gathered
}

// run is instances that are drawn at once.
type run struct {
	*member      // the first, which the rest are like
	shape        *shape
	first, count int // in the crowd's placings
	bounds       sight.Box
	puffs        int  // how many lie behind a clear run
	flies        bool // it is of a flock, and counts in its fliers
	specks       bool // those are lit roughly
}

// crowd is a frame's instances. It sorts them into draws, for each view in turn.
type crowd struct {
	members []member
	bones   []mesh.Affine

	solidOrder, clearOrder sight.Order
	runs                   []run
	solid, clear           []run // of those: the nearest first, and the farthest first
	placings               []placing

	placingBuffer, boneTexture uint32

	// All shapes share these. Mesa lays a vertex array out anew at its fifth change, and llvmpipe then
	// compiles the vertex shader again: with an array for each shape, play would stutter.
	inputs inputs
}

func newCrowd(o *objects) crowd {
	c := crowd{placingBuffer: o.buffer(), boneTexture: o.texture(gl.TEXTURE_2D), inputs: newInputs(o, 0b1111<<placingLocation)}
	setFilter(gl.TEXTURE_2D, gl.NEAREST)
	return c
}

func (c *crowd) muster(r *Renderer) {
	clear(c.members) // as Frame.Clear does
	c.members, c.bones = c.members[:0], c.bones[:0]
	breeze := breezeOf(r.frame).Len()
	var m *model
	for i := range r.frame.Instances {
		in := &r.frame.Instances[i]
		if in.Mesh.Empty() {
			continue
		}
		if m == nil || m.Mesh != in.Mesh {
			m = r.stock.model(in.Mesh)
		}
		opacity := (1 - in.Clearness) * (1 - m.Material.Clearness)
		c.members = append(c.members, member{
			Instance: in, model: m, bounds: m.bounds,
			placing: placing{in.Position, in.Glow, in.Rotation, cmp.Or(in.Scale, vec3{1, 1, 1}), in.Rim, opacity, float32(len(c.bones))},
			posed:   len(m.boneBounds) > 0 && len(in.Bones) >= len(m.boneBounds),
			clear:   in.Ghostly || r.Options.Transparency && (opacity < 1 || m.Material.Blended),
		})
		added := &c.members[len(c.members)-1]
		if added.posed {
			c.bones, added.bounds = append(c.bones, in.Bones[:len(m.boneBounds)]...), m.posedBounds(in.Bones)
		}
		toWorld := added.placing.toWorld()
		if added.bounds = added.bounds.Moved(&toWorld); m.sway > 0 {
			added.bounds = added.bounds.Grown(m.sway * breeze)
		}
	}
	if len(c.bones) > 0 {
		c.sendBones()
	}
}

// sendBones fills a texture whose height is a power of two. With any other, or with a buffer
// texture, llvmpipe compiles the skinning shaders again in the course of play.
func (c *crowd) sendBones() {
	const bonesAcross = 256 // as shaders/placing.glsl has
	height := 1 << bits.Len(uint(len(c.bones)-1)/bonesAcross)
	c.bones = slices.Grow(c.bones, height*bonesAcross-len(c.bones))[:height*bonesAcross] // no shader reads the padding
	bind(bonesUnit, gl.TEXTURE_2D, c.boneTexture)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, 3*bonesAcross, int32(height), 0, gl.RGBA, gl.FLOAT, gl.Ptr(&c.bones[0][0][0]))
}

func (p *placing) toWorld() (a mesh.Affine) {
	turn := p.rotation.Mat4()
	for row := range a {
		a[row] = mgl32.Vec4{turn[row] * p.scale[0], turn[4+row] * p.scale[1], turn[8+row] * p.scale[2], p.position[row]}
	}
	return a
}

// gather sorts what a view sees into runs, and sends their placings. Clear runs are broken
// wherever a puff lies between two things; the puffs' ranges are given from the farthest.
func (c *crowd) gather(v *view, puffRanges []float32) {
	c.cull(v)
	clear(c.runs)
	c.runs = c.runs[:0]
	// Solid things go roughly from front to back, so that what is hidden is not shaded.
	solids, clears := c.solidOrder.NearestFirst(), c.clearOrder.NearestFirst()
	for _, place := range solids {
		m := &c.members[place.Index]
		s := m.shapeFor(v)
		if s.run == 0 || !c.runs[s.run-1].takes(m, s) {
			c.runs = append(c.runs, run{member: m, shape: s, bounds: m.bounds})
			s.run = len(c.runs)
		}
		c.join(m, s.run-1)
	}
	solidRuns, puffs := len(c.runs), 0
	for _, place := range slices.Backward(clears) {
		m := &c.members[place.Index]
		for puffs < len(puffRanges) && puffRanges[puffs] > place.Distance {
			puffs++
		}
		if s, last := m.shapeFor(v), len(c.runs)-1; last < solidRuns || c.runs[last].puffs != puffs || !c.runs[last].takes(m, s) {
			c.runs = append(c.runs, run{member: m, shape: s, bounds: m.bounds, puffs: puffs})
		}
		c.join(m, len(c.runs)-1)
	}
	c.solid, c.clear = c.runs[:solidRuns], c.runs[solidRuns:]

	next := 0
	for i := range c.runs {
		r := &c.runs[i]
		next += r.count
		r.first, r.count, r.shape.run = next-r.count, 0, 0
	}
	c.placings = slices.Grow(c.placings[:0], next)[:next]
	for _, place := range solids {
		c.place(&c.members[place.Index])
	}
	for _, place := range slices.Backward(clears) {
		c.place(&c.members[place.Index])
	}
	upload(gl.ARRAY_BUFFER, c.placingBuffer, c.placings, gl.STREAM_DRAW)
}

func (c *crowd) cull(v *view) {
	const faintest = 0.5 // the least opacity that casts a shadow
	c.solidOrder.Clear()
	c.clearOrder.Clear()
	for i := range c.members {
		switch m := &c.members[i]; {
		case m.Instance == v.mirror, m.Unseen && !v.casting && v.mirror == nil, v.casting && m.clear && m.placing.opacity < faintest:
			continue
		case m.Ghostly && (v.casting && m.Hue == (vec3{}) || v.mirror != nil), v.casting && m.model.Material.Shadowless:
			continue
		case !v.frustum.SeesBox(&m.bounds):
			v.tally.Culled++
			continue
		case v.casting:
			c.solidOrder.Add(i, 0)
		case m.clear:
			c.clearOrder.Add(i, m.bounds.Centre().Sub(v.eye).Len())
		default: // by its far side, so that a wall comes after what hangs on it
			c.solidOrder.Add(i, m.bounds.Centre().Sub(v.eye).Len()+m.bounds.High.Sub(m.bounds.Low).Len()/2)
		}
		v.tally.Drawn++
	}
}

func (m *member) shapeFor(v *view) *shape {
	const nearestLeaves = 3 // metres
	detail := &m.model.levels[0]
	if caster := &m.model.caster; v.casting && caster.Mesh != nil && caster.Coarseness*m.placing.scale[1] <= v.slack {
		return m.model.shape(caster, false)
	}
	if len(m.model.levels) > 1 && !m.Outlined {
		distance := m.bounds.Distance(v.eye)
		if m.model.Material.Leafy { // whose bounds are mostly air
			distance = max(distance, nearestLeaves)
		}
		detail = m.model.within(max(v.slack, v.slackPerMetre*distance) / m.placing.scale[1])
	}
	return m.model.shape(detail, m.clear && !m.Ghostly || m.model.Material.TwoSided)
}

// takes tells whether a member can be drawn with the run. Each mirror has a map of its own.
func (r *run) takes(m *member, s *shape) bool {
	return r.shape == s && r.posed == m.posed && r.Outlined == m.Outlined && r.Menacing == m.Menacing && r.Ghostly == m.Ghostly && r.Hue == m.Hue &&
		(r.Rim > 0) == (m.Rim > 0) && !m.model.Material.Mirror
}

func (c *crowd) join(m *member, run int) {
	m.run = run
	c.runs[run].count++
	c.runs[run].bounds.Include(m.bounds)
}

func (c *crowd) place(m *member) {
	r := &c.runs[m.run]
	c.placings[r.first+r.count] = m.placing
	r.count++
}
