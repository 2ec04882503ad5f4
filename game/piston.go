package game

import (
	"tumbler/game/source"
	"tumbler/physics"
)

// PistonKeys is a [[piston]] table.
//
// Shoots a ram out along +Z while a signal is on, and draws it back slowly when that is off. What it pushes
// leaves at the ram's own speed. Its casing lies behind it, and is as long as its stroke.
type PistonKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	// The middle of the ram's face, at rest.
	At Vec3 `toml:"at" need:"yes" is:"point" range:"-100000 100000"`
	// About the world's X, then Y, then Z.
	Turn Vec3 `toml:"turn" is:"turn" range:"-36000 36000"`
	// Of its square face.
	Width float32 `toml:"width" range:"0.1 20" default:"0.8"`
	// How far it comes out.
	Stroke float32 `toml:"stroke" range:"0.1 50" default:"0.8"`
	// Metres a second.
	Speed float32 `toml:"speed" range:"0.1 40" default:"5"`
	// The most that it gives, in newtons.
	Force float32 `toml:"force" range:"1 1000000000" default:"40000"`
	// That fires it.
	Signal source.Word `toml:"signal" need:"yes" is:"signal"`
}

// Piston shoots its ram out while its signal is on.
type Piston struct {
	Head, Casing EntityID
	Drive        Drive
}

func (k PistonKeys) addTo(p *plan, at source.Place) {
	const plate, ramMass, returning = 0.2, 60, 1.2 // metres, kilograms, metres a second
	face, signal := turned(k.At, k.Turn), p.hears(k.Signal, at, "signal")
	head, casing := offset(face, Vec3{0, 0, -plate / 2}), Vec3{k.Width, k.Width, k.Stroke}
	piston := &Piston{
		Head:   p.add(thing{id: k.ID, at: at, solid: box(Vec3{k.Width, k.Width, plate}), body: machine(ramMass, 0)}, head, badge("ram", casing, signal)),
		Casing: p.add(thing{at: at, solid: box(casing)}, offset(face, Vec3{0, 0, -plate - k.Stroke/2}), badge("piston", casing, signal)),
	}
	bore := p.rail(at, piston.Head, face.Rotation.Rotate(Vec3{0, 0, 1}), limitsTo(k.Stroke))
	back := physics.Motor{Speed: -returning, Force: 2 * ramMass * physics.Gravity}
	piston.Drive = p.newDrive(at, bore, signal, physics.Motor{Speed: k.Speed, Force: k.Force}, back)
	p.addMachine(k.ID, bore, piston)
}

func (p *Piston) tick(g *Game) {
	p.Drive.run(g)
	g.glow(p.Casing, g.hears(p.Drive.Signal))
}

func (p *Piston) readings(g *Game) readings {
	return readings{
		"travelled": g.travelled(p.Drive.Joint), // How far it is out, from 0 to 1.
	}
}
