package gfx

import (
	"fmt"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// scenePass draws the lit meshes and the sky, in high dynamic range.
type scenePass struct {
	lit, outline, grain uint32
	samples             int32

	sized           objects // what follows, which is made anew for each size
	width, height   int32
	drawn, resolved uint32 // framebuffers; one and the same without multisampling
	radiance        uint32
}

func newScenePass(o *objects, shadows Shadows, p preset) scenePass {
	definition := map[Shadows]string{PCF: fmt.Sprint("PCF ", p.shadowTaps), VSM: "VSM", NoShadows: "UNSHADOWED"}[shadows]
	var mostSamples int32
	gl.GetIntegerv(gl.MAX_SAMPLES, &mostSamples)
	return scenePass{
		lit: o.program("mesh.vert", "lit.frag", definition), outline: o.program("mesh.vert", "outline.frag", "OUTLINE"),
		grain: newGrain(o), samples: min(p.samples, mostSamples),
	}
}

func (p *scenePass) resize(width, height int32) error {
	if width == p.width && height == p.height {
		return p.sized.err
	}
	p.sized.free()
	p.sized, p.width, p.height = objects{}, width, height
	o := &p.sized
	p.resolved = o.framebuffer()
	p.drawn, p.radiance = p.resolved, o.attachTexture(gl.COLOR_ATTACHMENT0, gl.RGBA16F, width, height)
	if p.samples > 0 {
		p.drawn = o.framebuffer()
		o.attachStorage(gl.COLOR_ATTACHMENT0, gl.RGBA16F, p.samples, width, height)
	}
	o.attachStorage(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24, p.samples, width, height)
	o.checkFramebuffer(width, height)
	return o.err
}

func (p *scenePass) draw(r *Renderer) {
	gl.BindFramebuffer(gl.FRAMEBUFFER, p.drawn)
	gl.Viewport(0, 0, p.width, p.height)
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	gl.Enable(gl.DEPTH_TEST)
	gl.UseProgram(p.lit)
	r.batches.drawAll()
	r.sky.draw(r) // last, so that only the pixels left over pay for it

	// An outline is the swollen mesh, with the mesh itself drawn again over it.
	gl.DepthMask(false)
	gl.UseProgram(p.outline)
	r.batches.drawOutlined()
	gl.UseProgram(p.lit)
	r.batches.drawOutlined()
	gl.DepthMask(true)
	gl.Disable(gl.DEPTH_TEST)

	if p.drawn != p.resolved {
		gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, p.resolved)
		gl.BlitFramebuffer(0, 0, p.width, p.height, 0, 0, p.width, p.height, gl.COLOR_BUFFER_BIT, gl.NEAREST)
	}
}
