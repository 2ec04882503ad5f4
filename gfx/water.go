package gfx

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"tumbler/shaders"
)

// Water is an upright box of it. It casts no shadow, and mirrors show only a sea.
type Water struct {
	Surface  vec3       // the middle of that
	Rotation mgl32.Quat // about Y
	Size     vec3
	Colour   vec3
	Open     bool // it is a sea: nothing shows through it, and it takes no shadows
	Rings    []Ring
}

// Ring is a ripple that spreads on water.
type Ring struct {
	X, Z, Radius float32
	Strength     float32 // up to 1
}

// Over tells whether a point is within its banks, at any height.
func (w *Water) Over(point vec3) bool {
	at := w.Rotation.Conjugate().Rotate(point.Sub(w.Surface))
	return mgl32.Abs(at[0]) <= w.Size[0]/2 && mgl32.Abs(at[2]) <= w.Size[2]/2
}

// Holds tells whether a point is in it.
func (w *Water) Holds(point vec3) bool {
	depth := w.Surface[1] - point[1]
	return depth > 0 && depth < w.Size[1] && w.Over(point)
}

// waterPass draws water over the solids and under all that is clear.
type waterPass struct {
	fitted[image.Point]
	solids target // a copy, for it to mirror
	rings  stream[Ring]

	pools  []*Water // in view, the farthest surface first
	around *Water   // the eye, or nil
}

func (p *waterPass) choose(r *Renderer, camera *view) {
	p.pools, p.around = p.pools[:0], nil
	for i := range r.frame.Waters {
		switch w := &r.frame.Waters[i]; {
		case w.Open:
		case w.Holds(camera.eye):
			p.around = w
		case camera.frustum.SeesBall(&w.Surface, vec3{w.Size[0] / 2, w.Size[1], w.Size[2] / 2}.Len()):
			p.pools = append(p.pools, w)
		}
	}
	slices.SortStableFunc(p.pools, func(a, b *Water) int {
		return cmp.Compare(mgl32.Abs(b.Surface[1]-camera.eye[1]), mgl32.Abs(a.Surface[1]-camera.eye[1]))
	})
	if p.refit(sizeIf(r.Options.Reflections && len(r.frame.Waters) > 0, camera.size)) {
		p.solids = p.textureTarget(gl.RGBA16F, camera.size, gl.LINEAR)
		r.check(camera.size)
	}
}

func (p *waterPass) readsDepth(r *Renderer) bool {
	return p.around != nil || r.Options.Reflections && len(p.pools) > 0
}

// drawSeas is for among the solids, so that the sky behind is spared.
func (p *waterPass) drawSeas(r *Renderer) {
	for i := range r.frame.Waters {
		if w := &r.frame.Waters[i]; w.Open {
			r.useWater(w, "water", "water", r.lighting()&shaders.Fog)
			r.drawArrays(gl.TRIANGLES, 6, 1)
		}
	}
}

func (p *waterPass) draw(r *Renderer, scene *target) {
	const boxVertices, ringVertices = 30, 50 // as the shaders have
	features := r.shadow.features | r.lighting()&shaders.Fog | shaders.Clear | shaders.OneTap.If(!r.Options.WideShadows)
	if r.Options.Reflections && len(p.pools) > 0 {
		features |= shaders.Reflects | shaders.Clouds.If(!r.frame.Sky.Bare)
		scene.copyTo(&p.solids, gl.COLOR_BUFFER_BIT)
		bind(sourceUnit, gl.TEXTURE_2D, p.solids.texture)
	}
	gl.Enable(gl.DEPTH_TEST)
	gl.DepthMask(false)
	for _, w := range p.pools {
		blend(overBySecond)
		gl.Enable(gl.CULL_FACE)
		r.useWater(w, "water", "water", features)
		r.drawArrays(gl.TRIANGLES, boxVertices, 1)
		gl.Disable(gl.CULL_FACE)
		blend(over)
		r.useWater(w, "ring", "ring", r.shadow.features)
		p.rings.draw(r, variant{"ring", "ring", r.shadow.features}, w.Rings, gl.TRIANGLE_STRIP, ringVertices)
	}
	gl.DepthMask(true)
	gl.Disable(gl.DEPTH_TEST)
	blend(replaced)
}

// submerge tints all that has been drawn, if the eye is under water.
func (p *waterPass) submerge(r *Renderer) {
	if p.around != nil {
		blend(overBySecond)
		r.useWater(p.around, "sky", "submerged", 0)
		r.cover()
		blend(replaced)
	}
}

func (r *Renderer) useWater(w *Water, vertex, fragment string, features shaders.Features) {
	const silt, dye = 0.07, 0.55 // what a metre takes of every colour, and of one that the water lacks
	p, across := r.use(vertex, fragment, features), w.Rotation.Rotate(vec3{1, 0, 0})
	hue := w.Colour.Mul(1 / max(w.Colour[0], w.Colour[1], w.Colour[2], 1e-3))
	p.setVec3("water.middle", w.Surface)
	p.setVec3("water.reach", vec3{w.Size[0] / 2, w.Size[1], w.Size[2] / 2})
	gl.Uniform2f(p.at("water.across"), across[0], across[2])
	p.setVec3("water.colour", w.Colour)
	p.setVec3("water.murk", vec3{1, 1, 1}.Mul(silt+dye).Sub(hue.Mul(dye)))
	r.noVertices.use()
}
