package soundscape

import (
	"slices"

	"tumbler/game"
	"tumbler/internal/audio"
)

// hearEnding rings the chime or the knell, unless the level has a sound of its own for this ending.
func (s *Soundscape) hearEnding(kind game.EventKind) {
	state, won := s.world.state, kind == game.Solved
	switch {
	case slices.ContainsFunc(s.soundtrack.sounds, func(p placed) bool { return p.keys.Ends() && (p.keys.Ending == "won") == won && p.cue.Holds(state) }):
	case won:
		s.announce("solved")
	case state.OutOfTime():
		s.announce("time-up")
	default:
		s.announce("lost")
	}
}

// PinRose sounds a pin of the great lock, which is the higher the greater the share of them that are up.
func (s *Soundscape) PinRose(share float64) {
	s.play("latch", audio.Tone{Gain: 0.7, Pitch: 0.7 + 0.8*share}, 0)
}

// hearClock ticks each second while time is low, and twice a second, louder, at the last. It counts
// out the last seconds to be survived likewise.
func (s *Soundscape) hearClock() {
	w, level := s.world, s.world.game.Level()
	counted := w.state.Clock == w.clock+1
	if w.clock = w.state.Clock; !counted || w.state.Outcome != game.Playing {
		return
	}
	left, beat, gain := level.TicksToSurvive()-w.clock, game.TicksPerSecond, 0.6
	if level.Hurries(&w.state.Status) {
		left = level.TicksAllowed() - w.clock
	} else if left <= 0 || left > game.LastSeconds*game.TicksPerSecond || w.state.Unleashed {
		return
	}
	if left <= game.LastSeconds*game.TicksPerSecond {
		beat, gain = beat/2, 1
	}
	if left%beat == 0 {
		s.playExactly(s.bank.builtIn[[...]string{"tick", "tock"}[left/beat%2]], audio.Tone{Gain: gain}, 0)
		s.caption("The clock ticks", audio.Place{})
	}
}
