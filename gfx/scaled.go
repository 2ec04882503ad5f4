package gfx

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// scaledPass holds the developed scene when that is drawn at another size than the output's.
type scaledPass struct {
	fitted[image.Point]
	target target
}

// targetFor is what the scene is developed into, which is the output itself at a scale of 1.
func (p *scaledPass) targetFor(r *Renderer, output *target) *target {
	side := func(pixels int) int { return max(int(float32(pixels)*r.Options.Scale+0.5), 1) }
	size := image.Pt(side(output.size.X), side(output.size.Y))
	if p.refit(sizeIf(size != output.size, size)) {
		p.target = p.textureTarget(gl.RGBA8, size, gl.LINEAR)
		r.check(size)
	}
	if size == output.size {
		return output
	}
	return &p.target
}

// stretch leaves the output in use. It draws rather than blits, since a window may be multisampled.
func (p *scaledPass) stretch(r *Renderer, output *target) {
	output.use()
	r.useScreen("stretch", 0)
	bind(sourceUnit, gl.TEXTURE_2D, p.target.texture)
	r.cover()
}
