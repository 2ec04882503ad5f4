package game

import (
	"math"

	"tumbler/physics"
)

// This file is how a guard notices things.

func (d *Guard) listen(g *Game, k *GuardKeys) {
	const hard, sprinting = 2.5, WalkSpeed + 1 // metres a second
	heed := func(at Vec3, within float32) {
		if d.Errand >= Chasing || at.Sub(d.Position).Len() > within {
			return
		}
		if d.Errand == Patrolling || d.Wait > 0 {
			d.Noises++
			g.emit(Event{Kind: Alerted, A: d.Figure, B: Nothing, Point: d.Position})
		}
		d.set(g, Enquiring, Vec3{at[0], d.Position[1], at[2]})
	}
	if g.hears(d.Alarm) && (d.Errand == Patrolling || physics.Flat(d.Goal.Sub(k.Post)).Len() > 0) {
		heed(k.Post, math.MaxFloat32)
	}
	for _, e := range g.coming {
		if e.Kind == Touched && e.Speed > hard && (g.Loose(e.A) || g.Loose(e.B)) {
			heed(e.Point, k.Hearing)
		}
	}
	for _, p := range g.state.Present() {
		if p.Grounded && p.Stride.Len() > sprinting && g.state.Time%guardRethinks == 0 {
			heed(p.Position, k.Hearing/3)
		}
	}
}

func (d *Guard) watch(g *Game, k *GuardKeys) {
	const sure, forgetting = 0.7, 1.5 // seconds
	for _, p := range g.state.Present() {
		if !d.sees(g, p, k.Sight) {
			continue
		}
		if d.Suspicion == 0 {
			g.emit(Event{Kind: Alerted, A: d.Figure, B: p.Entity, Point: d.Position})
		}
		d.Suspicion = min(d.Suspicion+TickSeconds/sure, 1)
		if d.Suspicion == 1 && d.Errand != Chasing {
			g.emit(Event{Kind: Spotted, A: d.Figure, B: p.Entity, Point: d.Position})
			d.set(g, Chasing, p.Position)
		} else if d.Errand == Chasing {
			d.Goal = p.Position
		}
		return
	}
	d.Suspicion = max(d.Suspicion-TickSeconds/forgetting, 0)
}

func (d *Guard) sees(g *Game, p *Player, far float32) bool {
	const within = 0.64 // the cosine of 50 degrees
	if p.Crouched {
		far *= 2.0 / 3
	}
	eye := d.Position.Add(up.Mul(guardHeight - 0.3))
	way := p.Eye.Sub(eye)
	if way.Len() > far || physics.Unit(physics.Flat(way)).Dot(d.facing()) < within {
		return false
	}
	return !g.blocked(physics.Ray{From: eye, Motion: way}, playerLayer|walkerLayer|rubbleLayer, func(id EntityID) bool {
		return !g.plan.things[id].limpid && id != p.Grip.Held
	})
}

func (d *Guard) touch(g *Game) {
	const touching = guardRadius + 0.3 + 0.06 // metres between his middle and a player's
	for _, p := range g.state.Present() {
		if way := p.Position.Sub(d.Position); physics.Flat(way).Len() < touching && way[1] < guardHeight+0.05 && p.Eye[1]+eyeDepth > d.Position[1] {
			d.Errand, d.Towards = Catching, p.Position
			d.frameCatch(g, p)
			g.lose(p.Entity, d.Figure, d.Reason)
		}
	}
}
