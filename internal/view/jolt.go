package view

import (
	"math"

	"tumbler/game"
	"tumbler/gfx"
)

// jolt is how the picture answers a blow, a find or the end of an attempt. Each part dies away from 1.
type jolt struct {
	shake, flash, shock float32
	glare               float32 // follows the flash, so that it swells rather than cuts in
	wound               float32 // follows the share of health that is lost
}

func (j *jolt) tick(s *Scene, cut bool) {
	const (
		kept                     = 0.88     // each tick
		easyLanding, hardLanding = 6, 14    // metres a second; a jump lands at under 5
		lightBlow, heavyBlow     = 150, 900 // newton seconds, over the distance in metres
	)
	wound := only(s.state.Health.On, 1-s.state.Health.Share)
	if cut || !s.live() || len(s.state.Players) == 0 {
		*j = jolt{wound: wound}
		return
	}
	j.wound += (wound - j.wound) / 12
	j.glare += (j.flash - j.glare) / 3
	j.shake, j.flash, j.shock = j.shake*kept, j.flash*kept, j.shock*kept
	player := s.own()
	for _, e := range s.game.Events() {
		var shake float32
		switch {
		case e.Kind == game.Landed && e.A == player.Entity:
			shake = (e.Speed - easyLanding) / (hardLanding - easyLanding)
		case e.Kind == game.Touched && e.A != player.Entity && e.B != player.Entity:
			shake = (e.Impulse/max(e.Point.Sub(player.Eye).Len(), 1) - lightBlow) / (heavyBlow - lightBlow)
		case e.Kind == game.Hurt && e.A == player.Entity:
			shake, j.shock = 0.8, 1.6
		case e.Kind == game.Blasted && e.A == player.Entity:
			shake = 0.25
		case e.Kind == game.Wrecked:
			shake = 6 / e.Point.Sub(player.Eye).Len()
		case e.Kind == game.Found || e.Kind == game.Solved:
			j.flash = 0.5
		case e.Kind == game.Echoed:
			j.flash = 0.25
		case e.Kind == game.Failed || e.Kind == game.Overran:
			shake, j.flash, j.shock = 1, 1, 1
		}
		j.shake = min(max(j.shake, shake), 1)
	}
}

// sway moves the eye and never the aim. It is small enough to stay clear of any wall.
func (j *jolt) sway(seconds float64) vec3 {
	const farthest = 0.06 // metres
	wave := func(hertz float64) float32 { return float32(math.Sin(2 * math.Pi * hertz * seconds)) }
	return vec3{0.5 * wave(7.3), wave(9.1), 0.5 * wave(5.9)}.Mul(farthest * j.shake)
}

func (j *jolt) over(e gfx.Effects) gfx.Effects {
	const brightest, widest, faintest = 0.7, 0.05, 0.02
	// Aberration that never quite ended would be paid for in every frame.
	e.Flash, e.Aberration = brightest*j.glare, e.Aberration+only(j.shock > faintest, widest*j.shock)
	return e
}
