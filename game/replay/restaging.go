package replay

import (
	"slices"

	"tumbler/game"
)

// Restaging shows a recording that cannot be verified. It plays the inputs for as long as that gives the stored
// poses, since only a game has events, shots and a swarm, and from then on it is a Film.
type Restaging struct {
	film *Film
	live *Simulation // nil once it has strayed
}

// Restage starts on a new game of the recording's level and options.
func (r *Replay) Restage(g *game.Game) *Restaging {
	s := &Restaging{film: r.Film(g), live: &Simulation{replay: r, game: g, meddles: r.meddles}} // another build has other hashes
	s.compare()
	return s
}

// State is the game's, and later perhaps the film's.
func (s *Restaging) State() *game.State {
	if s.live != nil {
		return s.live.State()
	}
	return s.film.State()
}

// Step shows the next tick, and tells whether there was one.
func (s *Restaging) Step() (bool, error) {
	more, err := s.film.Step()
	if !more || s.live == nil {
		return more, err
	}
	if _, failure := s.live.Step(); failure != nil {
		s.live = nil
	} else if s.film.tick%s.film.replay.SampleTicks == 0 {
		s.compare()
	}
	return true, nil
}

// compare is for a tick that has a sample.
func (s *Restaging) compare() {
	const stray = 0.02 // metres
	agree := func(live, stored game.Entity) bool {
		return live.Position.Sub(stored.Position).Len() < stray && (stored.Look.Model == "") == (live.Gone || live.Look.Model == "")
	}
	if !slices.EqualFunc(s.live.State().Entities, s.film.to, agree) {
		s.live = nil
	}
}
