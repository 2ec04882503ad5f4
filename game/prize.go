package game

import (
	"tumbler/game/source"
)

// prize adds something that turns in the air until a player touches it.
func (p *plan) prize(id string, at source.Place, centre Vec3, across float32, look Appearance) EntityID {
	look.Size, look.Turning = Vec3{across, across, across}, 70
	return p.add(thing{id: id, at: at, solid: box(look.Size), body: playerTrigger()},
		turned(centre, Vec3{-90, 0, 0}), look)
}

// claimed takes a prize away in the tick in which a person touches it.
func (g *Game) claimed(prize EntityID) bool {
	visits := g.guests(prize)
	if len(visits) > 0 {
		g.emit(Event{Kind: Found, A: visits[0].Visitor, B: prize, Point: g.state.Entities[prize].Position})
		g.remove(prize)
	}
	return len(visits) > 0
}
