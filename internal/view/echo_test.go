package view

import (
	"testing"

	"tumbler/game"
	"tumbler/gfx"
)

// opacityOfGlass is that of the echo in a frame, or zero.
func opacityOfGlass(f *gfx.Frame) float32 {
	for _, in := range f.Instances {
		if in.Hue == linear(game.EchoColour(1)) && in.Ghostly && in.Bones != nil {
			return 1 - in.Clearness
		}
	}
	return 0
}

func TestAnEchoIsGlassThatNeverHidesTheViewFromWithin(t *testing.T) {
	s := newStage(t, "rewind = true\nechoes = 2\nplayer = {}\nbody = [{ shape = 'box', size = [40, 1, 40], at = [0, -0.5, 0] }]")
	bare := len(s.play(60, game.Input{}).Instances)
	s.play(60, game.Input{Forward: game.FullTilt})
	s.play(1, game.Input{Buttons: game.Echo})
	if f := s.play(60, game.Input{}); len(f.Instances) < bare+10 {
		t.Errorf("4 m of its way are marked by %d beads", len(f.Instances)-bare)
	}
	if opacity := opacityOfGlass(s.play(55, game.Input{})); opacity != 0 {
		t.Errorf("round the eye it has the opacity %v", opacity)
	}
	if opacity := opacityOfGlass(s.play(200, game.Input{})); opacity != 1 || len(s.thread.beads) > 0 {
		t.Errorf("4 m away it has the opacity %v, and %d beads are left", opacity, len(s.thread.beads))
	}
}
