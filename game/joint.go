package game

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game/source"
	"tumbler/physics"
)

// JointKeys is a [[joint]] table.
type JointKeys struct {
	ID          string      `toml:"id"`
	Kind        source.Word `toml:"kind" need:"yes" oneof:"hinge slider ball fixed rope spring gear pulley cone"`
	A           string      `toml:"a" need:"yes"`
	B           string      `toml:"b"`
	At          *Vec3       `toml:"at" range:"-100000 100000"`
	End         *Vec3       `toml:"end" range:"-100000 100000"`
	Axis        Vec3        `toml:"axis"`
	AxisB       *Vec3       `toml:"axis_b"`
	Over        [2]Vec3     `toml:"over" range:"-100000 100000"`
	Ratio       float32     `toml:"ratio" range:"-1000 1000"`
	Slack       float32     `toml:"slack" range:"0 100000"`
	Swing       float32     `toml:"swing" range:"0 180"`
	Limits      *[2]float32 `toml:"limits"`
	Motor       MotorKeys   `toml:"motor"`
	Spring      SpringKeys  `toml:"spring"`
	BreakForce  float32     `toml:"break_force" range:"0 1000000000"`
	BreakTorque float32     `toml:"break_torque" range:"0 1000000000"`
	Collide     bool        `toml:"collide"`
}

// MotorKeys is a joint's motor.
type MotorKeys struct {
	Speed float32 `toml:"speed"`
	Force float32 `toml:"force" need:"yes" range:"0 1000000000"`
}

// SpringKeys is a joint's spring. On a hinge, stiffness and damping are for each radian.
type SpringKeys struct {
	Stiffness float32 `toml:"stiffness" range:"0 1000000000"`
	Damping   float32 `toml:"damping" range:"0 1000000000"`
	Rest      float32 `toml:"rest"`
}

// jointKind gives the kind, the keys that it needs, and the further ones that it takes.
func jointKind(word source.Word) (kind physics.JointKind, needs, takes []string) {
	driven := []string{"limits", "motor", "spring"}
	switch word {
	case "hinge":
		return physics.Hinge, []string{"axis"}, driven
	case "slider":
		return physics.Slider, []string{"axis"}, driven
	case "rope":
		return physics.Rope, nil, append(driven, "end", "slack")
	case "spring":
		return physics.Coil, []string{"spring"}, append(driven, "end")
	case "gear":
		return physics.Gear, []string{"b", "axis"}, []string{"axis_b", "ratio"}
	case "pulley":
		return physics.Pulley, []string{"b", "over"}, append(driven, "end", "slack", "ratio")
	case "cone":
		return physics.Cone, []string{"axis", "swing"}, []string{"limits"}
	case "ball":
		return physics.Ball, nil, nil
	default:
		return physics.Fixed, nil, nil
	}
}

// jointUnit is the size of a level file's unit of a joint's position, in those of physics.
func jointUnit(kind physics.JointKind) float32 {
	if kind == physics.Hinge || kind == physics.Gear || kind == physics.Cone {
		return mgl32.DegToRad(1)
	}
	return 1
}

func (k JointKeys) addTo(p *plan, at source.Place) {
	kind, needs, takes := jointKind(k.Kind)
	p.onlyKeys(at, "a "+string(k.Kind)+" joint", needs, slices.Concat(needs, takes),
		"end", "axis_b", "over", "ratio", "slack", "swing", "limits", "motor", "spring")
	j := jointPlan{id: k.ID, at: at, a: p.body(k.A, at.Key("a")), b: Nothing}
	if at.Has("b") && source.Fold(k.B) != "world" {
		j.b = p.body(k.B, at.Key("b"))
	}
	if slices.Contains(needs, "axis") && k.Axis == (Vec3{}) {
		p.failf(at.Key("axis"), "axis is zero; it must point somewhere")
	}
	if k.Limits != nil && k.Limits[0] > k.Limits[1] {
		p.failf(at.Key("limits"), "the low limit, %v, is above the high one, %v", k.Limits[0], k.Limits[1])
	}
	if p.err != nil {
		return
	}

	unit, origin := jointUnit(kind), p.start.Entities[j.a].Position
	tied := slices.Contains(takes, "end")
	pivot := origin
	if tied && j.b != Nothing {
		pivot = p.start.Entities[j.b].Position
	}
	j.def = physics.JointDef{
		Kind: kind, At: source.Or(k.At, pivot), End: source.Or(k.End, origin), Axis: k.Axis, AxisB: source.Or(k.AxisB, k.Axis),
		Over: k.Over, Ratio: k.Ratio, Slack: k.Slack, Swing: k.Swing * unit,
		Motor:      physics.Motor{Speed: k.Motor.Speed * unit, Force: k.Motor.Force},
		Spring:     physics.Spring{Stiffness: k.Spring.Stiffness, Damping: k.Spring.Damping, Rest: k.Spring.Rest * unit},
		BreakForce: k.BreakForce, BreakTorque: k.BreakTorque, Collide: k.Collide,
	}
	if k.Limits != nil {
		j.def.Limits = physics.Limits{On: true, Low: k.Limits[0] * unit, High: k.Limits[1] * unit}
	}
	// What is mounted on the scenery is a machine, unless the level says otherwise.
	if a := &p.things[j.a]; !tied && (j.b == Nothing || !p.things[j.b].moves()) && !a.at.Has("takeable") {
		a.takeable = false
	}
	p.join(j)
}

// body finds the entity of a body that a key names.
func (p *plan) body(id string, at source.Place) EntityID {
	n, known := p.names[source.Fold(id)]
	if !known {
		p.failf(at, "there is no body with the id %.64q%s", id, p.unknownID(id))
	} else if n.entity == Nothing || p.things[n.entity].solid == nil {
		p.failf(at, "%q is not a body", id)
	}
	return n.entity
}
