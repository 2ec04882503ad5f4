package game

import (
	"slices"

	"tumbler/game/source"
	"tumbler/physics"
)

// SocketKeys is a [[socket]] table.
//
// A padded cup, which draws in a ball whose centre comes over it, and sends a signal while it holds one. A player can
// take that out again. A cylinder that stands in it counts as a ball, whose radius is half its height.
type SocketKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	// The centre of a ball that sits in it.
	At Vec3 `toml:"at" need:"yes" is:"point" range:"-100000 100000"`
	// Of that ball.
	Radius float32 `toml:"radius" range:"0.05 5" default:"0.22"`
	// How far from its middle it catches one.
	Catch float32 `toml:"catch" range:"0.05 20" default:"0.5"`
	// The only ball that makes it send. Left out, any does.
	Wants string `toml:"wants" is:"reference"`
	// That it sends. Left out, it only stops a ball, and is drawn as a plain mat, so that nobody takes it for a task.
	Signal source.Word `toml:"signal" is:"signal"`
}

// Socket holds a ball, and sends its signal meanwhile.
type Socket struct {
	Zone, Cup, Wants, Ball EntityID
	Signal                 int
	Trodden                int // ticks for which somebody has stood on it with empty hands
}

func (k SocketKeys) addTo(p *plan, at source.Place) {
	s := &Socket{Wants: p.anchor(k.Wants, at, "wants"), Ball: Nothing, Signal: p.sends(k.Signal, at, "signal")}
	const thickness = 0.1
	centre, dish := standing(k.At, 0), cylinder(k.Catch, thickness)
	s.Zone = p.add(thing{id: k.ID, at: at, solid: cylinder(k.Catch, k.Radius), body: physics.BodyDef{Kind: physics.Trigger, Ignore: ^thingLayer}},
		centre, Appearance{})
	p.add(thing{at: at, solid: dish}, offset(centre, up.Mul(-k.Radius-thickness/2)), Appearance{})
	look := badge("socket", Vec3{2 * k.Catch, 2 * k.Radius, 2 * k.Catch}, s.Signal)
	if s.Signal == noSignal {
		look.Model = "mat"
	}
	s.Cup = p.dress(centre, look)
	p.addPart(s.Zone, s)
}

func (s *Socket) tick(g *Game) {
	const drawing, seated = 7, 0.02 // the share of its way that a ball goes in a second; metres
	centre, catch := g.state.Entities[s.Zone].Position, g.plan.things[s.Zone].solid.size[0]/2
	way := func(id EntityID) Vec3 { return physics.Flat(centre.Sub(g.state.Entities[id].Position)) }
	caught := func(v Visit) bool {
		return g.fitsSocket(v.Visitor) && g.Mass(v.Visitor) > 0 && g.holder(v.Visitor) < 0 && way(v.Visitor).Len() < catch
	}
	if visits := g.visits(s.Zone); !g.state.inside(s.Zone, s.Ball) || !caught(Visit{s.Zone, s.Ball}) {
		s.Ball = Nothing
		if i := slices.IndexFunc(visits, caught); i >= 0 {
			s.Ball = visits[i].Visitor
			g.emit(Event{Kind: Seated, A: s.Cup, B: s.Ball, Point: centre})
		}
	}
	if s.Ball != Nothing {
		if v := g.state.Entities[s.Ball].Velocity; way(s.Ball).Len() > seated || v.Len() > seated {
			pull := way(s.Ball).Mul(drawing * float32(truth(way(s.Ball).Len() > seated)))
			g.note(g.live.world.SetVelocity(g.live.bodies[s.Ball], pull.Add(up.Mul(min(v[1], 0))), Vec3{}))
		}
	}
	s.advise(g, centre, catch)
	g.send(s.Signal, s.content())
	g.glow(s.Cup, s.content())
}

// advise is for a player who takes it for a plate, and not for one who only crosses it.
func (s *Socket) advise(g *Game, centre Vec3, catch float32) {
	const patience = 3 * TicksPerSecond / 2
	standsOnIt := func(p *Player) bool {
		over := p.Eye.Sub(centre)
		return p.Echo == 0 && p.Grip.Held == Nothing && physics.Flat(over).Len() < catch && over[1] > 0 && over[1] < reach
	}
	if s.Ball != Nothing || s.Signal == noSignal || !g.state.anyone(standsOnIt) {
		s.Trodden = 0
	} else if s.Trodden++; s.Trodden == patience {
		g.notify("A socket feels no weight: it wants something round")
	}
}

func (g *Game) fitsSocket(id EntityID) bool {
	const steepest = 0.9 // the cosine of its tilt
	switch g.plan.things[id].solid.def.(type) {
	case physics.Sphere:
		return true
	case physics.Cylinder:
		return abs(g.state.Entities[id].Rotation.Rotate(up)[1]) > steepest
	}
	return false
}

func (s *Socket) content() bool {
	return s.Ball != Nothing && (s.Wants == Nothing || s.Wants == s.Ball)
}

func (s *Socket) readings(*Game) readings {
	return readings{
		"on": truth(s.content()), // Whether it sends its signal.
	}
}
