package prove

import "tumbler/game"

type set map[game.EntityID]bool

// links are the ways by which one body moves another.
type links struct {
	game   *game.Game
	joints map[game.EntityID][]int // that it has, or could have
}

func linksOf(g *game.Game) links {
	l := links{g, map[game.EntityID][]int{}}
	for joint := range g.State().Joints {
		for _, end := range g.Joined(joint) {
			l.joints[end] = append(l.joints[end], joint)
		}
	}
	return l
}

// spread marks a body that can move, and all that it can push: what is joined to it, touches it or stands on it.
func (l links) spread(marked set, id game.EntityID) {
	g := l.game
	if id == game.Nothing || marked[id] || !g.Moves(id) && g.PlayerOf(id) < 0 {
		return
	}
	marked[id] = true
	others := g.Touching(id)
	for _, joint := range l.joints[id] {
		if ends := g.Joined(joint); !g.State().Joints[joint].Broken { // as is that of a gear with an axle that it is not on
			others = append(others, ends[:]...)
		}
	}
	for _, other := range others {
		if g.Mass(other) > 0 || g.PlayerOf(other) >= 0 { // nothing pushes what is kinematic
			l.spread(marked, other)
		}
	}
	for i, p := range g.State().Present() {
		if g.Ground(i) == id {
			l.spread(marked, p.Entity)
		}
	}
}
