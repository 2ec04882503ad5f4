package game

import (
	"unicode/utf8"

	"tumbler/game/source"
	"tumbler/physics"
)

const (
	crankSpeed   = 300 // degrees a second at which its wheel goes round, unless the load is too great
	longestLabel = 24  // characters, which keeps a prompt on the narrowest screen
)

// CrankKeys is a [[crank]] table.
//
// Drives a joint or a machine for as long as a player holds `use` on it, and backwards with `throw`.
// Its wheel goes round with what it drives, and so stalls with it.
type CrankKeys struct {
	StandKeys
	// A hinge, slider, rope or pulley joint, or a machine that has no `signal`.
	Turns string `toml:"turns" need:"yes" is:"reference"`
	// Degrees or metres a second. A rope is wound in by less than 0.
	Speed float32 `toml:"speed" need:"yes" range:"-900 900"`
	// The most that it gives, in newtons, or on a hinge newton metres.
	Force float32 `toml:"force" range:"1 1000000000" default:"10000"`
	// False: it cannot be wound backwards, and runs free when it is let go.
	Pawl bool `toml:"pawl" default:"true"`
	// That it sends while it is wound.
	Signal source.Word `toml:"signal" is:"signal"`
	// The body that it stands on and moves with, to which it adds 30 kg. Left out, it is `world`.
	Aboard string `toml:"aboard" is:"reference"`
	// What `use` does, in up to 24 characters: its prompt is "Hold to" and this. Left out, it is `wind`.
	Label string `toml:"label" is:"text"`
}

// Crank drives a joint while a player winds it.
type Crank struct {
	Grip, Wheel   EntityID
	Joint, Signal int
	Winding, Idle physics.Motor
	Way           float32 // 1, 0 or -1
}

func (k CrankKeys) addTo(p *plan, at source.Place) {
	crank := &Crank{Joint: p.joint(k.Turns, at.Key("turns")), Signal: p.sends(k.Signal, at, "signal")}
	verb := Wind
	if k.Speed == 0 {
		p.failf(at.Key("speed"), "speed is zero; a crank must move what it turns")
	}
	if utf8.RuneCountInString(k.Label) > longestLabel {
		p.failf(at.Key("label"), "label is over the limit of %d characters", longestLabel)
	}
	if p.err != nil {
		return
	}
	switch kind := p.joints[crank.Joint].def.Kind; kind {
	case physics.Hinge, physics.Slider, physics.Rope, physics.Coil, physics.Pulley:
		crank.Winding = physics.Motor{Speed: k.Speed * jointUnit(kind), Force: k.Force}
	default:
		p.failf(at.Key("turns"), "%q takes no motor, so a crank cannot turn it", k.Turns)
	}
	if k.Pawl {
		crank.Idle.Force, verb = k.Force, WindBoth
	}
	p.drive(crank.Joint, at, crank.Idle)
	size := Vec3{0.8, 0.8, 0.5}
	stand := EntityID(len(p.things))
	hub := offset(p.pedestal(at, k.frame(), 0.75, crank.Signal), up.Mul(size[1]/2))
	bearing := badge("bearing", size, crank.Signal)
	bearing.Text = k.Label // for the prompt; the model shows none
	crank.Grip = p.control(k.ID, at, verb, hub, bearing)
	crank.Wheel = p.dressOn(crank.Grip, hub, badge("crank", size, crank.Signal))
	p.boltOn(p.anchor(k.Aboard, at, "aboard"), at, stand, crank.Grip)
	p.addPart(crank.Grip, crank)
}

func (c *Crank) tick(g *Game) {
	c.Way = g.wound(c.Grip)
	motor := c.Idle
	if c.Way != 0 {
		motor = physics.Motor{Speed: c.Way * c.Winding.Speed, Force: c.Winding.Force}
	}
	g.setMotor(c.Joint, motor)
	g.send(c.Signal, c.Way != 0)
	g.glow(c.Wheel, c.Way != 0)
	wound := g.state.Joints[c.Joint].Position / c.Winding.Speed * crankSpeed
	g.state.Entities[c.Wheel].Rotation = aboutZ(-wound)
}

func (c *Crank) readings(*Game) readings {
	return readings{
		"winding": float64(c.Way), // 1 while it is wound, -1 backwards, or else 0.
	}
}
