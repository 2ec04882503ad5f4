package view

import (
	"math"
	"testing"

	"tumbler/game"
	"tumbler/gfx"
)

func TestARewindRunsSmoothlyBetweenTicks(t *testing.T) {
	s := newStage(t, "rewind = true\nplayer = {}\nbody = ["+floor+"]")
	for tick := range 400 {
		s.play(1, game.Input{Forward: game.FullTilt, Aim: game.AimAt(float64(tick)/2, 0)})
	}
	for tick := range 200 {
		last := s.frame
		s.play(1, game.Input{Buttons: game.Rewind})
		var began, half gfx.Frame
		if s.Compose(&began, 0, game.Aim{}) != nil || s.Compose(&half, 0.5, game.Aim{}) != nil {
			t.Fatal("it cannot be composed")
		}
		speed := s.state.Rewinding.Speed
		moved := half.Camera.Eye.Sub(last.Camera.Eye).Len()
		turned := math.Asin(float64(last.Camera.Direction.Cross(half.Camera.Direction)[1])) * 180 / math.Pi
		if began.Camera.Eye.Sub(last.Camera.Eye).Len() > 1e-4 || math.Abs(float64(moved/speed)-game.WalkSpeed*game.TickSeconds/2) > 0.002 ||
			math.Abs(turned/float64(speed)+0.25) > 0.02 || half.Seconds >= last.Seconds {
			t.Fatalf("in half of tick %d the view moved %v m and turned %v degrees", tick, moved, turned)
		}
	}
	if s.frame.Effects.Sepia != 1 || s.play(10, game.Input{Aim: s.Aim()}).Effects.Sepia != 0 {
		t.Error("the tint does not come and go")
	}
}

func TestAFastRewindDoesNotWhirlTheView(t *testing.T) {
	s := newStage(t, "rewind = true\nplayer = {}\nbody = ["+floor+"]")
	for tick := range 1500 {
		s.play(1, game.Input{Aim: game.AimAt(float64(3*tick), 0)})
	}
	for range 600 {
		before := s.Aim()
		if s.play(1, game.Input{Buttons: game.Rewind}); apart(before, s.Aim()) > 5.01 {
			t.Fatalf("it turned by %v degrees in a tick", apart(before, s.Aim()))
		}
	}
	if s.Aim() != (game.Aim{}) {
		t.Errorf("at the start it looks along %v", s.Aim())
	}
}
