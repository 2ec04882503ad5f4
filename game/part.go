package game

import (
	"tumbler/game/source"
)

// Part is the behaviour and state of one machine. Each kind is a pointer to a struct of plain
// values, in a file of its own with its keys, and has a line in Tables.
type Part interface {
	// tick runs after the physics. It reads the signals as the last tick left them.
	tick(g *Game)
	// readings lists what scripts can ask of it, each with a comment for the reference.
	readings(g *Game) readings
}

// addPart lets the id of a part's main entity stand for the part too.
func (p *plan) addPart(main EntityID, part Part) { p.addMachine(p.things[main].id, -1, part) }

// addMachine lets an id, which an entity or a joint has claimed, stand for a part and its joint.
func (p *plan) addMachine(id string, joint int, part Part) {
	if n, ok := p.names[source.Fold(id)]; ok {
		n.part, n.joint = len(p.start.Parts), joint
		p.names[source.Fold(id)] = n
	}
	p.start.Parts = append(p.start.Parts, part)
}

// glow eases an entity's light on or off.
func (g *Game) glow(id EntityID, on bool) {
	const perTick = 0.125
	look := &g.state.Entities[id].Look
	if on {
		look.Glow = min(look.Glow+perTick, 1)
	} else {
		look.Glow = max(look.Glow-perTick, 0)
	}
}

// run is a stretch of one of the plan's lists, since a part can hold no list of its own.
type run struct{ From, To int }
