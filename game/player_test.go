package game_test

import (
	"math"
	"slices"
	"testing"

	"tumbler/game"
	"tumbler/game/levelfile"
)

func TestJumpsAndLandingsAreEvents(t *testing.T) {
	// The ledge is 2 m high, and ends 1 m ahead.
	file, err := levelfile.Parse("ledge.toml", []byte(`format = 1
player = { at = [0, 2, 0] }
body = [
  { id = "ledge", shape = "box", size = [2, 2, 2], at = [0, 1, 0] },
  { id = "floor", shape = "box", size = [40, 1, 40], at = [0, -0.5, 0] },
]`))
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		input game.Input
		want  []string
		fall  float64
	}{
		"holding jump": {game.Input{Buttons: game.Jump}, []string{"jump ledge", "land ledge"}, 1.2},
		"walking off":  {game.Input{Forward: game.FullTilt}, []string{"land floor"}, 2},
	} {
		g, err := game.New(&file.Level, game.Options{})
		if err != nil {
			t.Fatal(err)
		}
		defer g.Close()
		var got []string
		var speed float64
		for range 2 * game.TicksPerSecond {
			if err := g.Step(c.input); err != nil {
				t.Fatal(err)
			}
			for _, e := range g.Events() {
				got, speed = append(got, string(e.Kind)+" "+g.ID(e.B)), float64(e.Speed)
			}
		}
		if want := math.Sqrt(2 * 9.81 * c.fall); !slices.Equal(got, c.want) || math.Abs(speed-want) > 0.25 {
			t.Errorf("%s: %q at %.2f m/s, not %q at %.2f", name, got, speed, c.want, want)
		}
	}
}
