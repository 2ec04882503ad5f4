package game

import (
	"tumbler/physics"
)

const (
	reach    = 2.5 // metres from the eye
	heaviest = 35  // kilograms

	// The speed of a throw falls evenly between these two masses.
	lightMass, lightThrow = 5, 8 // kilograms, metres a second
	heavyThrow            = 3
	// A throw held past a click grows gentler, down to a share of its full speed.
	clickTicks, gentlestTicks = 15, 90
	gentlestThrow             = 0.3
	fastestDrop               = 1.5 // metres a second, so that a flick of the mouse is no throw
	slowestCatch              = 1.5 // metres a second; what is slower waits for a press
)

// holder is the index of the player who holds a thing, or -1.
func (g *Game) holder(id EntityID) int {
	return g.state.whoever(func(p *Player) bool { return p.Grip.Held == id })
}

// inUse tells whether a thing is in a player's hands or on an axle, from where nothing may fetch it.
func (g *Game) inUse(id EntityID) bool { return g.holder(id) >= 0 || g.onAxle(id) }

// useHands takes, carries, drops and throws. It returns the weight on the arms, in newtons.
func (g *Game) useHands(i int, pressed Buttons) float32 {
	p := &g.state.Players[i]
	grip := &p.Grip
	if grip.Held == Nothing {
		if g.useEmptyHands(i, pressed); grip.Held == Nothing {
			return 0
		}
		return g.carry(p)
	}

	switch {
	case p.Buttons&Steady != 0:
		grip.WindUp = 0
	case pressed&Throw != 0 || grip.WindUp > 0 && p.Buttons&Throw != 0:
		grip.WindUp++
	case grip.WindUp > 0:
		g.letGo(p, Threw, g.ThrowVelocity(i))
		return 0
	}
	if pressed&Use != 0 || g.slipped(i) {
		g.drop(p)
		return 0
	}
	return g.carry(p)
}

// useEmptyHands takes or works what is in focus at a press, and after it catches what flies in.
func (g *Game) useEmptyHands(i int, pressed Buttons) {
	p := &g.state.Players[i]
	if g.level.Gun != nil { // which has that button
		pressed &^= Throw
	}
	g.keepWorking(p)
	p.Grip.Open = pressed&Use != 0 || p.Grip.Open && p.Buttons&Use != 0
	if pressed&Throw == 0 && !p.Grip.Open {
		return
	}
	g.lookForThings(i)
	switch {
	case p.Idle() && p.Eyewear != NoGlasses && pressed&Use != 0:
		g.changeGlasses(p)
	case p.Focus == Nothing:
	case pressed&p.Verb.buttons() == 0:
		if p.Grip.Open && p.Verb == Take && p.Refusal == 0 && g.state.Entities[p.Focus].Velocity.Len() > slowestCatch {
			g.take(p, p.Focus)
		}
	case p.Refusal != 0:
		g.emit(Event{Kind: Refused, A: p.Entity, B: p.Focus})
	case p.Verb != Take:
		g.work(p)
	default:
		g.take(p, p.Focus)
	}
}

// ThrowVelocity is how fast what a player holds would leave if thrown now.
func (g *Game) ThrowVelocity(player int) Vec3 {
	p := &g.state.Players[player]
	share := func(value, low, high float32) float32 { return min(max((value-low)/(high-low), 0), 1) }
	speed := lightThrow + (heavyThrow-lightThrow)*share(g.plan.things[p.Grip.Held].body.Mass, lightMass, heaviest)
	speed *= 1 + (gentlestThrow-1)*share(float32(p.Grip.WindUp), clickTicks, gentlestTicks)
	return p.Velocity().Add(p.Aim.Direction().Mul(speed))
}

func (g *Game) drop(p *Player) {
	own := g.state.Entities[p.Grip.Held].Velocity.Sub(p.Velocity())
	g.letGo(p, Dropped, p.Velocity().Add(physics.Limit(own, fastestDrop)))
}

func (g *Game) letGo(p *Player, how EventKind, velocity Vec3) {
	g.note(g.live.world.SetVelocity(g.live.bodies[p.Grip.Held], velocity, Vec3{}))
	g.emit(Event{Kind: how, A: p.Entity, B: p.Grip.Held})
	p.Grip = Grip{Held: Nothing}
}
