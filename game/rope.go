package game

import (
	"tumbler/game/source"
	"tumbler/physics"
)

// TieKeys name a rope, and tie one end of it to a body.
type TieKeys struct {
	// By which scripts, cranks and sensors name it. It has a joint's readings.
	ID string `toml:"id" is:"id"`
	// The body that it is tied to.
	A string `toml:"a" need:"yes" is:"reference"`
	// Where, by default that one's origin.
	End *Vec3 `toml:"end" is:"point" range:"-100000 100000"`
}

// RopeKeys is a [[rope]] table.
//
// Keeps a body from going too far from another, or from a point. It sags while it is slack, and
// passes through everything; a `[[chain]]` does not.
type RopeKeys struct {
	TieKeys
	// The body that its other end is tied to. Left out, it is `world`.
	B string `toml:"b" is:"reference"`
	// Where, by default that one's origin.
	At *Vec3 `toml:"at" is:"point" range:"-100000 100000"`
	// How much longer it can get.
	Slack float32 `toml:"slack" range:"0 1000"`
	// Newtons at which it snaps. Left out, it never does.
	BreakForce float32 `toml:"break_force" range:"0 1000000000"`
}

// Rope is a joint that can be seen.
type Rope struct {
	Cord  Cord
	Joint int
	Slack float32
}

func (k RopeKeys) addTo(p *plan, at source.Place) {
	b := p.anchor(k.B, at, "b")
	if b == Nothing {
		p.onlyKeys(at, "a rope with no b", []string{"at"}, nil)
	}
	rope := p.rope(k.ID, at, RopeLook, p.knot(p.body(k.A, at.Key("a")), k.End), p.knot(b, k.At), physics.JointDef{Slack: k.Slack, BreakForce: k.BreakForce})
	p.addMachine(k.ID, rope.Joint, &rope)
}

func (p *plan) rope(id string, at source.Place, look string, a, b Knot, def physics.JointDef) Rope {
	def.Kind, def.End, def.At, def.Collide = physics.Rope, a.where(&p.start), b.where(&p.start), true
	return Rope{p.cord(look, a, b, def.Slack), p.join(jointPlan{id: id, at: at, a: a.Body, b: b.Body, def: def}), def.Slack}
}

func (r *Rope) tick(g *Game) {
	joint := &g.state.Joints[r.Joint]
	r.Cord.draw(&g.state, r.Slack-joint.Position, joint.Broken)
}

func (r *Rope) readings(g *Game) readings {
	return readings{
		"slack": float64(max(r.Slack-g.state.Joints[r.Joint].Position, 0)), // Metres that it has to spare.
	}
}
