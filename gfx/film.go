package gfx

import (
	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"tumbler/shaders"
)

// develop turns the scene's radiance into the picture.
func (r *Renderer) develop() {
	const bloomShare = 0.7 // of what shines, which is spread over the pyramid's levels
	o, effects := &r.Options, &r.frame.Effects
	p := r.use("film", "film", shaders.Quads.If(r.software)|shaders.UsualGamma.If(r.software && o.Gamma == usualGamma)|
		shaders.SSAO.If(o.SSAO > 0)|shaders.Bloom.If(r.blooms())|shaders.Blur.If(effects.Blur > 0)|
		shaders.Softened.If(o.Post && o.Edges == Softened)|shaders.Aberration.If(o.Post && effects.Aberration > 0))
	p.setFloat("wanted.bloom", bloomShare/float32(max(len(r.bloom.levels)-1, 1)))
	p.setFloat("wanted.blur", effects.Blur)
	p.setFloat("wanted.aberration", effects.Aberration)
	p.setFloat("wanted.sepia", 0.78*effects.Sepia)
	p.setFloat("wanted.vignette", 0.13*truth(o.Post)+0.2*effects.Sepia)
	p.setFloat("wanted.inverseGamma", 1/o.Gamma)
	p.setFloat("wanted.brightness", (1-effects.Fade)*(1+effects.Flash))
	bind(sourceUnit, gl.TEXTURE_2D, r.scene.radiance.texture)
	r.cover()
}

// flare adds the ghosts that the sun makes in a lens, which fade as it leaves the middle.
func (r *Renderer) flare(camera *view) {
	const ghosts = 8 // as shaders/flare.vert has
	f := r.frame
	clip := camera.turn.Mul4x1(f.Sun.Direction.Vec4(0))
	at := clip.Vec2().Mul(1 / clip[3])
	strength := f.Effects.Flare * (1 - at.Len()) * (1 - f.Effects.Fade) * (1 - f.Effects.Blur)
	if r.rehearsing {
		at, strength = mgl32.Vec2{}, 1
	} else if clip[3] <= 0 {
		return
	}
	if !r.Options.Post || strength <= 0 {
		return
	}
	p := r.use("flare", "flare", 0)
	gl.Uniform2f(p.at("sunAt"), at[0], at[1])
	p.setFloat("strength", strength)
	blend(added)
	r.drawArrays(gl.TRIANGLE_STRIP, 4, ghosts)
	blend(replaced)
}
