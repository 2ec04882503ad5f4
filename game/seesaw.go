package game

import (
	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game/source"
	"tumbler/physics"
)

const plankThickness = 0.12 // metres

// SeesawKeys is a [[seesaw]] table.
//
// A plank on a pivot, which is at `at`. It lies along X before its `yaw`, is marked off in metres,
// and tips by torque alone. With a short arm it is a drawbridge, and with `stiffness` a balance.
type SeesawKeys struct {
	StandKeys
	// How far it reaches from the pivot, towards -X and towards +X.
	Arms [2]float32 `toml:"arms" need:"yes" range:"0 100"`
	// Of the plank.
	Width float32 `toml:"width" range:"0.1 20" default:"1.6"`
	// Of the plank, spread evenly.
	Mass float32 `toml:"mass" need:"yes" range:"0.1 100000"`
	// Degrees by which its +X end starts raised.
	Tilt float32 `toml:"tilt" range:"-180 180"`
	// Its lowest and highest tilt. Left out, only what it meets stops it.
	Limits *[2]float32 `toml:"limits" range:"-360 360"`
	// Newton metres for each radian from level.
	Stiffness float32 `toml:"stiffness" range:"0 1000000000"`
	// Newton metres for each radian a second.
	Damping float32 `toml:"damping" range:"0 1000000000"`
	// The height of a trestle under the pivot. Left out, it has none.
	Trestle float32 `toml:"trestle" range:"0.3 50"`
	// Of its marks.
	Colour Colour `toml:"colour"`
}

// Seesaw is a plank on a pivot.
type Seesaw struct {
	Pivot int     // joint
	Tilt  float32 // degrees, at the start
}

func (k SeesawKeys) addTo(p *plan, at source.Place) {
	frame, size := k.frame(), Vec3{k.Arms[0] + k.Arms[1], plankThickness, k.Width}
	if size[0] < 0.1 {
		p.failf(at.Key("arms"), "the arms together must be at least 0.1 long")
	}
	tilted := physics.Pose{Position: k.At, Rotation: frame.Rotation.Mul(aboutZ(k.Tilt))}
	plank := p.add(thing{id: k.ID, at: at, solid: box(size), body: rigging(k.Mass, 1)},
		offset(tilted, Vec3{(k.Arms[1] - k.Arms[0]) / 2, 0, 0}), Appearance{Model: "plank", Size: size, Tint: k.Colour})
	hinge := physics.JointDef{
		Kind: physics.Hinge, At: k.At, Axis: frame.Rotation.Rotate(Vec3{0, 0, 1}),
		Spring: physics.Spring{Stiffness: k.Stiffness, Damping: k.Damping, Rest: mgl32.DegToRad(-k.Tilt)},
	}
	if k.Limits != nil {
		hinge.Limits = p.limits(*k.Limits, at.Key("limits"), mgl32.DegToRad(1))
		hinge.Limits.Low, hinge.Limits.High = hinge.Limits.Low+hinge.Spring.Rest, hinge.Limits.High+hinge.Spring.Rest
	}
	seesaw := &Seesaw{Pivot: p.joinToWorld(at, plank, hinge), Tilt: k.Tilt}
	p.dressOn(plank, tilted, Appearance{Model: "pivot", Size: Vec3{0.3, plankThickness, k.Width}})
	if k.Trestle > 0 {
		p.trestle(at, offset(frame, up.Mul(-k.Trestle)), Vec3{k.Trestle, k.Trestle, k.Width + 0.9})
	}
	p.addMachine(k.ID, seesaw.Pivot, seesaw)
}

// trestle adds a frame on each side of a plank.
func (p *plan) trestle(at source.Place, foot physics.Pose, size Vec3) {
	const beam = 0.3
	p.dress(offset(foot, up.Mul(size[1]/2)), Appearance{Model: "trestle", Size: size, Tint: palette["slate"]})
	var points []Vec3
	for _, z := range [...]float32{-beam / 2, beam / 2} {
		points = append(points, Vec3{-size[0] / 2, 0, z}, Vec3{size[0] / 2, 0, z}, Vec3{0, size[1] + beam*0.7, z})
	}
	shape := &solid{def: physics.Hull{Points: points}, size: extentOf(points)}
	for _, side := range [...]float32{-1, 1} {
		p.add(thing{at: at, solid: shape}, offset(foot, Vec3{0, 0, side * (size[2] - beam) / 2}), Appearance{})
	}
}

func (s *Seesaw) tick(*Game) {}

func (s *Seesaw) readings(g *Game) readings {
	return readings{
		"angle": float64(s.Tilt + g.JointPosition(s.Pivot)), // Degrees by which its +X end is raised.
	}
}
