package view

import (
	"tumbler/gfx"
	"tumbler/physics"
)

// flare is how much of the lens flare shows. It eases out when a body comes between eye and sun.
type flare struct {
	share, seconds float32
}

func (l *flare) dim(f *gfx.Frame, s *Scene) error {
	const easing, reach = 0.12, 5000 // seconds, metres
	if f.Effects.Flare == 0 || !s.live() || f.Camera.Direction.Dot(f.Sun.Direction) <= 0 {
		return nil
	}
	hidden, err := s.game.Hidden(physics.Ray{From: f.Camera.Eye, Motion: f.Sun.Direction.Mul(reach)})
	step := (f.Seconds - l.seconds) / easing
	if step <= 0 { // the game stands still or has gone back, so there is no time to ease over
		step = 1
	}
	if hidden {
		step = -step
	}
	l.share, l.seconds = clamped(l.share+step), f.Seconds
	f.Effects.Flare *= l.share
	return err
}
