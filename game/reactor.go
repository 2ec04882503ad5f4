package game

import (
	"math"

	"tumbler/game/source"
	"tumbler/physics"
)

const (
	restingGlow     = 0.6 // of a core that mends nobody
	overrunSeconds  = 4   // in which it goes out
	turningSeconds  = 1.2 // in which the view goes to it
	satelliteTilt   = 25  // degrees
	satelliteShare  = 0.3 // of the core's size
	satelliteRounds = 9   // for each of the core's
)

// ReactorKeys is a [[reactor]] table.
//
// A glowing core that circles a point, with a satellite circling it. Nothing collides with either. It
// mends the players near it, and when they have fallen the swarm overruns it.
type ReactorKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	// The middle of its circle.
	At Vec3 `toml:"at" need:"yes" is:"point" range:"-100000 100000"`
	// The radius of that. It starts towards -Z, and goes anticlockwise from above.
	Orbit float32 `toml:"orbit" range:"0 1000"`
	// Seconds that it takes to go round.
	Period float32 `toml:"period" range:"1 36000" default:"40"`
	// Of the core.
	Radius float32 `toml:"radius" range:"0.1 100" default:"2"`
	// From its centre to its satellite, and to the farthest eye that it mends.
	Reach float32 `toml:"reach" range:"0.1 1000" default:"5"`
	// The health that it gives in a second.
	Mends float32 `toml:"mends" range:"0 10000" default:"25"`
}

// Reactor goes round. Its core glows fully while it mends, and not at all once it is overrun.
type Reactor struct {
	Core, Satellite             EntityID
	Middle                      Vec3
	Orbit, Period, Reach, Mends float32
	Mending                     bool
	Overrun                     float32 // how far it is, up to 1
}

func (k ReactorKeys) addTo(p *plan, at source.Place) {
	size := Vec3{1, 1, 1}.Mul(2 * k.Radius)
	r := &Reactor{Middle: k.At, Orbit: k.Orbit, Period: k.Period, Reach: k.Reach, Mends: k.Mends}
	r.Core = p.add(thing{id: k.ID, at: at}, origin, Appearance{Model: "core", Size: size, Glow: restingGlow})
	r.Satellite = p.dress(physics.Pose{}, Appearance{Model: "satellite", Size: size.Mul(satelliteShare), Glow: 1})
	r.place(&p.start, 0)
	p.addPart(r.Core, r)
}

func (r *Reactor) place(s *State, time int) {
	rounds := float64(time) * TickSeconds / float64(r.Period)
	turn := func(rounds float64) Quat { return aboutY(float32(360 * math.Mod(rounds, 1))) }
	core, satellite := &s.Entities[r.Core], &s.Entities[r.Satellite]
	out := turn(rounds).Rotate(Vec3{0, 0, -r.Orbit})
	core.Position = r.Middle.Add(out)
	core.Rotation = turn(3 * rounds)
	core.Velocity = up.Cross(out).Mul(2 * math.Pi / r.Period)
	satellite.Rotation = aboutX(satelliteTilt).Mul(turn(satelliteRounds * rounds))
	satellite.Position = core.Position.Add(satellite.Rotation.Rotate(Vec3{0, 0, -r.Reach}))
}

func (r *Reactor) tick(g *Game) {
	s := &g.state
	r.place(s, s.Time+1)
	core, was := &s.Entities[r.Core], r.Mending
	r.Mending = false
	for _, p := range s.Present() {
		if p.Eye.Sub(core.Position).Len() < r.Reach && g.mend(p, r.Mends*TickSeconds) {
			r.Mending = true
			if !was {
				g.emit(Event{Kind: Mended, A: p.Entity, B: r.Core, Point: core.Position})
			}
		}
	}
	if w := g.Swarm(); w != nil && !s.InPlay() && s.Culprit == w.Self && s.Reason != "" {
		r.fall(g)
	} else {
		r.Overrun = 0
	}
	glow := restingGlow * (1 - r.Overrun)
	if r.Mending {
		glow = 1
	}
	core.Look.Glow = approach(core.Look.Glow, glow, 4*TickSeconds)
	s.Entities[r.Satellite].Look.Glow = 1 - r.Overrun
}

// fall dims the core, and shows the first from outside its circle, as the swarm closes on it.
func (r *Reactor) fall(g *Game) {
	was := r.Overrun
	r.Overrun = min(was+TickSeconds/overrunSeconds, 1)
	if was < 1 && r.Overrun == 1 {
		g.emit(Event{Kind: Overran, A: Nothing, B: r.Core, Point: g.state.Entities[r.Core].Position})
	}
	if core := &g.state.Entities[r.Core]; r == nthOf[*Reactor](g.plan, &g.state, 0) {
		out := physics.Unit(core.Position.Sub(r.Middle).Add(Vec3{0, 0, 0.01}))
		g.state.Showcase = Showcase{
			Share: min(g.state.Showcase.Share+TickSeconds/turningSeconds, 1),
			Eye:   core.Position.Add(out.Mul(3 * r.Reach)).Add(up.Mul(r.Reach / 2)), Target: core.Position,
		}
	}
}

func (r *Reactor) readings(*Game) readings {
	return readings{
		"mending": truth(r.Mending),   // Whether it is.
		"overrun": float64(r.Overrun), // How far it is, from 0 to 1.
	}
}
