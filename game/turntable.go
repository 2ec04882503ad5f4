package game

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game/source"
	"tumbler/physics"
)

// TurntableKeys is a [[turntable]] table.
//
// A round floor that turns while a signal is on. `at` is the middle of its top. A `fixed` joint
// mounts a body on it.
type TurntableKeys struct {
	StandKeys
	// Of its floor.
	Radius float32 `toml:"radius" range:"0.3 50" default:"1.5"`
	// That turns it. Left out, it has no motor, and waits for a crank or a push.
	Signal source.Word `toml:"signal" is:"signal"`
	// Degrees anticlockwise at which it stops; it then turns back when the signal goes off. Left
	// out, it goes round and round, and stops where it is.
	Angle *float32 `toml:"angle" range:"-3600 3600"`
	// Degrees a second. With no `angle`, less than 0 is clockwise.
	Speed float32 `toml:"speed" range:"-720 720" default:"60"`
	// The most that its motor gives, in newton metres.
	Force float32 `toml:"force" range:"1 1000000000" default:"6000"`
	// Its own.
	Mass float32 `toml:"mass" range:"1 100000" default:"150"`
}

// Turntable turns while its signal is on.
type Turntable struct {
	Floor EntityID
	Drive Drive
}

func (k TurntableKeys) addTo(p *plan, at source.Place) {
	signal := p.hears(k.Signal, at, "signal")
	floor := offset(k.frame(), up.Mul(-deckThickness/2))
	speed := mgl32.DegToRad(k.Speed)
	disc := cylinder(k.Radius, deckThickness)
	table := &Turntable{Floor: p.add(thing{id: k.ID, at: at, solid: disc, body: machine(k.Mass, 1)}, floor, badge("turntable", disc.size, signal))}
	hinge := physics.JointDef{Kind: physics.Hinge, At: floor.Position, Axis: up}
	on, off := physics.Motor{Speed: speed, Force: k.Force}, physics.Motor{Force: k.Force}
	if k.Angle != nil {
		hinge.Limits = limitsTo(mgl32.DegToRad(*k.Angle))
		on, off = toAndFro(float32(math.Copysign(float64(speed), float64(*k.Angle))), k.Force)
	}
	table.Drive = p.newDrive(at, p.joinToWorld(at, table.Floor, hinge), signal, on, off)
	p.addMachine(k.ID, table.Drive.Joint, table)
}

func (t *Turntable) tick(g *Game) {
	t.Drive.run(g)
	g.glow(t.Floor, g.hears(t.Drive.Signal))
}

func (t *Turntable) readings(*Game) readings { return nil }
