package game

import (
	"tumbler/game/source"
	"tumbler/physics"
)

const deckThickness = 0.25 // metres, of a lift or a turntable

// LiftKeys is a [[lift]] table.
//
// A platform that runs along a track while a signal is on, and back while it is off. `at` is the
// middle of its top. Its track stands behind it.
type LiftKeys struct {
	StandKeys
	// Its width and depth.
	Size *[2]float32 `toml:"size" range:"0.3 50" default:"[2, 2]"`
	// From where it starts to where it stops.
	Travel Vec3 `toml:"travel" need:"yes" is:"direction" range:"-1000 1000"`
	// That runs it. Left out, it has no motor, and waits for a crank, a rope or a rack.
	Signal source.Word `toml:"signal" is:"signal"`
	// Metres a second.
	Speed float32 `toml:"speed" range:"0.01 50" default:"1.2"`
	// The most that its motor gives, in newtons. With too much on it, it stalls or sinks.
	Force float32 `toml:"force" range:"1 1000000000" default:"5000"`
	// Its own.
	Mass float32 `toml:"mass" range:"1 100000" default:"40"`
}

// Lift runs along its track while its signal is on.
type Lift struct {
	Deck  EntityID
	Drive Drive
}

func (k LiftKeys) addTo(p *plan, at source.Place) {
	length, signal := k.Travel.Len(), p.hears(k.Signal, at, "signal")
	if length < 0.01 {
		p.failf(at.Key("travel"), "travel is zero; a lift must go somewhere")
	}
	size, deck := Vec3{k.Size[0], deckThickness, k.Size[1]}, offset(k.frame(), up.Mul(-deckThickness/2))
	lift := &Lift{Deck: p.add(thing{id: k.ID, at: at, solid: box(size), body: machine(k.Mass, 1)}, deck, badge("lift", size, signal))}
	track := p.rail(at, lift.Deck, k.Travel, limitsTo(length))
	on, off := toAndFro(k.Speed, k.Force)
	lift.Drive = p.newDrive(at, track, signal, on, off)
	for _, side := range [...]float32{-1, 1} {
		middle := deck.Apply(Vec3{side * size[0] * 0.35, 0, -size[2] / 2}).Add(k.Travel.Mul(0.5))
		p.dress(physics.Pose{Position: middle, Rotation: towards(k.Travel)}, Appearance{Model: "track", Size: Vec3{0.14, 0.14, length + 2*deckThickness}})
	}
	p.addMachine(k.ID, track, lift)
}

func (l *Lift) tick(g *Game) {
	l.Drive.run(g)
	g.glow(l.Deck, g.hears(l.Drive.Signal))
}

func (l *Lift) readings(g *Game) readings {
	return readings{
		"travelled": g.travelled(l.Drive.Joint), // How far, from 0 to 1.
	}
}
