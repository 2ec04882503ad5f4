package game

import (
	"tumbler/physics"
)

// This file is how a player finds what its hands would act on.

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

// aimsAlong is the cosine of the angle between a player's aim and a way.
func (p *Player) aimsAlong(way Vec3) float32 { return physics.Unit(way).Dot(p.Aim.Direction()) }
