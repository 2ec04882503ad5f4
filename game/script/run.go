package script

import "tumbler/game"

// UntilDone is the length of a run that lasts as long as its script.
const UntilDone = -1

// Run plays a script for a number of ticks, cutting it or idling after it, and stops early at a
// win or a loss. A script that is cut is not judged by its outcome.
// Each tick is played by step, which is the game's own Step or something that wraps it.
func Run(s *Script, g *game.Game, ticks int, step func(...game.Input) error) error {
	return NewRunner(s, g).playOut(ticks, step)
}

// RunSeat is Run for a replica, and plays only the steps of its own seat. The ticks count from now.
func RunSeat(s *Script, g *game.Game, ticks int, step func(game.Input) error) error {
	r := NewRunner(s, g)
	for seat := range r.tracks {
		if seat != g.Seat() {
			r.tracks[seat].steps = nil
		}
	}
	if ticks != UntilDone {
		ticks += g.Ticks()
	}
	return r.playOut(ticks, func(inputs ...game.Input) error { return step(g.InputOf(g.Seat(), inputs)) })
}

func (r *Runner) playOut(ticks int, step func(...game.Input) error) error {
	for {
		if played, err := r.play(ticks, step); !played {
			return err
		}
	}
}

// Step plays the script's next tick, and tells whether there was one.
func (r *Runner) Step() (bool, error) { return r.play(UntilDone, r.game.Step) }

// State is the game's.
func (r *Runner) State() *game.State { return r.game.State() }

func (r *Runner) play(ticks int, step func(...game.Input) error) (bool, error) {
	if s := r.game.State(); !s.InPlay() || s.Overtime && !r.script.Overtime {
		return false, r.finish()
	}
	inputs, done, err := r.next()
	switch {
	case err != nil:
		return false, err
	case done && r.game.Ticks() >= ticks:
		return false, r.finish()
	case ticks != UntilDone && r.game.Ticks() >= ticks:
		return false, nil
	}
	err = step(inputs...)
	return err == nil, err
}
