package gfx

import "github.com/go-gl/gl/v3.3-core/gl"

const blurs = 2 // of the variance map, each across and then down

// shadowPass draws the casters as the sun sees them.
type shadowPass struct {
	mode         Shadows
	size         int32
	caster, blur uint32
	stride       int32
	// PCF has only the first. VSM blurs from the first to the second and back.
	framebuffers, maps [2]uint32
	farthest           [4]float32 // the moments of nothing
}

func newShadowPass(o *objects, mode Shadows, size int32) shadowPass {
	p := shadowPass{mode: mode, size: size, farthest: [4]float32{1.1e13, 1.21e26}}
	switch mode {
	case PCF:
		p.caster = o.program("mesh.vert", "caster.frag", "CASTER")
		p.framebuffers[0] = o.framebuffer()
		p.maps[0] = o.attachTexture(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24, size, size)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE)
		gl.DrawBuffer(gl.NONE)
		gl.ReadBuffer(gl.NONE)
		o.checkFramebuffer(size, size)
	case VSM:
		p.size /= 2 // the blur hides the larger texels
		p.caster = o.program("mesh.vert", "caster.frag", "CASTER", "VSM")
		p.blur = o.program("screen.vert", "blur.frag")
		p.stride = uniform(p.blur, "stride")
		for i := range p.maps {
			p.framebuffers[i] = o.framebuffer()
			if p.maps[i] = o.attachTexture(gl.COLOR_ATTACHMENT0, gl.RG32F, p.size, p.size); i == 0 {
				o.attachStorage(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24, 0, p.size, p.size)
			}
			o.checkFramebuffer(p.size, p.size)
		}
	}
	return p
}

func (p *shadowPass) draw(r *Renderer) {
	if p.mode == NoShadows {
		return
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, p.framebuffers[0])
	gl.Viewport(0, 0, p.size, p.size)
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	if p.mode == VSM {
		gl.ClearBufferfv(gl.COLOR, 0, &p.farthest[0])
	}
	gl.Enable(gl.DEPTH_TEST)
	gl.Enable(gl.DEPTH_CLAMP) // what lies nearer the sun than the map begins still casts
	gl.UseProgram(p.caster)
	r.batches.drawAll()
	gl.Disable(gl.DEPTH_CLAMP)
	gl.Disable(gl.DEPTH_TEST)

	if p.mode == VSM {
		gl.UseProgram(p.blur)
		for step := range 2 * blurs {
			from := step % 2
			gl.BindFramebuffer(gl.FRAMEBUFFER, p.framebuffers[1-from])
			bind(sourceUnit, gl.TEXTURE_2D, p.maps[from])
			gl.Uniform2f(p.stride, float32(1-from)/float32(p.size), float32(from)/float32(p.size))
			r.drawScreen()
		}
	}
	bind(shadowUnit, gl.TEXTURE_2D, p.maps[0])
}
