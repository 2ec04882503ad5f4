package gfx

import "github.com/go-gl/gl/v3.3-core/gl"

// filter runs the current program over one target, with another as its source.
func (r *Renderer) filter(from, to *target) {
	to.use()
	bind(sourceUnit, gl.TEXTURE_2D, from.texture)
	r.cover()
}

// smear blurs the first of two maps across into the second, and down again into the first, some
// number of times. The shader blurs along its uniform stride.
func (r *Renderer) smear(maps *[2]target, fragment string, times int) {
	stride, size := r.useScreen(fragment, 0).at("stride"), maps[0].size
	for range times {
		gl.Uniform2f(stride, 1/float32(size.X), 0)
		r.filter(&maps[0], &maps[1])
		gl.Uniform2f(stride, 0, 1/float32(size.Y))
		r.filter(&maps[1], &maps[0])
	}
}
