package gfx

import "github.com/go-gl/gl/v3.3-core/gl"

// filmPass turns the scene's radiance into the picture.
type filmPass struct {
	program uint32
}

func newFilmPass(o *objects, multisampled bool) filmPass {
	if multisampled {
		return filmPass{o.program("screen.vert", "film.frag")}
	}
	return filmPass{o.program("screen.vert", "film.frag", "SOFTEN")}
}

func (p filmPass) draw(r *Renderer) {
	gl.UseProgram(p.program)
	bind(sourceUnit, gl.TEXTURE_2D, r.scene.radiance)
	r.drawScreen()
}
