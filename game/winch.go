package game

import (
	"math"

	"tumbler/game/source"
	"tumbler/physics"
)

const drumRadius = 0.3 // metres

// WinchKeys is a [[winch]] table.
//
// A rope on a drum, which winds in while a signal is on and pays out while it is off. Its position is
// metres paid out.
type WinchKeys struct {
	TieKeys
	// The centre of its drum, whose axle lies along Z before its `yaw`.
	At Vec3 `toml:"at" need:"yes" is:"point" range:"-100000 100000"`
	// Turns it from facing +Z.
	Yaw float32 `toml:"yaw" is:"yaw" range:"-360 360"`
	// The body that it is mounted on. Left out, it is `world`.
	B string `toml:"b" is:"reference"`
	// How far it can wind in, as less than 0, and pay out.
	Limits [2]float32 `toml:"limits" need:"yes" range:"-1000 1000"`
	// That winds it in. Left out, it has no motor, and waits for a crank.
	Signal source.Word `toml:"signal" is:"signal"`
	// Metres a second.
	Speed float32 `toml:"speed" range:"0.01 50" default:"1"`
	// The most that its motor pulls with, in newtons.
	Force float32 `toml:"force" range:"1 1000000000" default:"10000"`
	// False: while its signal is off it runs free, and so drops its load.
	Brake bool `toml:"brake" default:"true"`
}

// Winch winds a rope in while its signal is on.
type Winch struct {
	Rope   Rope
	Drive  Drive
	Drum   EntityID
	Facing Quat
}

func (k WinchKeys) addTo(p *plan, at source.Place) {
	a, b := p.knot(p.body(k.A, at.Key("a")), k.End), p.knot(p.anchor(k.B, at, "b"), &k.At)
	limits, signal := p.limits(k.Limits, at.Key("limits"), 1), p.hears(k.Signal, at, "signal")
	winch := &Winch{Rope: p.rope(k.ID, at, RopeLook, a, b, physics.JointDef{Limits: limits})}
	on, off := toAndFro(-k.Speed, k.Force)
	if !k.Brake {
		off = physics.Motor{}
	}
	winch.Drive = p.newDrive(at, winch.Rope.Joint, signal, on, off)
	pose := standing(k.At, k.Yaw)
	look := badge("winch", Vec3{2 * drumRadius, 2 * drumRadius, 0.7}, signal)
	if b.Body == Nothing {
		winch.Drum = p.dress(pose, look)
	} else {
		winch.Drum = p.dressOn(b.Body, pose, look)
	}
	winch.Facing = p.start.Entities[winch.Drum].Rotation
	p.addMachine(k.ID, winch.Rope.Joint, winch)
}

func (w *Winch) tick(g *Game) {
	joint := &g.state.Joints[w.Rope.Joint]
	w.Drive.run(g)
	w.Rope.Cord.draw(&g.state, 0, joint.Broken)
	g.glow(w.Drum, g.hears(w.Drive.Signal))
	g.state.Entities[w.Drum].Rotation = w.Facing.Mul(aboutZ(joint.Position / drumRadius * 180 / math.Pi))
}

func (w *Winch) readings(g *Game) readings {
	return readings{
		"length": float64(w.Rope.Cord.span(&g.state)), // Of the rope that is out.
	}
}
