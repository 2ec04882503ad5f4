package game

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game/source"
	"tumbler/physics"
)

// JointKeys is a [[joint]] table.
//
// Holds two bodies together, or one to the world. Points and axes are in world space. Its position
// is that of `a` relative to `b`, and is zero at the start.
//
// | `kind` | Needs | Also takes | Position |
// | --- | --- | --- | --- |
// | `hinge` | `axis` | `limits`, `motor`, `spring` | Degrees anticlockwise; it never wraps |
// | `slider` | `axis` | `limits`, `motor`, `spring` | Metres along it |
// | `ball`, `fixed` | | | |
// | `cone` | `axis`, `swing` | `limits` | Degrees of twist |
// | `rope` | | `end`, `slack`, `limits`, `motor`, `spring` | Metres longer |
// | `spring` | `spring` | `end`, `limits`, `motor` | Metres longer |
// | `pulley` | `b`, `over` | `end`, `slack`, `ratio`, `limits`, `motor`, `spring` | Metres by which `a`'s side is longer |
// | `gear` | `b`, `axis`, and a hinge for each body | `axis_b`, `ratio` | Degrees that `a` has turned |
// | `rack` | `b`, `axis`, `axis_b`, a slider for `a` and a hinge for `b` | `ratio` | Metres that `a` has moved |
type JointKeys struct {
	// By which scripts read it.
	ID string `toml:"id" is:"id"`
	// Which it is.
	Kind source.Word `toml:"kind" need:"yes" oneof:"hinge slider ball fixed rope spring gear rack pulley cone"`
	// The body that it holds.
	A string `toml:"a" need:"yes" is:"reference"`
	// The body that it holds on to. Left out, it is `world`.
	B string `toml:"b" is:"reference"`
	// The pivot, by default `a`'s origin. For a rope, a spring or a pulley it is where that is tied
	// to `b`, by default `b`'s origin.
	At *Vec3 `toml:"at" is:"point" range:"-100000 100000"`
	// Where it is tied to `a`, by default `a`'s origin.
	End *Vec3 `toml:"end" is:"point" range:"-100000 100000"`
	// That it turns about, or slides along.
	Axis Vec3 `toml:"axis" is:"direction"`
	// That a gear's or a rack's `b` turns about. Left out, it is `axis`.
	AxisB *Vec3 `toml:"axis_b" is:"direction"`
	// A pulley's wheels, above `a` and above `b`.
	Over *[2]Vec3 `toml:"over" is:"point" range:"-100000 100000"`
	// Of a pulley, `a`'s travel for a metre of `b`'s. Of a gear, `b`'s turns, backwards, for one of
	// `a`'s. Of a rack, `a`'s travel for one turn of `b`, anticlockwise.
	Ratio float32 `toml:"ratio" range:"-1000 1000" default:"1"`
	// How much longer a rope or a pulley can get.
	Slack float32 `toml:"slack" range:"0 100000"`
	// A cone's largest angle.
	Swing float32 `toml:"swing" range:"0 180"`
	// The lowest and highest position.
	Limits *[2]float32 `toml:"limits"`
	Motor  MotorKeys   `toml:"motor"`
	Spring SpringKeys  `toml:"spring"`
	// Newtons at which it gives way. Left out, it never does.
	BreakForce float32 `toml:"break_force" range:"0 1000000000"`
	// Newton metres, likewise.
	BreakTorque float32 `toml:"break_torque" range:"0 1000000000"`
	// True lets its two bodies collide.
	Collide bool `toml:"collide"`
}

// MotorKeys is a joint's motor.
//
// Drives a joint.
type MotorKeys struct {
	// Degrees or metres a second. With none it is a brake.
	Speed float32 `toml:"speed"`
	// The most that it gives, in newtons, or on a hinge newton metres.
	Force float32 `toml:"force" need:"yes" range:"0 1000000000"`
}

// SpringKeys is a joint's spring.
//
// Pulls a joint towards a position. On a hinge, stiffness and damping are for each radian.
type SpringKeys struct {
	// Newtons for each metre.
	Stiffness float32 `toml:"stiffness" range:"0 1000000000"`
	// Newtons for each metre a second.
	Damping float32 `toml:"damping" range:"0 1000000000"`
	// The position at which it does not pull.
	Rest float32 `toml:"rest"`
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
	case "rack":
		return physics.Rack, []string{"b", "axis", "axis_b"}, []string{"ratio"}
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
	j := jointPlan{id: k.ID, at: at, a: p.body(k.A, at.Key("a")), b: p.anchor(k.B, at, "b")}
	if slices.Contains(needs, "axis") && k.Axis == (Vec3{}) {
		p.failf(at.Key("axis"), "axis is zero; it must point somewhere")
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
		Over: source.Or(k.Over, [2]Vec3{}), Ratio: k.Ratio, Slack: k.Slack, Swing: k.Swing * unit,
		Motor:      physics.Motor{Speed: k.Motor.Speed * unit, Force: k.Motor.Force},
		Spring:     physics.Spring{Stiffness: k.Spring.Stiffness, Damping: k.Spring.Damping, Rest: k.Spring.Rest * unit},
		BreakForce: k.BreakForce, BreakTorque: k.BreakTorque, Collide: k.Collide,
	}
	if kind == physics.Rack {
		if abs(k.Ratio) < 0.01 {
			p.failf(at.Key("ratio"), "ratio is %v; a rack must travel at least 0.01 for a turn", k.Ratio)
		}
		j.def.Ratio = -2 * math.Pi / k.Ratio
	}
	if k.Limits != nil {
		j.def.Limits = p.limits(*k.Limits, at.Key("limits"), unit)
	}
	// What is mounted on the scenery is a machine, unless the level says otherwise.
	if a := &p.things[j.a]; !tied && (j.b == Nothing || !p.things[j.b].moves()) && !a.at.Has("takeable") {
		a.takeable = false
	}
	j.driven, j.driver = k.Motor.Force > 0, at
	p.join(j)
}
