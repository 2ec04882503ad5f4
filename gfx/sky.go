package gfx

import (
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"

	"tumbler/shaders"
)

// skyPass shows the sky behind the scene. Its skybox holds only the shapes of clouds and hills,
// which are coloured as they are read, so it is painted once however the light changes.
type skyPass struct {
	fitted[int]
	skybox uint32
}

func (p *skyPass) paint(r *Renderer) {
	size := r.Options.SkySize
	if r.frame.Sky.Bare {
		size = 0
	}
	if p.refit(size) {
		p.skybox = p.cubeMap(gl.RGBA8, size)
		t := p.newTarget(square(size))
		r.useScreen("skybox", 0)
		for face := range cubeFaces {
			v := r.useFace(&t, p.skybox, face, vec3{})
			r.check(v.size)
			r.uniforms.look(&v)
			r.cover()
		}
		gl.TexParameteri(gl.TEXTURE_CUBE_MAP, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_NEAREST)
		gl.GenerateMipmap(gl.TEXTURE_CUBE_MAP)
		r.uniforms.skyLevels = float32(math.Log2(float64(size)))
	}
	if size > 0 {
		bind(skyboxUnit, gl.TEXTURE_CUBE_MAP, p.skybox)
	}
}

func (p *skyPass) draw(r *Renderer) {
	r.use("sky", "sky", shaders.Clouds.If(!r.frame.Sky.Bare)|shaders.Stars.If(r.frame.Sky.Starry))
	r.cover()
}
