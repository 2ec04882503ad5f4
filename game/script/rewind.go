package script

import (
	"math"
	"slices"

	"tumbler/game"
)

// turnedBack tells whether the last tick put the players somewhere else in time.
func (r *Runner) turnedBack() bool {
	return r.game.State().Rewinding.On ||
		slices.ContainsFunc(r.game.Events(), func(e game.Event) bool { return e.Kind == game.Resumed || e.Kind == game.Restarted })
}

// sitsOut tells whether a rewind keeps a step from running, and if so whether the step is to go on
// after it. A step that moves the player waits for play to resume, and for an echo's sake any does. One that was under way at a
// fall is over, or it would only lead there again.
func (r *Runner) sitsOut(t *track, step *Step) (out, busy bool) {
	rewinding := r.game.State().Rewinding
	timeless := step.Wait != nil || step.reading() != "" || slices.Contains(step.actions(), "rewind") || slices.Contains(step.actions(), "restart")
	if timeless && rewinding.For == 0 {
		return false, false
	}
	if rewinding.On {
		t.fell = t.fell || rewinding.Fall && t.tick > 0
		t.closest = math.MaxFloat32 // a goto measures its headway afresh
		return true, true
	}
	return t.fell, false
}
