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
	weathers []stamped[weather]
	skies    [2]game.Weather // likewise
	state    game.State
	rewinds  bool         // the level allows it
	command  game.Buttons // Echo or TakeBack, if the last tick had one
}

// Film starts at the beginning. The game lends it what the poses leave out, such as how many of
// the first entities are players.
func (r *Replay) Film(g *game.Game) *Film {
	f := &Film{replay: r, samples: r.samples, weathers: r.weathers, state: g.Snapshot(), rewinds: g.Level().Rewind}
	count := max(r.entities, len(f.state.Entities)) // which differ if another build's parts had other pieces
	f.from, f.to, f.state.Entities = make([]game.Entity, count), make([]game.Entity, count), make([]game.Entity, count)
	f.skies[1] = f.state.Weather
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
		f.skies[0] = f.skies[1]
		f.develop(end)
	}
	f.tick++
	share, before, sky := float32(f.tick-begin)/float32(end-begin), f.state.Moment(), &f.state.Weather
	f.keepTime(r.inputs[(f.tick-1)*r.Players:][:r.Players])
	now := f.skies[0].Towards(f.skies[1], share)
	sky.Hour, sky.Wind = now.Hour, now.Wind
	sky.Blow(f.state.Moment() - before)
	for i, e := range f.to {
		e.Pose = physics.Between(f.from[i].Pose, e.Pose, share)
		e.Gone = i < len(f.state.Players) && e.Look.Model == ""
		f.state.Entities[i] = e
	}
	for i := range f.state.Players {
		p := &f.state.Players[i]
		e := &f.state.Entities[p.Entity]
		if p.Eye = game.EyeOf(e); i < r.Players {
			p.Aim = r.inputs[(f.tick-1)*r.Players+i].unpack().Aim
		} else { // an echo's was not an input
			p.Aim = game.AimAt(game.Bearing(e.Rotation.Rotate(game.Vec3{0, 0, -1})))
		}
	}
	return true, nil
}

// keepTime works out from the buttons which way a tick ran. It takes a fall for a rewind by hand.
func (f *Film) keepTime(inputs []input) {
	var down, command game.Buttons
	for _, in := range inputs {
		buttons := in.unpack().Buttons
		if down |= buttons; len(f.state.Lanes) > 0 && (buttons.Command() == game.Echo || buttons.Command() == game.TakeBack) {
			command = buttons.Command()
		}
	}
	command, f.command = f.command, command // a recorder marks the ticks after the press
	s, r := &f.state, &f.state.Rewinding
	switch s.Clock = f.tick; {
	case down&game.Restart != 0:
		s.Time, s.Rewinds, *r = 0, 0, game.Rewinding{}
	case down&game.Rewind != 0 && f.rewinds:
		if !r.On {
			s.Rewinds, *r = s.Rewinds+1, game.Rewinding{On: true, From: s.Time, For: command, Limit: float32(min(s.Time, game.LongestRewind))}
		}
		r.Wind()
		s.Time = int(s.Moment())
	case r.For != 0:
		s.Time, *r = 0, game.Rewinding{}
	case r.On:
		*r = game.Rewinding{}
	default:
		s.Time++
	}
}

func (f *Film) develop(tick int) {
	for _, stamp := range due(&f.weathers, tick) {
		f.skies[1] = game.Weather{Hour: stamp.record.Hour, Wind: stamp.record.Wind}
	}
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
