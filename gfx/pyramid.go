package gfx

import (
	"image"
	"math/bits"

	"github.com/go-gl/gl/v3.3-core/gl"

	"tumbler/shaders"
)

// pyramid blurs the scene widely, by halving it again and again and then doubling it back.
// For bloom it takes only what shines, and sums the levels: a bright core with a long skirt.
type pyramid struct {
	fitted[image.Point]
	bright bool   // it is the bloom
	unit   uint32 // that it leaves its result bound to
	levels []target
}

// bloomLevels makes the blur the same share of the picture at any size.
func bloomLevels(size image.Point) int { return max(bits.Len(uint(size.Y))-4, 4) }

func (r *Renderer) blooms() bool { return r.Options.Post && r.Options.Bloom }

func (p *pyramid) draw(r *Renderer, on bool, levels int) {
	size := r.scene.radiance.size
	if p.refit(sizeIf(on, size)) {
		p.levels = p.levels[:0]
		for range levels {
			size = halved(size)
			p.levels = append(p.levels, p.textureTarget(gl.RGBA16F, size, gl.LINEAR))
		}
		r.check(size)
	}
	if !on {
		return
	}
	r.useScreen("halve", shaders.Bright.If(p.bright))
	r.filter(&r.scene.radiance, &p.levels[0])
	binomial := r.useScreen("binomial", 0)
	binomial.setFloat("ratio", 2)
	for i := 1; i < levels; i++ {
		r.filter(&p.levels[i-1], &p.levels[i])
	}
	if p.bright {
		blend(added)
	}
	binomial.setFloat("ratio", 0.5)
	// The first level is too sharp to be worth its cost, and is only a step on the way down.
	for i := levels - 1; i > 1; i-- {
		r.filter(&p.levels[i], &p.levels[i-1])
	}
	blend(replaced)
	bind(p.unit, gl.TEXTURE_2D, p.levels[1].texture)
}
