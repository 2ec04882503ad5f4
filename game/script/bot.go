package script

import "tumbler/game/source"

// bot plays by itself. Like any step, it produces only input.
type bot interface {
	// play sets the actor's input for one tick, and tells whether it wants another.
	play(a actor) (busy bool, err error)
}

// newBot takes one of the names that [Step.Bot] allows.
func newBot(name source.Word) bot {
	return map[source.Word]func() bot{
		"gunner":  newGunner,
		"forager": newForager,
	}[name]()
}

// handOver lets a step's bot play, for its seconds if it has any.
func (a actor) handOver(step *Step) (busy bool, err error) {
	if step.Seconds > 0 && a.tick >= Ticks(step.Seconds) {
		return false, nil
	} else if a.tick >= Ticks(longestSeconds) { // in a level that never ends
		return false, errTooLong
	}
	if a.bot == nil {
		a.bot = newBot(step.Bot)
	}
	return a.bot.play(a)
}
