package gfx

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"tumbler/shaders"
)

// drawGhosts comes after all else in the camera's view. Their depth goes in before their colour,
// so that each is one skin, and not a tangle of all its parts.
func (r *Renderer) drawGhosts() {
	gl.Enable(gl.DEPTH_TEST)
	blend(overBySecond)
	gl.DepthMask(false)
	gl.DepthFunc(gl.GREATER)
	r.drawGhostRuns(true)
	gl.DepthFunc(gl.LEQUAL)
	gl.DepthMask(true)
	gl.ColorMask(false, false, false, false)
	r.drawGhostRuns(false)
	gl.ColorMask(true, true, true, true)
	r.drawGhostRuns(false)
	blend(replaced)
	gl.Disable(gl.DEPTH_TEST)
}

func (r *Renderer) drawGhostRuns(hidden bool) {
	for i := range r.crowd.clear {
		if run := &r.crowd.clear[i]; run.Ghostly && (run.Outlined || !hidden) {
			p := r.use("ghost", "ghost", run.movement()|run.model.features&shaders.Textured)
			p.setFloat("hidden", truth(hidden))
			p.setVec3("hue", run.Hue)
			bind(colourUnit, gl.TEXTURE_2D, run.model.colourMap)
			r.drawRun(run)
		}
	}
}
