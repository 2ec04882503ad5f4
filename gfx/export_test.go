package gfx

// SetSoftware chooses the ways that suit a CPU, or those that suit a GPU, whichever is drawing.
func (r *Renderer) SetSoftware(software bool) { r.software = software }

// Programs is how many have been compiled.
func (r *Renderer) Programs() int { return len(r.programs) }

// Rehearse is the renderer's, where there is no window.
func (c *Canvas) Rehearse(f *Frame) error { return c.renderer.rehearse(f, &c.target) }
