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
