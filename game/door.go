package game

import (
	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game/source"
	"tumbler/physics"
)

const (
	doorMass, doorThickness = 30, 0.12 // kilograms, metres
	doorPost                = 0.3
	doorTorque              = 1500 // newton metres, which is more than a player's push at its edge
	doorSpring, doorDamping = 45, 60
)

// DoorKeys is a [[door]] table.
//
// A door that is hinged on its left, and opens away from its front. It can be wedged open.
type DoorKeys struct {
	StandKeys
	// Between its posts, each of which is 0.3 more.
	Width float32 `toml:"width" range:"0.3 20" default:"1.4"`
	// Of its opening.
	Height float32 `toml:"height" range:"0.3 20" default:"2.4"`
	// That opens it. Left out, it gives way to a push from the front, and a spring shuts it.
	Signal source.Word `toml:"signal" is:"signal"`
	// With one, it is of studded oak and has no spring. It comes ajar as that comes on, then gives
	// way to a push, and shuts itself when that goes off.
	Unlocked source.Word `toml:"unlocked" is:"signal"`
	// Degrees that it opens by. Less than 0 opens it towards its front.
	Swing float32 `toml:"swing" range:"-170 170" default:"100"`
	// That a signal takes to open or shut it.
	Seconds float32 `toml:"seconds" range:"0.1 600" default:"1"`
}

// Door swings open while its signal is on, or when it is pushed.
type Door struct {
	Leaf       EntityID
	Drive      Drive
	Nudge      physics.Motor // that sets an unlocked one ajar
	Free, Ajar bool          // since it was last locked
}

func (k DoorKeys) addTo(p *plan, at source.Place) {
	frame, signal, swing := k.frame(), p.hears(k.Signal, at, "signal"), mgl32.DegToRad(k.Swing)
	size, leaf, surround := Vec3{k.Width, k.Height, doorThickness}, "door", "doorframe"
	if at.Has("unlocked") {
		leaf, surround = "strongdoor", "jambs"
	}
	door := &Door{Leaf: p.add(thing{id: k.ID, at: at, solid: box(size), body: machine(doorMass, 0.3)},
		offset(frame, up.Mul(k.Height/2)), badge(leaf, size, signal))}
	hinge := physics.JointDef{Kind: physics.Hinge, At: frame.Apply(Vec3{-k.Width / 2, k.Height / 2, 0}), Axis: up, Limits: limitsTo(swing)}
	on, off := toAndFro(swing/k.Seconds, doorTorque*max(k.Width, 1))
	if at.Has("unlocked") {
		p.onlyKeys(at, "a door that is unlocked, and then pushed,", nil, nil, "signal", "seconds")
		signal = p.hears(k.Unlocked, at, "unlocked")
		on = physics.Motor{}
		hinge.Spring.Damping = doorDamping / 2
		door.Nudge = physics.Motor{Speed: swing / 7, Force: doorSpring * max(k.Width*k.Width, 1)}
	} else if signal == noSignal {
		hinge.Spring = physics.Spring{Stiffness: doorSpring, Damping: doorDamping, Rest: -swing / 4} // so that it shuts firmly
	}
	door.Drive = p.newDrive(at, p.joinToWorld(at, door.Leaf, hinge), signal, on, off)
	p.dress(frame, Appearance{Model: surround, Size: Vec3{k.Width, k.Height, doorPost}})
	p.block(at, offset(frame, up.Mul(k.Height+doorPost/2)), Vec3{k.Width + 2*doorPost, doorPost, doorPost})
	for _, side := range [...]float32{-1, 1} {
		p.block(at, offset(frame, Vec3{side * (k.Width + doorPost) / 2, k.Height / 2, 0}), Vec3{doorPost, k.Height, doorPost})
	}
	p.addMachine(k.ID, door.Drive.Joint, door)
}

func (d *Door) tick(g *Game) {
	d.Drive.run(g)
	if d.Nudge.Force > 0 {
		d.comeAjar(g)
	}
	g.glow(d.Leaf, g.hears(d.Drive.Signal))
}

// comeAjar shows that it has been unlocked.
func (d *Door) comeAjar(g *Game) {
	const nudged = 0.07 // of its swing, from where it coasts about as far again
	free := g.hears(d.Drive.Signal)
	if free && !d.Free {
		g.notify("The door is free")
	}
	d.Free, d.Ajar = free, free && (d.Ajar || g.travelled(d.Drive.Joint) > nudged)
	if free && !d.Ajar {
		g.setMotor(d.Drive.Joint, d.Nudge)
	}
}

func (d *Door) readings(g *Game) readings {
	return readings{
		"open": g.travelled(d.Drive.Joint), // How far, from 0 to 1.
	}
}
