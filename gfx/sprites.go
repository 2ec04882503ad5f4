package gfx

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"tumbler/gfx/particle"
	"tumbler/shaders"
)

// spritePass draws particles.
type spritePass struct {
	stream     stream[particle.Sprite]
	seen       particle.Sieve
	puffsDrawn int
}

func newSpritePass(o *objects) spritePass {
	return spritePass{stream: newStream[particle.Sprite](o, floats(4), floats(4), floats(1), fourBytes())}
}

func (p *spritePass) gather(r *Renderer, v *view) {
	p.seen.Sift(&r.frame.Sprites, &v.frustum, v.eye)
	p.puffsDrawn = 0
	if v.mirror != nil {
		return
	}
	for form, seen := range p.seen.Sprites {
		r.Stats.Particles.Drawn += len(seen)
		r.Stats.Particles.Culled += len(r.frame.Sprites[form]) - len(seen)
	}
}

func (p *spritePass) drawCubes(r *Renderer) {
	const vertices = 18 // of the three faces that can be seen
	p.stream.draw(r, variant{"cube", "cube", r.shadow.features}, p.seen.Sprites[particle.Cube], gl.TRIANGLES, vertices)
	p.stream.draw(r, variant{"cube", "cube", r.shadow.features | shaders.Leaf}, p.seen.Sprites[particle.Leaf], gl.TRIANGLES, vertices/3)
}

// drawPuffsUpTo goes on from where it last stopped.
func (p *spritePass) drawPuffsUpTo(r *Renderer, end int, soft bool) {
	blend(over)
	p.drawSprites(r, p.seen.Sprites[particle.Puff][p.puffsDrawn:end], shaders.Soft.If(soft))
	p.puffsDrawn = end
}

func (p *spritePass) drawGleams(r *Renderer, soft bool) {
	p.drawSprites(r, p.seen.Sprites[particle.Gleam], shaders.Soft.If(soft)|shaders.Additive)
}

func (p *spritePass) drawSprites(r *Renderer, sprites []particle.Sprite, features shaders.Features) {
	p.stream.draw(r, variant{"sprite", "sprite", r.shadow.features | features}, sprites, gl.TRIANGLE_STRIP, 4)
}
