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
)

// Refusal is why a player cannot take a thing, or fit one.
type Refusal uint8

// The refusals. Zero is none.
const (
	TooHeavy Refusal = iota + 1
	Underfoot
	Taken
	TooFar
	Afloat  // it has no hand to spare from swimming
	Cramped // a gear next to the axle is in the way
)

const mostGlances = 16

// glances are the ways in which a player looks for things, likeliest first, and how far.
func (g *Game) glances(aim Aim, into []Vec3) (_ []Vec3, sight float32) {
	into = append(into, aim.Direction())
	if g.level.Camera.Orbits() { // there is no crosshair, so anything in front will do
		yaw, _ := aim.Degrees()
		for _, aside := range [...]float64{0, 20, -20} {
			for _, pitch := range [...]float64{-35, -48, -22, -60, -8} {
				into = append(into, AimAt(yaw+aside, pitch).Direction())
			}
		}
		return into, reach
	}
	const miss = 0.06 // radians by which the crosshair may
	right := aim.Heading().Rotate(Vec3{miss, 0, 0})
	above := right.Cross(into[0])
	for _, aside := range [...]Vec3{above, above.Mul(-1), right, right.Mul(-1)} {
		into = append(into, into[0].Add(aside))
	}
	return into, 2 * reach
}

// lookForThings finds what the player would take or work.
func (g *Game) lookForThings(i int) {
	p := &g.state.Players[i]
	if p.Working {
		return
	}
	p.Focus, p.Verb, p.Refusal = Nothing, 0, 0
	if p.Grip.Held != Nothing || g.plan.physique.Animal {
		return
	}
	p.Focus, p.Refusal = g.sought(i, p.Aim)
	if p.Focus != Nothing {
		p.Verb = g.plan.things[p.Focus].verb
	}
}

// sought is what a player with empty hands would find along an aim, and why it could not use that.
func (g *Game) sought(i int, aim Aim) (focus EntityID, refusal Refusal) {
	p, focus := &g.state.Players[i], Nothing
	glances, sight := g.glances(aim, make([]Vec3, 0, mostGlances))
	rays, hits := make([]physics.Ray, 0, mostGlances), make([]physics.Hit, mostGlances)[:len(glances)]
	for _, glance := range glances {
		rays = append(rays, physics.Ray{From: p.Eye, Motion: glance.Normalize().Mul(sight)})
	}
	g.note(g.live.world.CastRays(rays, g.sightOf(p), hits))
	for _, hit := range hits {
		id := g.live.entity(hit.Body)
		if id == Nothing || !g.plan.things[id].takeable && g.plan.things[id].verb == Take ||
			g.plan.things[id].verb == Wear && hit.Fraction*sight > wearingReach {
			continue
		}
		if hit.Fraction*sight <= reach {
			return id, g.refusal(i, id)
		}
		if g.Mass(id) <= heaviest { // else coming closer would not help
			focus, refusal = id, TooFar
		}
	}
	return focus, refusal
}

func (g *Game) refusal(i int, id EntityID) Refusal {
	if g.plan.things[id].body.Mass > heaviest {
		return TooHeavy
	}
	if g.state.Players[i].Swimming && g.plan.things[id].verb == Take {
		return Afloat
	}
	if g.Ground(i) == id {
		return Underfoot
	}
	if g.holder(id) >= 0 {
		return Taken
	}
	return 0
}

// Idle tells whether a player has nothing in hand, and nothing within reach to use.
func (p *Player) Idle() bool {
	return p.Grip.Held == Nothing && (p.Focus == Nothing || p.Refusal == TooFar)
}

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
		if g.level.Gun != nil { // which has that button
			pressed &^= Throw
		}
		g.keepWorking(p)
		if pressed&(Use|Throw) == 0 {
			return 0
		}
		g.lookForThings(i)
		if p.Idle() && p.Eyewear != NoGlasses && pressed&Use != 0 {
			g.changeGlasses(p)
			return 0
		}
		if p.Focus == Nothing || pressed&p.Verb.buttons() == 0 {
			return 0
		}
		if p.Refusal != 0 {
			g.emit(Event{Kind: Refused, A: p.Entity, B: p.Focus})
			return 0
		}
		if p.Verb != Take {
			g.work(p)
			return 0
		}
		g.take(p, p.Focus)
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
