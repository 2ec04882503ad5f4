package replay_test

import (
	"slices"
	"testing"

	"tumbler/game"
)

func TestARestagingHasEventsUntilItStraysAndThenTheStoredPoses(t *testing.T) {
	data, recorded := record(t, true)
	g := start(t, level)
	restaging := read(t, data).Restage(g)
	for tick := 1; tick <= 100; tick++ {
		if tick == 50 { // as other physics would: 1 m/s aside, which is 8 cm by the sample at tick 54
			must(t, g.Meddle(game.Push, ball, game.Vec3{0, 0, 1}))
		}
		more, err := restaging.Step()
		if live := restaging.State() == g.State(); !more || err != nil || live != (tick < 54) {
			t.Fatalf("at tick %d live is %v (%v)", tick, live, err)
		}
		if tick == 41 && !slices.ContainsFunc(g.Events(), func(e game.Event) bool { return e.Kind == game.Jumped }) {
			t.Error("the jump is not told of")
		}
	}
	if more, _ := restaging.Step(); more || restaging.State().Entities[ball].Position.Sub(recorded.State().Entities[ball].Position).Len() > 1e-4 {
		t.Errorf("it ended with the ball at %v", restaging.State().Entities[ball].Position)
	}
}
