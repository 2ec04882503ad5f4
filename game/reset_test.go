package game_test

import (
	"fmt"
	"testing"

	"tumbler/game"
)

func TestOnlyAResetsButtonOffersToSetThingsUp(t *testing.T) {
	for signal, want := range map[string]game.Verb{"again": game.Restore, "other": game.Press} {
		g := start(t, fmt.Sprintf(`format = 1
player = { at = [0, 0, 1.5] }
body = [{ shape = "box", size = [40, 1, 40], at = [0, -0.5, 0] }]
marble = [{ id = "ball", at = [5, 1, 0] }]
button = [{ at = [0, 1.6, 0], height = 0, width = 1, signal = %q }, { at = [9, 0, 0], signal = "again" }]
reset = [{ signal = "again", things = ["ball"] }]`, signal))
		if err := g.Step(game.Input{}); err != nil {
			t.Fatal(err)
		}
		if got := g.State().Players[0].Verb; got != want {
			t.Errorf("a button that sends %q has verb %v; want %v", signal, got, want)
		}
	}
}

func TestNothingFetchesAGearOffItsAxle(t *testing.T) {
	for name, fetcher := range map[string]string{
		"a dispenser": `dispenser = [{ at = [5, 0, 0], zones = ["zone"], delay = 0.1 }]`,
		"a reset":     `reset = [{ signal = "s", things = ["gear"] }]`,
	} {
		g := start(t, `format = 1
trigger = [{ id = "zone", shape = "box", size = [2, 2, 2], at = [0, 2, 0] }]
gear = [{ id = "gear", teeth = 20, at = [0, 2, 0] }]
axle = [{ id = "axle", at = [0, 2, 0], motor = { speed = 60, force = 500 } }]
sensor = [{ watches = "axle", between = [45, 1000], signal = "s" }]
`+fetcher)
		gear, err := g.Find("gear")
		must(t, err)
		for tick := range 90 {
			was := g.State().Entities[gear].Pose
			play(t, g, 1)
			now := g.State().Entities[gear].Pose
			// Its rim, 0.5 m out, goes 9 mm in a tick.
			if moved := now.Apply(game.Vec3{0.5}).Sub(was.Apply(game.Vec3{0.5})).Len(); moved > 0.02 {
				t.Fatalf("%s moved its rim by %.2f m in tick %d", name, moved, tick)
			}
		}
	}
}
