package game

import (
	"tumbler/physics"
)

const beadSeconds = 0.08 // of a throw, from one bead to the next

// threadBeads lays a pad's beads along its throw. They glance off the first thing in their way if that is springy,
// and gather where the throw ends.
func (s *SpringPad) threadBeads(g *Game) {
	const gap = 0.01 // metres, so that a ray does not start in what the last one met
	base, gravity := g.state.Entities[s.Base].Pose, g.Gravity()
	filter := physics.Filter{Skip: [2]physics.Body{g.live.bodies[s.Base]}, Layer: thingLayer, Ignore: playerLayer | rubbleLayer | walkerLayer}
	at, velocity := base.Apply(up.Mul(springPadThickness/2)), base.Rotation.Rotate(up).Mul(s.Speed)
	flying, glanced := true, false
	for i := range EntityID(s.Beads) {
		if flying {
			ray := physics.Ray{From: at, Motion: velocity.Add(gravity.Mul(beadSeconds / 2)).Mul(beadSeconds)}
			hit := g.peek(ray, filter)
			if id := g.live.entity(hit.Body); id != Nothing && g.staysInTheWay(id) {
				bounce := g.bounceOf(id)
				velocity = velocity.Add(gravity.Mul(beadSeconds * hit.Fraction))
				at = hit.Point.Add(hit.Normal.Mul(gap))
				velocity = velocity.Sub(hit.Normal.Mul((1 + bounce) * velocity.Dot(hit.Normal)))
				flying, glanced = bounce > 0 && !glanced, true
			} else {
				at, velocity = at.Add(ray.Motion), velocity.Add(gravity.Mul(beadSeconds))
			}
		}
		g.state.Entities[s.Face+1+i].Position = base.Local(at)
	}
}

// staysInTheWay tells whether a body is fixed or jointed. A loose one may be the very thing that is thrown.
func (g *Game) staysInTheWay(id EntityID) bool {
	return g.Mass(id) == 0 || g.plan.tied(id)
}

func (g *Game) bounceOf(id EntityID) float32 {
	if material := g.plan.things[id].body.Material; material != nil {
		return material.Bounce
	}
	return 0
}
