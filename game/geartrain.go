package game

import (
	"slices"
)

// This file is how gears go onto axles, and what follows along a train of them.

type axleSet [mostAxles]bool

// train visits the axles that gears join to this one, each with the one before it, but none in seen.
func (a *Axle) train(g *Game, seen *axleSet, visit func(axle, before *Axle)) {
	seen[a.Index] = true
	for _, m := range g.plan.meshes {
		if side := slices.Index(m.axles[:], a.Index); side >= 0 && !g.state.Joints[m.joint].Broken && !seen[m.axles[1-side]] {
			next := g.axle(m.axles[1-side])
			visit(next, a)
			next.train(g, seen, visit)
		}
	}
}

// powered tells whether a motor that runs is in its train.
func (a *Axle) powered(g *Game) (powered bool) {
	var seen axleSet
	a.train(g, &seen, func(axle, _ *Axle) { powered = powered || axle.runs(g) })
	return powered
}

// interleave turns it, and the train behind it, by under a tooth to suit a new neighbour.
func (a *Axle) interleave(g *Game, neighbour *Axle) {
	suit := func(axle, before *Axle) {
		state := g.state.Entities[axle.Spindle].BodyState
		state.Rotation = interleaved(state.Pose, axle.teeth(g), g.state.Entities[before.Spindle].Pose, before.teeth(g))
		state.Asleep = false
		g.place(axle.Spindle, state)
		g.place(g.plan.gears[axle.Gear].entity, state)
	}
	var seen axleSet
	seen[neighbour.Index] = true
	suit(a, neighbour)
	a.train(g, &seen, suit)
}

// offer tells whether a player holds out a gear that would go on it, and takes one that is put down so.
func (a *Axle) offer(g *Game) (offered bool) {
	for i, gear := range g.plan.gears {
		if holder := g.holder(gear.entity); holder >= 0 && g.axleSought(&g.state.Players[holder]) == a {
			p := &g.state.Players[holder]
			p.Focus, p.Verb = a.Spindle, Fit
			if a.cramped(g, gear) {
				p.Refusal = Cramped
			}
			offered = offered || p.Refusal == 0
		}
		for e := range g.eventsOf(gear.entity, Dropped) {
			if !g.seated(i) && g.axleSought(&g.state.Players[g.PlayerOf(e.A)]) == a {
				a.seat(g, i)
			}
		}
	}
	return offered
}

// onAxle tells whether an entity is a gear that an axle holds.
func (g *Game) onAxle(id EntityID) bool {
	return slices.ContainsFunc(g.plan.things[id].joints, func(joint int) bool {
		j := &g.plan.joints[joint]
		return j.a == id && j.seat != nil && !g.state.Joints[joint].Broken
	})
}

func (g *Game) seated(gear int) bool {
	for axle := range partsOf[*Axle](g.plan, &g.state) {
		if axle.Gear == gear {
			return true
		}
	}
	return false
}

// axleSought is the bare axle within a player's reach, and in plain sight, that is nearest its aim.
func (g *Game) axleSought(p *Player) (sought *Axle) {
	nearest := float32(0.45) // metres from the line of sight
	for axle := range partsOf[*Axle](g.plan, &g.state) {
		spindle := &g.state.Entities[axle.Spindle]
		way := spindle.Position.Sub(p.Eye)
		off := way.Sub(p.Aim.Direction().Mul(max(way.Dot(p.Aim.Direction()), 0))).Len()
		if axle.Gear < 0 && !spindle.Gone && way.Len() < reach && off < nearest && !g.walledOff(p.Eye, way) {
			sought, nearest = axle, off
		}
	}
	return sought
}

// cramped tells whether a gear on this axle would overlap one on another.
func (a *Axle) cramped(g *Game, gear looseGear) bool {
	for other := range partsOf[*Axle](g.plan, &g.state) {
		apart := g.state.Entities[a.Spindle].Local(g.state.Entities[other.Spindle].Position)
		if other != a && abs(apart[1]) < gearThickness && apart.Len() < gear.radius()+float32(other.teeth(g))*toothRadius-meshPlay {
			return true
		}
	}
	return false
}

func (a *Axle) seat(g *Game, index int) {
	gear, spindle := g.plan.gears[index], g.state.Entities[a.Spindle].BodyState
	if a.cramped(g, gear) {
		g.emit(Event{Kind: Jammed, A: a.Spindle, B: gear.entity, Point: spindle.Position})
		g.notify("There is no room for that gear on this axle")
		return
	}
	a.Gear, spindle.Asleep = index, false
	g.place(gear.entity, spindle)
	g.setHolding(a.Seats+index, true)
	g.emit(Event{Kind: Seated, A: a.Spindle, B: gear.entity, Point: spindle.Position})
}
