package game

import "tumbler/physics"

// This file is how a guard is shown to the players.

func (d *Guard) alarm() Alarm {
	switch {
	case d.Errand >= Chasing:
		return Pursued
	case d.Errand == Enquiring || d.Suspicion > 0:
		return Suspected
	default:
		return Calm
	}
}

// warn sets the sign over his head, and makes him the threat if he is the most alarmed, or the nearest of those.
func (d *Guard) warn(g *Game) {
	alarm, threat := d.alarm(), &g.state.Threat
	g.state.Entities[d.Sign].Look.Model = [...]string{Suspected: "query", Pursued: "alarm"}[alarm]
	first := g.state.foremost()
	if alarm == Calm || first == nil {
		return
	}
	if feet := first.Position; alarm > threat.Alarm || alarm == threat.Alarm && d.Position.Sub(feet).Len() < threat.At.Sub(feet).Len() {
		*threat = Threat{Alarm: alarm, At: d.Position}
	}
	if d.Errand == Catching && g.state.Culprit == d.Figure {
		const stepsBack = 0.45 // seconds
		g.state.Showcase.Share = min(g.state.Showcase.Share+TickSeconds/stepsBack, 1)
	}
}

// frameCatch finds room from which to watch him catch a player, whose own eyes would see only his head.
func (d *Guard) frameCatch(g *Game, p *Player) {
	const far, height = 2.8, 1.4 // metres
	middle := d.Position.Add(p.Position).Mul(0.5).Add(up.Mul(height))
	back := physics.Unit(physics.Flat(p.Position.Sub(d.Position))).Mul(far)
	var best Vec3
	for _, aside := range [...]float32{55, -55, 85, -85, 25, -25} {
		way := aboutY(aside).Rotate(back)
		free, err := g.Clearance(physics.Ray{From: p.Eye, Motion: way}, p)
		g.note(err)
		if free*far > best.Len()+0.1 {
			best = way.Mul(free)
		}
	}
	g.state.Showcase = Showcase{Eye: p.Eye.Add(best), Target: middle}
}
