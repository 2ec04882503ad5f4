package stateline_test

import (
	"fmt"
	"slices"
	"testing"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/game/stateline"
)

func TestAContactIsToldWhicheverOfTwoMovingBodiesHasTheID(t *testing.T) {
	for _, ids := range [][2]string{{"ball", ""}, {"", "ball"}} {
		file, err := levelfile.Parse("test.toml", fmt.Appendf(nil, `format = 1
body = [
  { id = %q, shape = "sphere", radius = 0.5, mass = 1, velocity = [3, 0, 0] },
  { id = %q, shape = "sphere", radius = 0.5, mass = 1, at = [1.2, 0, 0] },
]`, ids[0], ids[1]))
		if err != nil {
			t.Fatal(err)
		}
		g, err := game.New(&file.Level, game.Options{})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(g.Close)
		var events []stateline.Event
		for range 10 { // the gap of 0.2 m closes in 4 ticks
			if err := g.Step(); err != nil {
				t.Fatal(err)
			}
			events = append(events, stateline.Of(g).Events...)
		}
		if !slices.ContainsFunc(events, func(e stateline.Event) bool { return e.Kind == game.Touched && e.Body == "ball" }) {
			t.Errorf("with the ids %q the events are %+v", ids, events)
		}
	}
}
