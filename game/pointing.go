package game

import "tumbler/physics"

// point tells the others of the first thing that a player looks at, other than what it holds.
func (g *Game) point(p *Player) {
	const farthest, inTheAir = 200, 30 // metres
	way := p.Aim.Direction()
	hit, err := g.firstStop(physics.Ray{From: p.Eye, Motion: way.Mul(farthest)}, g.sightPast(p), g.shows)
	g.note(err)
	if hit.Body == 0 {
		hit.Point = p.Eye.Add(way.Mul(inTheAir))
	}
	g.emit(Event{Kind: Pointed, A: p.Entity, B: g.live.entity(hit.Body), Point: hit.Point})
}
