package game

import "tumbler/physics"

// These only read the world, for the sake of the picture.

// shows tells whether an entity is a body that can be seen, and cannot be seen through.
func (g *Game) shows(id EntityID) bool {
	material := g.Fittings(id).Material
	return g.state.Entities[id].Look.Model != "" && (material == nil || material.Opacity == 0 || material.Opacity == 1)
}

// Hidden tells whether a body that shows stands in a ray's way.
func (g *Game) Hidden(ray physics.Ray) (bool, error) {
	hit, err := g.firstStop(ray, physics.Filter{}, g.shows)
	return hit.Body != 0, err
}

// Clearance is the share of a ray along which a camera's lens can go without entering a body.
// It passes through a player, and what that holds.
func (g *Game) Clearance(ray physics.Ray, p *Player) (float32, error) {
	const lensRadius = 0.2 // metres, which holds the corners of the near plane
	lens, err := g.live.shapes.primitive(physics.Sphere{Radius: lensRadius})
	if err != nil {
		return 0, err
	}
	filter := physics.Filter{Ignore: playerLayer | rubbleLayer}
	if g.state.Rewinding.On { // what can move is not where it is shown
		filter.Ignore = ^sceneryLayer
	}
	if p.Grip.Held != Nothing {
		filter.Skip[0] = g.live.bodies[p.Grip.Held]
	}
	hit, err := g.live.world.CastSweep(physics.Sweep{Shape: lens, Pose: standing(ray.From, 0), Motion: ray.Motion}, filter)
	return hit.Fraction, err
}

// Floor finds what a player could land on, no more than a depth below a point.
func (g *Game) Floor(from Vec3, depth float32) (hit physics.Hit, found bool) {
	hit = g.peek(physics.Ray{From: from, Motion: up.Mul(-depth)}, physics.Filter{Layer: playerLayer, Ignore: playerLayer})
	return hit, hit.Body != 0
}

// Pushing tells whether a player has its hands on a body that could give way.
func (g *Game) Pushing(p *Player) bool {
	const hands, reach = 0.9, 0.45 // metres
	way := physics.Unit(physics.Flat(p.Stride))
	if way == (Vec3{}) || !p.Grounded || g.state.Rewinding.On {
		return false
	}
	hit := g.peek(physics.Ray{From: p.Position.Add(up.Mul(hands)), Motion: way.Mul(reach)}, physics.Filter{Ignore: playerLayer})
	return g.Mass(g.live.entity(hit.Body)) > 0
}

// Scenery is the shape of all that is seen, is solid and never moves.
func (g *Game) Scenery() (scenery Outline) {
	for id, t := range g.plan.things {
		if e := &g.plan.start.Entities[id]; t.solid != nil && !t.moves() && e.Look.Model != "" {
			for _, piece := range t.solid.outline() {
				scenery = append(scenery, OutlinePiece{piece.Shape, physics.Within(e.Pose, piece.Pose)})
			}
		}
	}
	return scenery
}

// Awake counts the bodies that can move and are not asleep.
func (g *Game) Awake() (awake int) {
	for id := range g.plan.things {
		if e := &g.state.Entities[id]; g.plan.things[id].moves() && !e.Asleep && !e.Gone {
			awake++
		}
	}
	return awake
}
