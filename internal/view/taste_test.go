package view

import (
	"testing"

	"tumbler/game"
)

func TestShakeFlashAndAberrationCanEachBeTurnedOff(t *testing.T) {
	const level = `player = {}
		body = [` + floor + `]
		time_limit = 1`
	for off := range 4 {
		s := newStage(t, level)
		switches := []*bool{&s.Taste.Shake, &s.Taste.Flashes, &s.Taste.Aberration, new(bool)}
		*switches[off] = false
		eye := s.play(59, game.Input{}).Camera.Eye
		f := s.play(4, game.Input{})
		for i, shows := range []bool{f.Camera.Eye.Sub(eye).Len() > 0.005, f.Effects.Flash > 0.1, f.Effects.Aberration > 0.01} {
			if shows != (i != off) {
				t.Errorf("with switch %d off, effect %d shows: %v", off, i, shows)
			}
		}
		if f = s.play(120, game.Input{}); f.Camera.Eye.Sub(eye).Len() > 1e-4 || f.Effects.Flash > 1e-3 || f.Effects.Aberration != 0 {
			t.Errorf("two seconds on, the effects are %+v", f.Effects)
		}
	}
}

func TestOnlyAHardLandingShakesTheCamera(t *testing.T) {
	for level, want := range map[string]bool{"player = { at = [0, 1.2, 0] }": false, "player = { at = [0, 8, 0] }": true} {
		s, shook := newStage(t, level+"\nbody = ["+floor+"]"), false
		for range 100 {
			shook = s.play(1, game.Input{}).Camera.Eye[0] != 0 || shook
		}
		if shook != want {
			t.Errorf("%s shook: %v", level, shook)
		}
	}
}
