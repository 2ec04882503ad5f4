package game

import "tumbler/game/source"

const leverThrow, leverSpeed = 35, 420 // degrees to each side; degrees a second

// LeverKeys is a [[lever]] table.
//
// Turns a signal on with one pull, and off with the next.
type LeverKeys struct {
	StandKeys
	// That it sends.
	Signal source.Word `toml:"signal" need:"yes" is:"signal"`
	// True: it starts so.
	On bool `toml:"on"`
}

// Lever sends its signal until it is pulled again.
type Lever struct {
	Case, Handle EntityID
	Signal       int
	On           bool
	Lean         float32 // degrees
}

func (k LeverKeys) addTo(p *plan, at source.Place) {
	lever, size := &Lever{Signal: p.sends(k.Signal, at, "signal"), On: k.On}, Vec3{0.6, 0.75, 0.4}
	top := p.pedestal(at, k.frame(), 0.75, lever.Signal)
	lever.Case = p.control(k.ID, at, Pull, offset(top, up.Mul(size[1]/2)), badge("quadrant", size, lever.Signal))
	lever.Lean, p.start.Signals[lever.Signal] = lever.rest(), p.start.Signals[lever.Signal] || k.On
	top.Rotation = top.Rotation.Mul(aboutZ(lever.Lean))
	lever.Handle = p.dressOn(lever.Case, top, badge("lever", size, lever.Signal))
	p.addPart(lever.Case, lever)
}

func (l *Lever) rest() float32 {
	if l.On {
		return -leverThrow
	}
	return leverThrow
}

func (l *Lever) tick(g *Game) {
	l.On = l.On != g.befell(l.Case, Worked)
	g.send(l.Signal, l.On)
	g.glow(l.Handle, l.On)
	l.Lean = approach(l.Lean, l.rest(), leverSpeed*TickSeconds)
	g.state.Entities[l.Handle].Rotation = aboutZ(l.Lean)
}

func (l *Lever) readings(*Game) readings {
	return readings{
		"on": truth(l.On), // Whether it sends its signal.
	}
}
