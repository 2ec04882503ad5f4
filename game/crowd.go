package game

import "tumbler/physics"

// This file keeps players out of each other's way as they start. Each has a collision layer of its own, and one
// that comes in where others stand ignores theirs until it has stepped clear. That is mutual, and holds for
// sweeps, rays and presences alike.

func (p *Player) layer() physics.Layers { return firstPlayerLayer << p.Entity } // players are the first entities

// sightOf passes through a player, and through those that it is among.
func (g *Game) sightOf(p *Player) physics.Filter {
	return physics.Filter{Skip: [2]physics.Body{g.live.bodies[p.Entity]}, Layer: p.layer(), Ignore: p.Among}
}

// sightPast passes through what the player holds as well.
func (g *Game) sightPast(p *Player) physics.Filter {
	sight := g.sightOf(p)
	if p.Grip.Held != Nothing {
		sight.Skip[1] = g.live.bodies[p.Grip.Held]
	}
	return sight
}

// overlapping gives the layers of the others whose capsules reach into a player's, or all but do.
func (g *Game) overlapping(p *Player) (layers physics.Layers) {
	const clearance = 0.02 // metres
	radius := g.plan.physique.Radius
	spine := func(p *Player) float32 { return g.state.Entities[p.Entity].Look.Size[1] - 2*radius }
	for _, other := range g.state.Present() {
		way := other.Position.Sub(p.Position)
		way[1] = max(way[1]-spine(p), -way[1]-spine(other), 0)
		if other != p && way.Len() < 2*radius+clearance {
			layers |= other.layer()
		}
	}
	return layers
}

// mingle lets a player pass through those who are where it is. It is for one whose character is yet to be made.
func (g *Game) mingle(p *Player) { p.Among = g.overlapping(p) }

// separate makes players solid to each other once they are apart.
func (g *Game) separate() {
	for i, p := range g.state.Present() {
		if p.Among == 0 {
			continue
		}
		if still := p.Among & g.overlapping(p); still != p.Among {
			p.Among = still
			g.embody(i)
		}
	}
}
