package view

import "tumbler/gfx"

// Taste is how the player wants any level shown.
type Taste struct {
	FieldOfView float32 // degrees, from top to bottom; an orbit's keeps its proportion to this

	Shake, Flashes, Aberration, Flare, Contours, CelShading, Particles bool

	Checkpoints bool // are in use, and so are shown
	Lines       bool // of the physics
}

// UsualTaste shows a level as it was made.
func UsualTaste() Taste {
	return Taste{
		FieldOfView: fieldOfView,
		Shake:       true, Flashes: true, Aberration: true, Flare: true, Contours: true, CelShading: true, Particles: true,
	}
}

func (t *Taste) allow(e gfx.Effects) gfx.Effects {
	e.Flash, e.Aberration, e.Flare = only(t.Flashes, e.Flash), only(t.Aberration, e.Aberration), only(t.Flare, e.Flare)
	e.Contours, e.Bands = only(t.Contours, e.Contours), only(t.CelShading, e.Bands)
	return e
}
