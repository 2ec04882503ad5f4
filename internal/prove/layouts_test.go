package prove

import (
	"flag"
	"fmt"
	"testing"

	"tumbler/game"
	"tumbler/internal/catalog"
)

var layouts = flag.Uint64("layouts", 4, "how many of Forage's the bot must win on; make prove asks for 50")

func TestNoLayoutOfForageIsHopeless(t *testing.T) {
	level, err := catalog.Open("forage")
	if err != nil {
		t.Fatal(err)
	}
	solution, err := room{Level: level}.honest("solution")
	if err != nil {
		t.Fatal(err)
	}
	for seed := range *layouts {
		t.Run(fmt.Sprint("seed ", seed+1), func(t *testing.T) {
			t.Parallel()
			seeded, spare, counts := *solution, level.Dens[0].Days[0].Seconds, map[game.EventKind]int{}
			seeded.Seed = seed + 1
			end, err := room{Level: level}.play(&seeded, run{each: func(g *game.Game) error {
				for _, e := range g.Events() {
					counts[e.Kind]++
				}
				spare = min(spare, float32(g.State().Outing.Left)*game.TickSeconds)
				return nil
			}})
			if end == nil {
				t.Fatal(err)
			}
			if err != nil || end.Outcome != game.Won {
				t.Errorf("on day %d at %.1f with %d carrots: %s %v", end.Outing.Day, end.Players[0].Position, end.Players[0].Food, end.Reason, err)
			}
			t.Logf("%s, with %.0f s of daylight to spare; %d caches, %d cries, %d sprays", seconds(end.Clock), spare, counts[game.Freed], counts[game.Cried], counts[game.Sprayed])
		})
	}
}
