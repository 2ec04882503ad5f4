package game

import (
	"tumbler/game/source"
	"tumbler/physics"
)

// Debris is bodies that wait unseen for something to break, and are then in the way of nothing.
type Debris struct {
	From, To EntityID
}

// add adds a box of the size that it looks.
func (d *Debris) add(p *plan, at source.Place, mass float32, pose physics.Pose, look Appearance) {
	body := physics.BodyDef{Mass: mass, Layer: rubbleLayer, Ignore: ^sceneryLayer, Material: &physics.Material{Friction: 1, Bounce: 0.25}}
	id := p.add(thing{at: at, solid: box(look.Size), body: body}, pose, look)
	p.start.Entities[id].Gone = true
	if d.To == 0 {
		d.From = id
	}
	d.To = id + 1
}

// scatter lets them loose, each with about the velocity that goes with its place.
func (d *Debris) scatter(g *Game, velocity func(at Vec3) Vec3) {
	const tumbling = 2  // radians for each metre flown
	const fastest = 400 // metres a second, so that the spin too is one that the physics takes
	dice := g.state.dice(int(d.From))
	for id := d.From; id < d.To; id++ {
		e := &g.state.Entities[id]
		stray := Vec3{dice.Float32() - 0.5, dice.Float32() - 0.5, dice.Float32() - 0.5}
		e.Gone, e.BodyState = false, g.plan.start.Entities[id].BodyState
		e.Velocity = velocity(e.Position)
		e.Velocity = physics.Limit(e.Velocity.Add(stray.Mul(e.Velocity.Len()*0.7)), fastest)
		e.Spin = up.Cross(e.Velocity).Mul(tumbling)
		g.note(g.live.makeBody(&g.plan.things[id], id, &e.BodyState))
	}
}

// sweep clears away those that have fallen out of the level, or all of them.
func (d *Debris) sweep(g *Game, all bool) {
	for id := d.From; id < d.To; id++ {
		if !g.state.Entities[id].Gone && (all || g.outOfBounds(id)) {
			g.remove(id)
		}
	}
}
