package replay

import (
	"encoding/json"
	"fmt"

	"tumbler/game"
)

// Divergence is a simulation that did not repeat its recording.
type Divergence struct {
	Agreed, Tick int // the last tick whose hash matched, and the first whose hash did not
}

func (d *Divergence) Error() string {
	if d.Tick-d.Agreed > 1 {
		return fmt.Sprintf("the replay first differs from its recording between ticks %d and %d", d.Agreed+1, d.Tick)
	}
	return fmt.Sprintf("the replay first differs from its recording at tick %d", d.Tick)
}

// Simulation plays a recording's inputs on a game, and checks the hashes.
type Simulation struct {
	replay  *Replay
	game    *game.Game
	hashes  []stamped[uint32]
	meddles []stamped[meddle]
	agreed  int
}

// Options are those that the recorded game was started with.
func (r *Replay) Options() game.Options { return game.Options{Seed: r.Seed, Players: r.Players} }

// Simulate starts on a new game of the recording's level and options.
func (r *Replay) Simulate(g *game.Game) *Simulation {
	return &Simulation{replay: r, game: g, hashes: r.hashes, meddles: r.meddles}
}

// State is the game's.
func (s *Simulation) State() *game.State { return s.game.State() }

// Step plays the next tick, and tells whether there was one.
func (s *Simulation) Step() (bool, error) {
	tick := s.game.Ticks()
	for _, m := range due(&s.meddles, tick) {
		if err := s.game.Meddle(game.MeddleKind(m.record.Kind), game.EntityID(m.record.Entity), m.record.Vector); err != nil {
			return false, err
		}
	}
	if tick == s.replay.Ticks() {
		return false, s.checkEnd()
	}
	var inputs [game.MaxPlayers]game.Input
	for i := range s.replay.Players {
		inputs[i] = s.replay.inputs[tick*s.replay.Players+i].unpack()
	}
	if err := s.game.Step(inputs[:s.replay.Players]...); err != nil {
		return false, err
	}
	for _, hash := range due(&s.hashes, tick+1) {
		if hash.record != uint32(s.State().Hash()) {
			return false, &Divergence{s.agreed, tick + 1}
		}
		s.agreed = tick + 1
	}
	return true, nil
}

func (s *Simulation) checkEnd() error {
	var last struct{ Hash string }
	if json.Unmarshal(s.replay.LastLine, &last) == nil && last.Hash != s.State().Hash().String() {
		return &Divergence{s.agreed, s.game.Ticks()}
	}
	return nil
}

// due takes the records up to a tick off the front of a list.
func due[T any](list *[]stamped[T], tick int) []stamped[T] {
	n := 0
	for n < len(*list) && int((*list)[n].tick) <= tick {
		n++
	}
	taken := (*list)[:n]
	*list = (*list)[n:]
	return taken
}
