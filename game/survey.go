package game

import (
	"cmp"
	"fmt"

	"tumbler/physics"
)

// These only read the world, for the sake of scripts and proofs.

// Centre is a body's centre of mass, or where any other entity is.
func (g *Game) Centre(id EntityID) Vec3 {
	if g.Mass(id) == 0 || g.live.bodies[id] == 0 { // it has gone, or a replica's player holds it
		return g.state.Entities[id].Position
	}
	return g.bodyInfo(id).Centre
}

// Glimpse finds a point of an entity that a player can see, its centre if possible, and how far off
// its surface is that way. If none of it shows, they are those of its centre.
func (g *Game) Glimpse(p *Player, id EntityID) (point Vec3, distance float32) {
	centre := g.Centre(id)
	if solid := g.plan.things[id].solid; solid != nil {
		for _, share := range [...]Vec3{{}, {0, 1, 0}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}} {
			const nearEdge = 0.35 // of its size, from its centre
			aside := Vec3{share[0] * solid.size[0], share[1] * solid.size[1], share[2] * solid.size[2]}.Mul(nearEdge)
			point = centre.Add(g.state.Entities[id].Rotation.Rotate(aside))
			ray := physics.Ray{From: p.Eye, Motion: point.Sub(p.Eye)}
			hit := g.peek(ray, g.sightOf(p))
			if g.live.entity(hit.Body) == id {
				return point, hit.Fraction * ray.Motion.Len()
			}
		}
	}
	return centre, centre.Sub(p.Eye).Len()
}

// Loose tells whether an entity is a thing that hands could take, were they strong enough.
func (g *Game) Loose(id EntityID) bool { return g.plan.thing(id).takeable }

// Liftable tells whether an entity is loose, and light enough to take.
func (g *Game) Liftable(id EntityID) bool { return g.Loose(id) && g.Mass(id) <= heaviest }

// Describe names an entity for a level's maker, by its id or else by the line that makes it.
func (g *Game) Describe(id EntityID) string {
	t := &g.plan.things[id]
	return cmp.Or(t.id, fmt.Sprintf("the %s of line %d", cmp.Or(g.state.Entities[id].Look.Model, "body"), t.at.Line()))
}

// SignalName is what the level calls one of State.Signals.
func (g *Game) SignalName(signal int) string { return g.plan.signals[signal].name }

// Joined gives the two ends of a joint. The second is Nothing for the world.
func (g *Game) Joined(joint int) [2]EntityID {
	return [2]EntityID{g.plan.joints[joint].a, g.plan.joints[joint].b}
}

// Touching lists what touched a body in the last tick.
func (g *Game) Touching(id EntityID) (others []EntityID) {
	touches, _ := g.live.world.Touches(g.live.bodies[id], nil) // what has no body touches nothing
	for _, touch := range touches {
		others = append(others, g.live.entity(touch.Body))
	}
	return others
}

// Embedded finds the body that goes deepest into a player, if any does, and by how many metres.
func (g *Game) Embedded(player int) (EntityID, float32, error) {
	if g.live.characters[player] == nil {
		return Nothing, 0, nil
	}
	deepest, err := g.live.characters[player].DeepestOverlap()
	return g.live.entity(deepest.Body), -deepest.Distance, err
}
