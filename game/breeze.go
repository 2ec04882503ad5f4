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
	gusts := g.state.Weather.Field().Gusts()
	for _, id := range g.plan.watched[b.Bodies.From:b.Bodies.To] {
		e, t := &g.state.Entities[id], &g.plan.things[id]
		flow := g.state.Weather.Wind.Mul(gusts.Share(e.Position[0], e.Position[2])).Sub(e.Velocity)
		pull := airDensity / 2 * t.solid.dragArea(physics.Unit(e.Rotation.Conjugate().Rotate(flow))) * flow.Len()
		pull = min(pull, t.body.Mass/TickSeconds) // which gives it the air's own speed
		if !e.Gone && pull*flow.Len() > t.faintestPush(e) {
			g.note(g.live.world.AddForce(g.live.bodies[id], flow.Mul(pull), Vec3{}))
		}
	}
}

// faintestPush is the least that is worth keeping a body awake for. Friction holds one that rests and cannot roll.
func (t *thing) faintestPush(e *Entity) float32 {
	const resting = 0.02 // metres a second
	if _, round := t.solid.def.(physics.Sphere); !round && e.Velocity.Len() < resting {
		return 0.1 * t.body.Mass * physics.Gravity
	}
	return 0.01 * t.body.Mass * physics.Gravity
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
