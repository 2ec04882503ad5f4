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
	blur := r.useScreen("bilateral", 0)
	for from := range p.maps {
		p.maps[1-from].use()
		bind(sourceUnit, gl.TEXTURE_2D, p.maps[from].texture)
		gl.Uniform2f(blur.at("stride"), float32(1-from)/float32(size.X), float32(from)/float32(size.Y))
		r.cover()
	}
	bind(occlusionUnit, gl.TEXTURE_2D, p.maps[0].texture)
}
