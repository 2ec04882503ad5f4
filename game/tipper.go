package game

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game/source"
	"tumbler/physics"
)

// TipperKeys is a [[tipper]] table.
//
// A slab on an axle along its X. It sinks under whoever stands off the axle, and a spring then rights
// it. A player slides off at 45 degrees.
type TipperKeys struct {
	FootingKeys
	// Degrees at which it would come to rest under a player at its very end.
	Tips float32 `toml:"tips" range:"1 80" default:"52"`
	// Degrees a second at which it starts to sink under one.
	Speed float32 `toml:"speed" range:"1 360" default:"24"`
}

// Tipper is a slab on a sprung axle.
type Tipper struct {
	Axle int // joint
}

func (k TipperKeys) addTo(p *plan, at source.Place) {
	const weight, mass = 70 * 9.81, 150 // a player's, in newtons, and its own
	pose, look := k.slab("tipper")
	torque, tips := weight*k.Size[1]/2, mgl32.DegToRad(k.Tips)
	slab := p.add(thing{id: k.ID, at: at, solid: box(look.Size), body: machine(mass, 1)}, pose, look)
	axle := p.joinToWorld(at, slab, physics.JointDef{
		Kind: physics.Hinge, At: pose.Position, Axis: pose.Rotation.Rotate(Vec3{1, 0, 0}),
		Spring: physics.Spring{Stiffness: torque * float32(math.Cos(float64(tips))) / tips, Damping: torque / mgl32.DegToRad(k.Speed)},
	})
	p.dress(pose, Appearance{Model: "fulcrum", Size: look.Size})
	p.addMachine(k.ID, axle, &Tipper{axle})
}

func (t *Tipper) tick(*Game) {}

func (t *Tipper) readings(g *Game) readings {
	return readings{
		"angle": float64(g.JointPosition(t.Axle)), // Degrees by which its +Z end has sunk.
	}
}
