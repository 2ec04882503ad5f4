package game

import "tumbler/physics"

// This file tells onlookers how things move. Asking changes nothing.

// Mass is an entity's, in kilograms. It is zero for a player, and for what nothing can push.
func (g *Game) Mass(id EntityID) float32 { return g.plan.thing(id).body.Mass }

// Rub is a body's way over a surface. Speeds are in metres a second.
type Rub struct {
	Surface          EntityID
	Point            Vec3
	Sliding, Rolling float32
}

// Rub describes the contact that presses hardest on a body, if any does.
func (g *Game) Rub(id EntityID) (rub Rub, touching bool) {
	hardest := g.hardestTouch(id)
	surface := g.live.entity(hardest.Body)
	if surface == Nothing {
		return Rub{}, false
	}
	body, under := g.bodyInfo(id), g.bodyInfo(surface)
	if seen, seenUnder := &g.state.Entities[id], &g.state.Entities[surface]; g.replicated { // whose copies stand still
		body.Velocity, body.Spin, under.Velocity, under.Spin = seen.Velocity, seen.Spin, seenUnder.Velocity, seenUnder.Spin
	}
	over := func(velocity Vec3) float32 {
		return alongFace(velocity.Sub(under.VelocityAt(hardest.Point)), hardest.Normal).Len()
	}
	sliding := over(body.VelocityAt(hardest.Point))
	return Rub{surface, hardest.Point, sliding, max(over(body.Velocity)-sliding, 0)}, true
}

func (g *Game) hardestTouch(id EntityID) (hardest physics.Touch) {
	if g.replicated {
		return g.support(id)
	}
	g.touches, _ = g.live.world.Touches(g.live.bodies[id], g.touches) // what has no body touches nothing
	for _, t := range g.touches {
		if t.Force > hardest.Force {
			hardest = t
		}
	}
	return hardest
}

// support finds what a body lies on, in a world that never steps and so has no contacts.
func (g *Game) support(id EntityID) physics.Touch {
	const sunk = 0.005 // metres
	t, body := &g.plan.things[id], g.live.bodies[id]
	if body == 0 || t.solid == nil {
		return physics.Touch{}
	}
	shape, _ := g.live.shapes.make(t.solid) // it has been made already
	probe := physics.Probe{Shape: shape, Pose: g.bodyInfo(id).Pose}
	probe.Pose.Position[1] -= sunk
	var found [8]physics.Overlap
	overlaps, _ := g.live.world.FindOverlap(probe, physics.Filter{Skip: [2]physics.Body{body}, Layer: t.body.Layer, Ignore: t.body.Ignore}, found[:0]) // a shape that cannot probe finds nothing
	for _, o := range overlaps {
		if o.Normal[1] > 0.3 {
			return physics.Touch{Body: o.Body, Point: o.Point, Normal: o.Normal}
		}
	}
	return physics.Touch{}
}

// Hinge is a hinge's index among the joints, and where its pin is.
type Hinge struct {
	Joint int
	Body  EntityID
	Pin   Vec3 // in the body's frame
}

// Hinges lists the level's hinges.
func (g *Game) Hinges() (hinges []Hinge) {
	for i, j := range g.plan.joints {
		if j.def.Kind == physics.Hinge {
			hinges = append(hinges, Hinge{i, j.a, g.plan.start.Entities[j.a].Local(j.def.At)})
		}
	}
	return hinges
}
