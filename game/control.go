package game

import (
	"tumbler/game/source"
	"tumbler/physics"
)

// Verb is what a player does with something.
type Verb uint8

// The verbs. All but Take, Fit and Eat are those of controls.
const (
	Take Verb = iota
	Press
	Pull
	Wind     // for as long as Use is down
	WindBoth // and backwards for as long as Throw is
	Tune     // likewise, for a knob
	Spin     // a dial up with Use, and down with Throw
	Try      // a code
	Wear
	Fit // what it holds on an axle
	Eat
	Restore // a button whose signal a reset hears
)

func (v Verb) buttons() Buttons {
	if v == WindBoth || v == Tune || v == Spin {
		return Use | Throw
	}
	return Use
}

// control adds the box by which a player works a part.
func (p *plan) control(id string, at source.Place, verb Verb, pose physics.Pose, look Appearance) EntityID {
	return p.add(thing{id: id, at: at, solid: box(look.Size), verb: verb}, pose, look)
}

// pedestal adds the stand of a control, and gives the frame of its top.
func (p *plan) pedestal(at source.Place, foot physics.Pose, height float32, signal int) physics.Pose {
	size := Vec3{0.44, height, 0.44}
	p.add(thing{at: at, solid: box(size)}, offset(foot, up.Mul(height/2)), badge("pedestal", size, signal))
	return offset(foot, up.Mul(height))
}

// boltOn fixes the pieces of a control to a body, unless that is Nothing.
func (p *plan) boltOn(carrier EntityID, at source.Place, pieces ...EntityID) {
	const mass = 15 // kilograms, which is under what a hand refuses
	if carrier == Nothing || p.err != nil {
		return
	}
	for _, id := range pieces {
		p.things[id].body = machine(mass, 0.5)
		p.join(jointPlan{at: at, a: id, b: carrier, def: physics.JointDef{Kind: physics.Fixed, At: p.start.Entities[id].Position}})
	}
}

func (g *Game) work(p *Player) {
	p.Working = p.Verb == Wind || p.Verb == WindBoth || p.Verb == Tune
	g.emit(Event{Kind: Worked, A: p.Entity, B: p.Focus, Point: g.state.Entities[p.Focus].Position})
}

// keepWorking lets a player at a crank look round at what it does.
func (g *Game) keepWorking(p *Player) {
	const stretch = 0.6 // metres, since the reach was to the control's side and not its middle
	p.Working = p.Working && p.Buttons&p.Verb.buttons() != 0 && g.state.Entities[p.Focus].Position.Sub(p.Eye).Len() < reach+stretch
}

// wound is 1 while a player winds a control, -1 backwards, or else 0.
func (g *Game) wound(id EntityID) (way float32) {
	for _, p := range g.state.Present() {
		if p.Working && p.Focus == id {
			way = float32(2*truth(p.Buttons&Use != 0) - 1)
		}
	}
	return way
}

// workedBy tells whether a player has worked a control in this tick.
func (g *Game) workedBy(p *Player, id EntityID) bool {
	for e := range g.eventsOf(id, Worked) {
		if e.A == p.Entity {
			return true
		}
	}
	return false
}

// workedOrStruck tells whether anyone has, or something has been thrown at it.
func (g *Game) workedOrStruck(id EntityID) bool {
	return g.befell(id, Worked) || g.hardestBlow(id).Speed > slowestBlow
}
