package script

import "tumbler/game"

// UntilDone is the length of a run that lasts as long as its script.
const UntilDone = -1

// Run plays a script for a number of ticks, cutting it or idling after it, and stops early at a
// win or a loss. A script that is cut is not judged by its outcome.
// Each tick is played by step, which is the game's own Step or something that wraps it.
func Run(s *Script, g *game.Game, ticks int, step func(...game.Input) error) error {
	r := NewRunner(s, g)
	for g.State().Outcome == game.Playing {
		inputs, done, err := r.Next()
		switch {
		case err != nil:
			return err
		case done && g.Ticks() >= ticks:
			return r.Finish()
		case ticks != UntilDone && g.Ticks() >= ticks:
			return nil
		}
		if err := step(inputs...); err != nil {
			return err
		}
	}
	return r.Finish()
}
