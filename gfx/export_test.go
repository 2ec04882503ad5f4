package gfx

// SetSoftware chooses the ways that suit a CPU, or those that suit a GPU, whichever is drawing.
func (r *Renderer) SetSoftware(software bool) { r.software = software }

// Programs is how many have been compiled.
func (r *Renderer) Programs() int { return len(r.programs) }
