package game

import (
	"slices"

	"tumbler/game/source"
)

// GoalKeys is a [[goal]] table.
//
// An unseen place that wins the level for a player who enters it with all of its treasure.
type GoalKeys struct {
	TriggerKeys
	// Seconds in which the picture then goes dark. Left out, it does not.
	Fade float32 `toml:"fade" range:"0.02 60"`
}

// Goal is a way out that has no keyhole.
type Goal struct {
	Zone    EntityID
	Fade    float32
	Reached bool
}

func (k GoalKeys) addTo(p *plan, at source.Place) {
	goal := &Goal{Zone: k.add(p, at, playerTrigger()), Fade: k.Fade}
	p.addPart(goal.Zone, goal)
}

func (o *Goal) tick(g *Game) {
	if visits := g.guests(o.Zone); len(visits) > 0 && g.state.Outcome == Playing && !slices.ContainsFunc(g.state.Tallies, Tally.short) {
		o.Reached = true
		g.win(visits[0].Visitor)
	}
	if o.Reached && o.Fade > 0 {
		g.state.Dark = min(g.state.Dark+TickSeconds/o.Fade, 1)
	}
}

func (o *Goal) readings(*Game) readings { return nil }
