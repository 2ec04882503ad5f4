package game

import (
	"tumbler/physics"
)

// This file is how an eagle hunts.

// Hunt is what an eagle is about.
type Hunt uint8

// The stages of a hunt.
const (
	Circling Hunt = iota
	Wheeling
	Diving
	Leaving
	Carrying
)

// Hunting tells whether it has cried, and not yet struck or given up.
func (e *Eagle) Hunting() bool { return e.Hunt == Wheeling || e.Hunt == Diving }

// Near tells whether its prey's spray would reach it.
func (e *Eagle) Near(g *Game) bool {
	return e.Hunt == Diving && e.distance(g, &g.state.Players[e.Prey]) < sprayReach
}

func (e *Eagle) distance(g *Game, p *Player) float32 {
	return g.state.Entities[e.Bird].Position.Sub(p.Position).Len()
}

// Strikes is the ticks until it does, while it hunts.
func (e *Eagle) Strikes() int {
	if e.Hunt == Wheeling {
		return int(float32(e.Span)/wheeling) - e.Age
	}
	return e.Span - e.Age
}

// cry picks the next player who is out of doors.
func (e *Eagle) cry(g *Game) {
	players := g.state.Players
	for range players {
		e.Prey = (e.Prey + 1) % len(players)
		if g.state.Has(e.Prey) && !g.atHome(&players[e.Prey]) {
			break
		}
	}
	prey, at, haste := &players[e.Prey], g.state.Entities[e.Bird].Position, float32(1)
	if g.state.Outing.Days > 0 {
		haste = g.state.Outing.Haste
	}
	e.Cries++
	e.bide(&g.state)
	e.turnTo(Wheeling, ticksIn(e.Warning*wheeling/haste))
	g.emit(Event{Kind: Cried, A: e.Bird, B: prey.Entity, Point: at})
}

// press goes on with a hunt, or ends it.
func (e *Eagle) press(g *Game, prey *Player) {
	event := Event{A: e.Bird, B: prey.Entity, Point: g.state.Entities[e.Bird].Position}
	stinker := g.state.whoever(func(p *Player) bool { return p.Stench > 0 && e.distance(g, p) < sprayReach })
	switch {
	case e.Hunt == Diving && stinker >= 0:
		event.Kind, event.B, e.Repulses = Repelled, g.state.Players[stinker].Entity, e.Repulses+1
		e.turnTo(Leaving, leaveTicks)
	case !g.state.InPlay() || !g.state.Has(e.Prey) || g.atHome(prey) || e.findsCovered(g, prey):
		event.Kind, e.Thwarts = Thwarted, e.Thwarts+1
		e.turnTo(Leaving, leaveTicks)
	case e.Age < e.Span:
		return
	case e.Hunt == Wheeling:
		event.Kind, e.Perch = Swooped, event.Point.Sub(prey.Position)
		e.turnTo(Diving, int(float32(e.Span)*(1-wheeling)/wheeling))
	default:
		event.Kind = Seized
		e.turnTo(Carrying, carryTicks)
		g.beginDeed(prey, Dangling, prey.Position)
		e.frameCatch(g, prey)
	}
	g.emit(event)
}

// findsCovered tells whether its dive has brought it near enough to see that it cannot get at its prey.
func (e *Eagle) findsCovered(g *Game, prey *Player) bool {
	return e.Hunt == Diving && e.distance(g, prey) < eagleSees && (prey.Hidden || g.roofed(prey))
}

// roofed tells whether there is scenery close above a player, as in the mouth of a den.
func (g *Game) roofed(p *Player) bool {
	const highest = 4 // metres
	return g.blocked(physics.Ray{From: p.Eye, Motion: up.Mul(highest)}, ^sceneryLayer, g.shows)
}
