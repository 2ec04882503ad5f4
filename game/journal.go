package game

import (
	"tumbler/physics"
)

// This file is how the events of a tick are gathered, and what parts can ask of them.

func (g *Game) emit(e Event) { g.coming = append(g.coming, e) }

// emitSome is for ricochets, dents and kills, of which a tick may have thousands, and reports the first few.
func (g *Game) emitSome(e Event) {
	const most = 96
	g.crowded++
	if g.crowded <= most {
		g.emit(e)
	}
}

// translate turns an event of the physics into the game's.
func (g *Game) translate(e physics.Event) {
	a, b := g.live.entity(e.A), g.live.entity(e.B)
	switch e.Kind {
	case physics.Enter, physics.Exit:
		if a != Nothing && b != Nothing { // the visits of what was removed have ended already
			g.setVisit(Visit{a, b}, e.Kind == physics.Enter)
		}
	case physics.Contact:
		g.emit(Event{Kind: Touched, A: a, B: b, Point: e.Point, Normal: e.Normal, Impulse: e.Impulse, Speed: e.Speed})
	case physics.Break:
		if joint, known := g.live.joint(e.Joint); known {
			g.emit(Event{Kind: Broke, A: a, B: b, Joint: joint})
		}
	}
}

const slowestBlow = 1.2 // metres a second, under which a thing has only been put down

// hardestBlow finds the hardest that an entity has been struck in this tick, with the entity as A.
func (g *Game) hardestBlow(id EntityID) (blow Event) {
	for _, e := range g.coming {
		if e.Kind == Touched && e.B == id {
			e.A, e.B, e.Normal = e.B, e.A, e.Normal.Mul(-1)
		}
		if e.Kind == Touched && e.A == id && e.Impulse > blow.Impulse {
			blow = e
		}
	}
	return blow
}
