package game

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game/source"
	"tumbler/physics"
)

const sheaveRadius, mostSheaves = 0.4, 8

// PulleyKeys is a [[pulley]] table.
//
// A rope that runs from one body over wheels to another, so that each is the other's counterweight.
// Its position is the metres by which `a`'s side is longer.
type PulleyKeys struct {
	TieKeys
	// The body that its other end is tied to.
	B string `toml:"b" need:"yes" is:"reference"`
	// Where, by default that one's origin.
	At *Vec3 `toml:"at" is:"point" range:"-100000 100000"`
	// Its wheels, from `a`'s to `b`'s; 1 to 8.
	Over []Vec3 `toml:"over" need:"yes" is:"point" range:"-100000 100000"`
	// `a`'s travel for a metre of `b`'s, as in a block and tackle.
	Ratio float32 `toml:"ratio" range:"0.01 100" default:"1"`
	// How much longer it can get.
	Slack float32 `toml:"slack" range:"0 1000"`
	// True draws it as a dark chain, which shows against a pale sky.
	Chain bool `toml:"chain"`
}

// Pulley is a rope over wheels.
type Pulley struct {
	Ends          [2]Cord
	First, Last   EntityID // of its wheels, and then of the spans between them
	Wheels        int
	Joint         int
	Ratio, Length float32 // the length is a's side, and b's times the ratio
}

func (k PulleyKeys) addTo(p *plan, at source.Place) {
	a, b := p.knot(p.body(k.A, at.Key("a")), k.End), p.knot(p.body(k.B, at.Key("b")), k.At)
	if len(k.Over) == 0 || len(k.Over) > mostSheaves {
		p.failf(at.Key("over"), "a pulley has from 1 to %d wheels, not %d", mostSheaves, len(k.Over))
		return
	}
	over, end, other := [2]Vec3{k.Over[0], k.Over[len(k.Over)-1]}, a.where(&p.start), b.where(&p.start)
	pulley := &Pulley{Wheels: len(k.Over), Ratio: k.Ratio, Length: end.Sub(over[0]).Len() + k.Ratio*other.Sub(over[1]).Len() + k.Slack}
	look := RopeLook
	if k.Chain {
		look = ChainLook
	}
	pulley.Ends = [2]Cord{p.cord(look, a, Knot{Nothing, over[0]}, 0), p.cord(look, b, Knot{Nothing, over[1]}, 0)}
	pulley.First = EntityID(len(p.things))
	path := append(append([]Vec3{end}, k.Over...), other)
	for i, corner := range k.Over {
		pulley.Last = p.dress(sheave(path[i], corner, path[i+2]), Appearance{Model: "sheave", Size: Vec3{2 * sheaveRadius, 2 * sheaveRadius, 0.2}})
	}
	for i, to := range k.Over[1:] {
		pulley.Last = p.cord(look, Knot{Nothing, k.Over[i]}, Knot{Nothing, to}, 0).Entity
	}
	pulley.Joint = p.join(jointPlan{id: k.ID, at: at, a: a.Body, b: b.Body, def: physics.JointDef{
		Kind: physics.Pulley, End: end, At: other, Over: over, Ratio: k.Ratio, Slack: k.Slack, Collide: true,
	}})
	p.addMachine(k.ID, pulley.Joint, pulley)
}

// sheave is the pose of a wheel that a rope goes round, with the rope's corner just inside its rim.
func sheave(from, corner, to Vec3) physics.Pose {
	back, on := physics.Unit(from.Sub(corner)), physics.Unit(to.Sub(corner))
	axle := cmp.Or(physics.Unit(back.Cross(on)), Vec3{0, 0, 1})
	return physics.Pose{Position: corner.Add(physics.Unit(back.Add(on)).Mul(sheaveRadius * 0.85)), Rotation: mgl32.QuatBetweenVectors(Vec3{0, 0, 1}, axle)}
}

func (p *Pulley) slack(s *State) float32 {
	return max(p.Length-p.Ends[0].span(s)-p.Ratio*p.Ends[1].span(s), 0)
}

func (p *Pulley) tick(g *Game) {
	joint, slack := &g.state.Joints[p.Joint], p.slack(&g.state)
	for i := range p.Ends {
		p.Ends[i].draw(&g.state, slack/2, joint.Broken)
	}
	for id := p.First; id <= p.Last; id++ {
		if e := &g.state.Entities[id]; id < p.First+EntityID(p.Wheels) {
			e.Rotation = g.plan.start.Entities[id].Rotation.Mul(aboutZ(joint.Position / sheaveRadius * 180 / math.Pi))
		} else {
			e.Gone = joint.Broken
		}
	}
}

func (p *Pulley) readings(g *Game) readings {
	return readings{
		"slack": float64(p.slack(&g.state)), // Metres that it has to spare.
	}
}
