package script

import (
	"slices"

	"tumbler/game"
	"tumbler/game/source"
)

// HintKeys are what a level tells a player who asks. They add nothing to its state.
type HintKeys struct {
	// The first [hint](#hints), which turns the player's thoughts the right way and gives no step
	// away. Up to 300 letters.
	Nudge string `toml:"nudge" is:"text"`
	Hints []Hint `toml:"hint"`
}

// Hint is a [[hint]] table.
//
// One step of the solution, in words. The player is told the one after the last whose `done` holds.
type Hint struct {
	// What to do, in up to 300 letters.
	Text string `toml:"text" need:"yes" is:"text"`
	// A [reading](#readings) that is within the bounds once the step is done. Left out, it never is.
	Done string `toml:"done" is:"text"`
	BoundKeys
}

// CheckHints finds the faults of the hints of a game's level, whose top table is at the place.
func (k *HintKeys) CheckHints(g *game.Game, top source.Place) error {
	if top.Has("nudge") {
		if err := game.CheckLine("nudge", k.Nudge); err != nil {
			return top.Key("nudge").Errorf("%v", err)
		}
	}
	for i := range k.Hints {
		if err := k.Hints[i].check(g, top.Key("hint").Index(i)); err != nil {
			return err
		}
	}
	return nil
}

func (h *Hint) check(g *game.Game, at source.Place) error {
	switch err := game.CheckLine("text", h.Text); {
	case err != nil:
		return at.Key("text").Errorf("%v", err)
	case at.Has("done"):
		return h.vet(g, h.Done, "hint", at.Key("done"))
	case h.BoundKeys != BoundKeys{}:
		return at.Errorf("a hint with a bound needs the key done, which names the reading")
	}
	return nil
}

// NextHint is the index of the hint after the last that is done as the game stands. It is past the
// end if the very last is done.
func (k *HintKeys) NextHint(g *game.Game) int {
	for i, h := range slices.Backward(k.Hints) {
		if h.Done != "" && h.judge(g, h.Done) == nil {
			return i + 1
		}
	}
	return 0
}
