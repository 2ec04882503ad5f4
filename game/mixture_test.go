package game_test

import (
	"testing"

	"tumbler/game"
)

// These tests put parts together as none of the built-in levels does.

const field = `format = 1
body = [{ shape = "box", size = [2000, 1, 2000], at = [0, -0.5, 0] }]
`

func TestALossInTheNightStopsIt(t *testing.T) {
	for _, lasts := range []string{"3", "7"} { // which is before its middle, and after
		g := start(t, field+"time_limit = "+lasts+`
player = { cast = "skunk" }
food = [{ at = [0, 0, 0.5] }]
den = [{ at = [0, 0, 0], days = [{ food = 1, seconds = 60 }, { food = 1, seconds = 60 }] }]`)
		for g.State().InPlay() {
			play(t, g, 1, game.Input{Buttons: game.Use})
		}
		night := g.State().Outing.Night
		if play(t, g, 10*game.TicksPerSecond); night == 0 || g.State().Outing.Night != night {
			t.Errorf("the night went from tick %d to %d after the loss", night, g.State().Outing.Night)
		}
	}
}
