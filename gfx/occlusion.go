package gfx

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// occlusionPass is SSAO, at half the picture's size. Each texel also has its depth, so that
// neither the blur nor the film spreads it over an edge.
type occlusionPass struct {
	fitted[image.Point]
	maps [2]target
}

func (p *occlusionPass) draw(r *Renderer) {
	size := halved(r.scene.radiance.size)
	if p.refit(sizeIf(r.Options.SSAO > 0, size)) {
		for i := range p.maps {
			p.maps[i] = p.textureTarget(gl.RG32F, size, gl.NEAREST)
		}
		r.check(size)
	}
	if r.Options.SSAO == 0 {
		return
	}
	p.maps[0].use()
	gl.Uniform1i(r.useScreen("occlusion", 0).at("samples"), int32(r.Options.SSAO))
	r.cover()
	r.smear(&p.maps, "bilateral", 1)
	bind(occlusionUnit, gl.TEXTURE_2D, p.maps[0].texture)
}
