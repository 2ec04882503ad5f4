package game

import (
	"tumbler/physics"
)

// This file is where a guard goes.

// decide gives his speed and his clip, and sets where he heads.
func (d *Guard) decide(g *Game, w *walker) (speed float32, clip string) {
	const there = 0.3 // metres
	switch {
	case d.Errand == Catching:
		return 0, "catch"
	case !g.state.InPlay() || d.Suspicion > 0 && d.Errand == Patrolling:
		return 0, "idle"
	case d.Wait > 0:
		d.Wait--
		if d.Wait == 0 && d.Errand == Enquiring {
			d.set(g, Patrolling, w.keys.Route[d.Leg])
			g.emit(Event{Kind: Calmed, A: d.Figure, B: Nothing, Point: d.Position})
		}
		return 0, "look-round"
	}
	d.Stuck++
	if d.Stride.Len() > 0.1 {
		d.Stuck = 0
	}
	if physics.Flat(d.Towards.Sub(d.Position)).Len() < there || g.state.Time%guardRethinks == 0 {
		d.Towards = w.paths.next(g, d.Position, d.Goal)
	}
	// If he has arrived and would still head here, he can get no nearer.
	if physics.Flat(d.Towards.Sub(d.Position)).Len() < there || d.Stuck > ticksIn(guardPatience) {
		d.arrive(g, w.keys)
	}
	switch d.Errand {
	case Chasing:
		return w.keys.Running, "run"
	case Enquiring:
		return w.keys.Speed * 1.5, "walk"
	default:
		return w.keys.Speed, "walk"
	}
}

func (d *Guard) arrive(g *Game, k *GuardKeys) {
	if d.Errand != Patrolling {
		d.Errand, d.Wait, d.Stuck, d.Suspicion = Enquiring, ticksIn(guardSearches), 0, 0
		return
	}
	d.Leg = (d.Leg + 1) % len(k.Route)
	d.set(g, Patrolling, k.Route[d.Leg])
	if onward := physics.Unit(d.Goal.Sub(d.Position)); len(k.Route) == 1 || onward.Dot(d.facing()) < -0.5 {
		d.Wait = max(ticksIn(k.Pause), 1)
	}
}

func (d *Guard) set(g *Game, errand Errand, goal Vec3) {
	d.Errand, d.Goal, d.Wait, d.Stuck = errand, goal, 0, 0
	d.Towards = g.plan.walkers[d.Index].paths.next(g, d.Position, goal)
}
