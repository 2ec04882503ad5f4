// Package regression is the physics regression suite: level files whose scripts state the right
// results. `tumbler check regression` runs the same scripts.
package regression

import (
	"cmp"
	"testing"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/internal/catalog"
	"tumbler/internal/check"
)

func TestScenes(t *testing.T) {
	levels, err := catalog.Expand([]string{"."})
	if err != nil {
		t.Fatal(err)
	}
	results, err := check.Run(check.Options{Levels: levels})
	if err != nil || len(results) < len(levels) {
		t.Fatalf("%d scenes gave %d results: %v", len(levels), len(results), err)
	}
	for _, result := range results {
		t.Run(result.Name(), func(t *testing.T) {
			if !result.Passed {
				t.Error(result.Failure)
			}
		})
	}
}

// A part keeps nothing outside the state, so its scenes hold however often the world is built anew.
func TestPartsOutliveRestores(t *testing.T) {
	const ticksApart = 71 // longer than a body takes to fall asleep
	names, err := catalog.Expand([]string{"parts"})
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		level, err := catalog.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		for i := range level.Scripts {
			s := &level.Scripts[i]
			t.Run(name+" "+s.Name, func(t *testing.T) {
				g, err := level.Start(s)
				if err != nil {
					t.Fatal(err)
				}
				defer g.Close()
				if err := script.Run(s, g, script.UntilDone, func(inputs ...game.Input) error {
					err := g.Step(inputs...)
					if g.Ticks()%ticksApart == 0 && !level.Rewind { // which restores for itself
						err = cmp.Or(err, g.Restore(new(g.Snapshot())))
					}
					return err
				}); err != nil {
					t.Error(err)
				}
			})
		}
	}
}
