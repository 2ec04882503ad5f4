package replay

import (
	"tumbler/game"
	"tumbler/physics"
)

// Film shows a recording from its stored poses, for when it cannot be simulated.
type Film struct {
	replay   *Replay
	tick     int
	samples  []stamped[sample]
	from, to []game.Entity // at the samples on either side of the tick
	state    game.State
}

// Film starts at the beginning. The game lends it what the poses leave out, such as how many of
// the first entities are players.
func (r *Replay) Film(g *game.Game) *Film {
	f := &Film{replay: r, samples: r.samples, state: g.Snapshot()}
	count := max(r.entities, len(f.state.Players))
	f.from, f.to, f.state.Entities = make([]game.Entity, count), make([]game.Entity, count), make([]game.Entity, count)
	f.develop(0)
	copy(f.state.Entities, f.to)
	return f
}

// State has the poses and appearances of the entities, and the players' eyes and aims.
func (f *Film) State() *game.State { return &f.state }

// Step shows the next tick, and tells whether there was one.
func (f *Film) Step() (bool, error) {
	r := f.replay
	if f.tick == r.Ticks() {
		return false, nil
	}
	begin := f.tick - f.tick%r.SampleTicks
	end := begin + min(r.SampleTicks, r.Ticks()-begin)
	if f.tick == begin {
		copy(f.from, f.to)
		f.develop(end)
	}
	f.tick++
	f.state.Time, f.state.Clock = f.tick, f.tick
	for i, e := range f.to {
		e.Pose = physics.Between(f.from[i].Pose, e.Pose, float32(f.tick-begin)/float32(end-begin))
		f.state.Entities[i] = e
	}
	for i := range f.state.Players {
		p := &f.state.Players[i]
		p.Aim, p.Eye = r.inputs[(f.tick-1)*r.Players+i].unpack().Aim, game.EyeOf(&f.state.Entities[p.Entity])
	}
	return true, nil
}

func (f *Film) develop(tick int) {
	for _, stamp := range due(&f.samples, tick) {
		s := &stamp.record
		e := &f.to[s.Entity]
		e.Position, e.Rotation = s.Position, game.Quat{W: s.W, V: s.XYZ}
		e.Look = game.Appearance{
			Model: f.replay.words[s.Model], Size: s.Size, Text: f.replay.words[s.Text],
			Tint: game.Colour{R: s.Tint[0], G: s.Tint[1], B: s.Tint[2], Set: s.Tinted},
			Glow: s.Glow, Turning: s.Turning, Outline: int(s.Outline),
		}
	}
}
