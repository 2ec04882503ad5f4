package game

import (
	"tumbler/physics"
)

// This file is what parts may ask of the world.

func (g *Game) cast(ray physics.Ray, filter physics.Filter) physics.Hit {
	hit, err := g.live.world.CastRay(ray, filter)
	g.note(err)
	return hit
}

// peek is cast for what is only shown, which must never fail a tick. A ray that fails hits nothing.
func (g *Game) peek(ray physics.Ray, filter physics.Filter) physics.Hit {
	hit, _ := g.live.world.CastRay(ray, filter)
	return hit
}

// walledOff tells whether there is scenery along a line.
func (g *Game) walledOff(from, along Vec3) bool {
	return g.cast(physics.Ray{From: from, Motion: along}, physics.Filter{Ignore: ^sceneryLayer}).Body != 0
}

// blocked tells whether a ray meets a body that stops it, outside some layers.
func (g *Game) blocked(ray physics.Ray, ignore physics.Layers, stops func(EntityID) bool) bool {
	hit, err := g.firstStop(ray, physics.Filter{Ignore: ignore}, stops)
	g.note(err)
	return hit.Body != 0
}

// firstStop is where a ray meets the first body that stops it, if it meets any.
func (g *Game) firstStop(ray physics.Ray, filter physics.Filter, stops func(EntityID) bool) (physics.Hit, error) {
	const mostUnseen, past = 32, 1e-3 // bodies, metres
	end := ray.From.Add(ray.Motion)
	for range mostUnseen {
		hit, err := g.live.world.CastRay(ray, filter)
		id := g.live.entity(hit.Body)
		if err != nil || id == Nothing {
			return physics.Hit{}, err
		}
		if stops(id) {
			return hit, nil
		}
		filter.Skip = [2]physics.Body{hit.Body, filter.Skip[0]}
		ray.From = hit.Point.Add(physics.Unit(ray.Motion).Mul(past))
		ray.Motion = end.Sub(ray.From)
	}
	return physics.Hit{}, nil
}

// overlaps are what else a body would meet if it were somewhere.
func (g *Game) overlaps(id EntityID, pose physics.Pose, filter physics.Filter) []physics.Overlap {
	shape, err := g.live.shapes.make(g.plan.things[id].solid)
	g.note(err)
	filter.Skip[0] = g.live.bodies[id]
	overlaps, err := g.live.world.FindOverlap(physics.Probe{Shape: shape, Pose: pose}, filter, nil)
	g.note(err)
	return overlaps
}

// outOfBounds tells whether a body has left the level's box, or with none has fallen for too long.
func (g *Game) outOfBounds(id EntityID) bool {
	e, bounds := &g.state.Entities[id], g.level.Bounds
	if bounds == nil {
		return e.Velocity[1] < -plummeting
	}
	for axis, at := range e.Position {
		if at < bounds[0][axis] || at > bounds[1][axis] && axis != 1 { // what goes over the top comes down again
			return true
		}
	}
	return false
}

// Gravity is the level's pull.
func (g *Game) Gravity() Vec3 { return g.live.world.Gravity() }

func (g *Game) speedToRise(metres float32) float32 {
	return sqrt(2 * max(-g.Gravity()[1], 0) * metres)
}
