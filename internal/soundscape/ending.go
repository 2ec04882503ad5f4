package soundscape

import (
	"slices"

	"tumbler/game"
	"tumbler/internal/audio"
)

// hearEnding rings the chime or the knell, unless the level has a sound of its own for this ending.
func (s *Soundscape) hearEnding() {
	state := s.world.state
	switch {
	case slices.ContainsFunc(s.soundtrack.sounds, func(p placed) bool { return p.keys.Ends() && p.cue.Holds(state) }):
	case state.Outcome == game.Won:
		s.announce("solved")
	case state.OutOfTime():
		s.announce("time-up")
	default:
		s.announce("lost")
	}
}

// hearClock ticks each second while time is low, and twice a second, louder, at the last.
func (s *Soundscape) hearClock() {
	w, level := s.world, s.world.game.Level()
	counted := w.state.Clock == w.clock+1
	if w.clock = w.state.Clock; !counted || w.state.Outcome != game.Playing || !level.Hurries(&w.state.Status) {
		return
	}
	left, beat, gain := level.TicksAllowed()-w.clock, game.TicksPerSecond, 0.6
	if left <= game.LastSeconds*game.TicksPerSecond {
		beat, gain = beat/2, 1
	}
	if left%beat == 0 {
		s.playExactly(s.bank.builtIn[[...]string{"tick", "tock"}[left/beat%2]], audio.Tone{Gain: gain}, 0)
		s.caption("The clock ticks", audio.Place{})
	}
}
