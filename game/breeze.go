package game

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/physics"
)

const airDensity = 1.225 // kilograms a cubic metre

// Breeze pushes bodies with the wind, and slows those that outrun it.
type Breeze struct {
	Bodies run // of plan.watched
}

// addBreeze comes when every body is known.
func (p *plan) addBreeze() {
	breeze := &Breeze{run{From: len(p.watched)}}
	for id := range EntityID(len(p.things)) {
		if p.things[id].body.Mass > 0 {
			p.watched = append(p.watched, id)
		}
	}
	breeze.Bodies.To = len(p.watched)
	p.start.Parts = append(p.start.Parts, breeze)
}

func (b *Breeze) tick(g *Game) {
	const faintest = 0.01 // of a body's weight; a weaker push would only keep it awake
	gusts := g.state.Weather.Field().Gusts()
	for _, id := range g.plan.watched[b.Bodies.From:b.Bodies.To] {
		e, t := &g.state.Entities[id], &g.plan.things[id]
		flow := g.state.Weather.Wind.Mul(gusts.Share(e.Position[0], e.Position[2])).Sub(e.Velocity)
		pull := airDensity / 2 * t.solid.dragArea(physics.Unit(e.Rotation.Conjugate().Rotate(flow))) * flow.Len()
		if pull = min(pull, t.body.Mass/TickSeconds); !e.Gone && pull*flow.Len() > faintest*t.body.Mass*physics.Gravity { // no more than gives it the air's speed
			g.note(g.live.world.AddForce(g.live.bodies[id], flow.Mul(pull), Vec3{}))
		}
	}
}

func (b *Breeze) readings(*Game) readings { return nil }

// dragArea is the area that it shows along a unit vector of its own frame, times its coefficient of
// drag. All but a ball count as their box.
func (s *solid) dragArea(way Vec3) float32 {
	const round, blunt = 0.47, 1.05
	if ball, is := s.def.(physics.Sphere); is {
		return round * math.Pi * ball.Radius * ball.Radius
	}
	x, y, z := s.size.Elem()
	return blunt * (mgl32.Abs(way[0])*y*z + mgl32.Abs(way[1])*x*z + mgl32.Abs(way[2])*x*y)
}
