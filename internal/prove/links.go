package prove

import "tumbler/game"

type set map[game.EntityID]bool

// links are the ways by which one body moves another.
type links struct {
	game   *game.Game
	joined map[game.EntityID][]game.EntityID
}

func linksOf(g *game.Game) links {
	l := links{g, map[game.EntityID][]game.EntityID{}}
	for joint := range g.State().Joints {
		ends := g.Joined(joint)
		for i, end := range ends {
			l.joined[end] = append(l.joined[end], ends[1-i])
		}
	}
	return l
}

// spread marks a body that can move, and all such that are joined to it, touch it or stand on it.
func (l links) spread(marked set, id game.EntityID) {
	g := l.game
	if id == game.Nothing || marked[id] || !g.Moves(id) && g.PlayerOf(id) < 0 {
		return
	}
	marked[id] = true
	for _, other := range append(g.Touching(id), l.joined[id]...) {
		l.spread(marked, other)
	}
	for i, p := range g.State().Present() {
		if g.Ground(i) == id {
			l.spread(marked, p.Entity)
		}
	}
}
