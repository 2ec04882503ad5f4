package gfx

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
)

const multisamples = 4 // the most that GL 3.3 promises

type sceneSettings struct {
	size         image.Point
	multisampled bool
}

// scenePass draws what the camera sees, in high dynamic range. Alpha holds the fill light less
// the light that is given: SSAO darkens only the one, and only the other blooms.
type scenePass struct {
	fitted[sceneSettings]
	drawn, radiance target // one and the same without multisampling

	depthCopy fitted[image.Point] // a shader may not read what is being drawn to
	depth     target
}

func (p *scenePass) fit(r *Renderer, size image.Point, readsDepth bool) {
	if p.refit(sceneSettings{size, r.Options.Edges == Multisampled}) {
		format := uint32(gl.RGBA16F)
		if r.software && !p.settings.multisampled {
			format = gl.RGBA32F // to halve a float costs a CPU more than the memory does
		}
		p.radiance = p.textureTarget(format, size, gl.NEAREST)
		if p.drawn = p.radiance; p.settings.multisampled {
			p.drawn = p.newTarget(size)
			p.attachStorage(gl.RGBA16F, multisamples, size)
			p.attachStorage(depthFormat, multisamples, size)
		} else {
			p.attachStorage(depthFormat, 0, size)
		}
		r.check(size)
	}
	if p.depthCopy.refit(sizeIf(readsDepth, size)) {
		p.depth = p.depthCopy.textureTarget(depthFormat, size, gl.NEAREST)
		r.check(size)
	}
}

func sizeIf(on bool, size image.Point) image.Point {
	if on {
		return size
	}
	return image.Point{}
}

func (p *scenePass) draw(r *Renderer, camera *view) {
	contoured := r.Options.Post && r.frame.Effects.Contours > 0
	r.water.choose(r, camera)
	readsDepth := contoured || r.Options.SSAO > 0 || r.Options.SoftSprites || r.water.readsDepth(r)
	p.fit(r, camera.size, readsDepth)
	p.drawn.use()
	r.drawSolids(camera)
	if readsDepth {
		p.drawn.copyTo(&p.depth, gl.DEPTH_BUFFER_BIT)
		bind(depthUnit, gl.TEXTURE_2D, p.depth.texture)
	}
	if contoured {
		blend(over)
		r.use("contour", "contour", 0).setFloat("darkness", r.frame.Effects.Contours)
		r.cover()
	}
	r.water.draw(r, &p.drawn)
	r.drawClear(camera, r.Options.SoftSprites)
	r.water.submerge(r)
	r.drawGhosts()
	if p.settings.multisampled {
		p.drawn.copyTo(&p.radiance, gl.COLOR_BUFFER_BIT)
	}
}

// drawSolids begins a view, in the target that is in use.
func (r *Renderer) drawSolids(v *view) {
	r.uniforms.look(v)
	r.lamps.choose(r.frame.Lamps, v)
	r.sprites.gather(r, v)
	r.crowd.gather(v, r.sprites.seen.Ranges)
	if v.mirror == nil && r.scene.settings.multisampled {
		gl.Clear(gl.DEPTH_BUFFER_BIT | gl.COLOR_BUFFER_BIT) // which lets a GPU keep the samples compressed
	} else {
		gl.Clear(gl.DEPTH_BUFFER_BIT) // the sky covers the rest
	}
	gl.Enable(gl.DEPTH_TEST)
	setWires(r.Options.Wireframe)
	for i := range r.flocks.runs(v) { // first, since it may hide much
		r.drawLit(&r.flocks.runs(v)[i], v)
	}
	if v.mirror == nil {
		r.grass.draw(r, v) // first, since it hides much of the ground and is cheaper to shade
	}
	for i := range r.crowd.solid {
		r.drawLit(&r.crowd.solid[i], v)
	}
	r.sprites.drawCubes(r)
	r.water.drawSeas(r)
	setWires(false)
	gl.DepthMask(false)
	r.sky.draw(r) // last, so that only the pixels left over pay for it
	gl.DepthMask(true)
	if v.mirror == nil {
		r.drawOutlines(r.crowd.solid, v)
	}
	gl.Disable(gl.DEPTH_TEST)
}

// drawClear finishes a view, with clear meshes and puffs together from back to front.
func (r *Renderer) drawClear(v *view, soft bool) {
	gl.Enable(gl.DEPTH_TEST)
	gl.DepthMask(false)
	setWires(r.Options.Wireframe)
	for i := range r.crowd.clear {
		r.sprites.drawPuffsUpTo(r, r.crowd.clear[i].puffs, soft)
		if blend(overBySecond); !r.crowd.clear[i].Ghostly {
			r.drawLit(&r.crowd.clear[i], v)
		}
	}
	r.sprites.drawPuffsUpTo(r, len(r.sprites.seen.Ranges), soft)
	blend(added)
	r.sprites.drawGleams(r, soft)
	setWires(false)
	blend(replaced)
	gl.DepthMask(true)
	gl.Disable(gl.DEPTH_TEST)
}

func setWires(on bool) {
	if on {
		gl.PolygonMode(gl.FRONT_AND_BACK, gl.LINE)
	} else {
		gl.PolygonMode(gl.FRONT_AND_BACK, gl.FILL)
	}
}
