package soak

import (
	"bytes"
	"fmt"
	"runtime"

	"tumbler/game"
	"tumbler/game/replay"
	"tumbler/internal/catalog"
)

// verify reads a recording back and simulates it again, to the same hashes. With weighed, it also
// watches the memory, and gives the most that the game took.
func verify(level catalog.Level, recorded []byte, weighed bool) (heaviest int, err error) {
	r, err := replay.Read(bytes.NewReader(recorded))
	if err != nil {
		return 0, err
	}
	simulate := func(each func(*game.Game) error) error {
		g, err := game.New(&level.Level, r.Options())
		if err != nil {
			return err
		}
		defer g.Close()
		for simulation := r.Simulate(g); ; {
			if played, err := simulation.Step(); !played {
				return err
			}
			if err := each(g); err != nil {
				return fmt.Errorf("at tick %d, %w", g.Ticks(), err)
			}
		}
	}
	if weighed {
		defer runtime.KeepAlive(r) // or its going would hide as much that had leaked
		return weigh(r.Ticks(), simulate)
	}
	return 0, simulate(func(*game.Game) error { return nil })
}
