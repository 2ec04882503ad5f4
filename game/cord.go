package game

import (
	"tumbler/game/source"
	"tumbler/physics"
)

// The looks of a cord. Each runs from its entity's origin along -Z, and its Size is its thickness,
// how far its middle sags, and its span.
const (
	RopeLook  = "rope"
	ChainLook = "shackles"
)

// Knot is where a cord is tied.
type Knot struct {
	Body EntityID // Nothing for the world
	At   Vec3     // in its frame
}

// knot ties to a body at a point of the world, or else at its origin.
func (p *plan) knot(body EntityID, at *Vec3) Knot {
	switch {
	case p.err != nil || at == nil && body == Nothing:
		return Knot{Body: Nothing}
	case body == Nothing:
		return Knot{body, *at}
	default:
		pose := p.start.Entities[body].Pose
		return Knot{body, pose.Local(source.Or(at, pose.Position))}
	}
}

func (k Knot) where(s *State) Vec3 {
	if k.Body == Nothing {
		return k.At
	}
	return s.Entities[k.Body].Apply(k.At)
}

// Cord is a length of rope as it is seen. It meets nothing; its joint does the work.
type Cord struct {
	Entity   EntityID
	From, To Knot
}

func (p *plan) cord(look string, from, to Knot, slack float32) Cord {
	c := Cord{p.dress(physics.Pose{}, Appearance{Model: look, Size: Vec3{0.07, 0, 0}}), from, to}
	c.draw(&p.start, slack, false)
	return c
}

func (c *Cord) span(s *State) float32 { return c.To.where(s).Sub(c.From.where(s)).Len() }

// draw hangs it in the parabola that is longer than its span by the slack.
func (c *Cord) draw(s *State, slack float32, broken bool) {
	e, from := &s.Entities[c.Entity], c.From.where(s)
	along := c.To.where(s).Sub(from)
	e.Position, e.Rotation, e.Gone = from, towards(along), broken
	e.Look.Size[1], e.Look.Size[2] = sqrt(3*along.Len()*max(slack-0.01, 0)/8), along.Len()
}
