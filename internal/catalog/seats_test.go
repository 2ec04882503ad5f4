package catalog_test

import (
	"testing"

	"tumbler/game"
	"tumbler/internal/catalog"
)

// Each of four stays where it starts, as the first does: none falls, is squeezed out or sets anything off.
func TestFourPlayersStartSafelyInEveryLevel(t *testing.T) {
	for _, name := range catalog.Names() {
		level, err := catalog.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		g, err := game.New(&level.Level, game.Options{Players: 4})
		if err != nil {
			t.Fatal(err)
		}
		start := g.Snapshot()
		for range game.TicksPerSecond / 3 {
			if err := g.Step(); err != nil {
				t.Fatal(err)
			}
		}
		s := g.State()
		carried := s.Players[0].Position.Sub(start.Players[0].Position)
		for i, p := range s.Present() {
			_, depth, _ := g.Embedded(i)
			moved := p.Position.Sub(start.Players[i].Position)
			if moved.Sub(carried).Len() > 0.05 || depth > 0.01 || p.Grounded != s.Players[0].Grounded || s.Outcome != game.Playing {
				t.Errorf("%s: player %d, at %.2f, has moved by %.2f and is %.2f m deep in something; the game is %s", name, i+1, p.Position, moved, depth, s.Outcome)
			}
		}
		g.Close()
	}
}
