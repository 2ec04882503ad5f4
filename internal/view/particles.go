package view

import (
	"image/color"
	"slices"

	"tumbler/game"
	"tumbler/gfx/particle"
)

// particles are a level's emitters, the dust that landings raise, and what a fight throws off.
type particles struct {
	air      particle.Air
	emitters []emitter
	dust     *particle.Emitter
	fray     fray
	seconds  float32 // that the last tick moved them on by
}

func newParticles(s *Scene) particles {
	p := particles{air: particle.Air{Gravity: s.game.Gravity()}, dust: particle.NewEmitter(particle.Kind{
		Form: particle.Puff, Life: 0.9, Radii: [2]float32{0.12, 0.5}, Colours: [2]color.NRGBA{{0xf7, 0xee, 0xd9, 0x8c}, {0xf7, 0xee, 0xd9, 0x19}},
		Spin: 3, Velocity: vec3{0, 0.4, 0}, Scatter: 2, Drag: 3.5, Wind: 0.15,
	}, 0)}
	p.dust.Size, p.fray = vec3{0.4, 0, 0.4}, newFray()
	for id := range game.EntityID(len(s.figures)) {
		if keys := s.figures[id].Emitter; keys != nil {
			p.emitters = append(p.emitters, newEmitter(id, keys))
		}
	}
	if slices.ContainsFunc(p.emitters, func(e emitter) bool { return e.Bounce > 0 }) {
		p.air.Ground = particle.NewGround(trianglesOf(s.game.Scenery()))
	}
	return p
}

func (p *particles) tick(s *Scene, cut bool) {
	if p.dust == nil { // a ghost raises none
		return
	}
	const fastest = 4 // ticks in one, beyond which they would only flicker
	p.seconds, p.air.Wind = max(s.reel.step, -fastest)*game.TickSeconds, s.state.Weather.Field()
	for i := range p.emitters {
		e := &p.emitters[i]
		pose, root := s.place(e.entity, 0)
		at, glow := pose.Apply(s.figures[e.entity].source), s.state.Entities[e.entity].Look.Glow
		if s.figures[e.entity].jetting {
			glow, e.Velocity = 1, pose.Rotation.Rotate(*e.keys.Velocity)
		}
		if root == game.Nothing {
			glow = 0
		}
		if cut {
			e.cut(at, glow, s.state.Time == 0, &p.air)
		}
		e.on = e.on || s.reel.back // nothing bursts backwards
		e.follow(at, glow)
		p.move(e.Emitter)
	}
	if cut {
		p.dust.Clear()
	} else if s.live() {
		p.raiseDust(s)
	}
	p.move(p.dust)
	for i := range s.events() {
		p.fray.answer(&s.events()[i], s)
	}
	for _, spray := range p.fray {
		if p.move(spray); cut {
			spray.Clear()
		}
	}
}

func (p *particles) move(e *particle.Emitter) {
	if p.seconds > 0 {
		e.Advance(p.seconds, &p.air)
	} else {
		e.Retreat(-p.seconds, &p.air)
	}
}

func (p *particles) raiseDust(s *Scene) {
	const (
		softestLanding = 3.5 // metres a second
		softestKnock   = 20  // newton seconds
		mostPuffs      = 200
		leap           = 0.2 // metres in a tick
	)
	g := s.game
	raise := func(at vec3, hardness float32) {
		if hardness >= 1 && p.dust.Count() < mostPuffs {
			p.dust.Position = at.Add(vec3{0, 0.1, 0})
			p.dust.Burst(int(min(2+3*hardness, 12)))
		}
	}
	thing := func(id game.EntityID) bool { return id != game.Nothing && g.PlayerOf(id) < 0 }
	for _, event := range g.Events() {
		switch {
		case event.Kind == game.Landed:
			raise(event.Point, event.Speed/softestLanding)
		case event.Kind == game.SetUp: // it names only the first of what it put back
			for id := range game.EntityID(len(s.after)) {
				if at := s.after[id].Position; thing(id) && g.Mass(id) > 0 && at.Sub(s.before[id].Position).Len() > leap {
					raise(at, 3)
				}
			}
		case event.Kind == game.Touched && thing(event.A) && thing(event.B) && g.Moves(event.A) != g.Moves(event.B):
			raise(event.Point, event.Impulse/softestKnock)
		}
	}
}

func (p *particles) show(sprites *particle.Sprites, share float32) {
	ago := (1 - share) * p.seconds
	for i := range p.emitters {
		p.emitters[i].Show(sprites, ago)
	}
	p.dust.Show(sprites, ago)
	for _, spray := range p.fray {
		if spray.Count() > 0 {
			spray.Show(sprites, ago)
		}
	}
}
