package game

import (
	"slices"
	"strings"

	"tumbler/game/source"
	"tumbler/physics"
)

// ResetKeys is a [[reset]] table.
//
// Puts things back as they started each time that a signal comes on, so that a chain reaction can be tried again. It
// leaves one that is held, and does nothing while a player or another thing is in the way.
type ResetKeys struct {
	// By which scripts read it.
	ID string `toml:"id" is:"id"`
	// That asks for it.
	Signal source.Word `toml:"signal" need:"yes" is:"signal"`
	// Bodies, or lines of dominoes or groups, for all that moves in those.
	Things []string `toml:"things" need:"yes" is:"reference"`
}

// Reset puts things back.
type Reset struct {
	Signal int
	Things run // of plan.watched
	Heard  bool
	Resets int
}

func (k ResetKeys) addTo(p *plan, at source.Place) {
	r := &Reset{Signal: p.hears(k.Signal, at, "signal"), Things: run{From: len(p.watched)}}
	p.needThings(at, k.Things)
	for _, name := range k.Things {
		before, folded := len(p.watched), source.Fold(name)
		for id, t := range p.things {
			if own := source.Fold(t.id); t.body.Mass > 0 && own != "" && (own == folded || strings.HasPrefix(own, folded+"/")) {
				p.watched = append(p.watched, EntityID(id))
			}
		}
		if len(p.watched) == before {
			p.failf(at.Key("things"), "nothing with a mass has the id %.64q%s", name, p.unknownID(name))
		}
		if len(p.watched) > MaxEntities {
			p.failf(at, "the level's resets are over the limit of %d things between them", MaxEntities)
		}
		if p.err != nil {
			return
		}
	}
	r.Things.To = len(p.watched)
	p.addMachine(p.name(k.ID, named{at, Nothing, -1, -1}), -1, r)
}

// labelResetButtons lets each button that asks for a reset say so.
func (p *plan) labelResetButtons() {
	asks := map[int]bool{}
	for _, part := range p.start.Parts {
		if r, ok := part.(*Reset); ok {
			asks[r.Signal] = true
		}
	}
	for _, part := range p.start.Parts {
		if b, ok := part.(*Button); ok && p.err == nil && asks[b.Signal] {
			p.things[b.Cap].verb = Restore
		}
	}
}

func (r *Reset) tick(g *Game) {
	asked := g.hears(r.Signal) && !r.Heard
	r.Heard = g.hears(r.Signal)
	if !asked {
		return
	}
	things := g.plan.watched[r.Things.From:r.Things.To]
	free := func(id EntityID) bool { return !g.state.Entities[id].Gone && g.holder(id) < 0 }
	if slices.ContainsFunc(things, func(id EntityID) bool { return free(id) && g.displaced(id, things) }) {
		g.notify("Something is in the way of setting it up again")
		return
	}
	for _, id := range things {
		if start := g.plan.start.Entities[id].BodyState; free(id) {
			g.place(id, start)
		}
	}
	r.Resets++
	g.emit(Event{Kind: SetUp, A: Nothing, B: things[0], Point: g.state.Entities[things[0]].Position})
}

// displaced tells whether a player, or a thing that is not among some, is where a body started.
func (g *Game) displaced(id EntityID, among []EntityID) bool {
	const touching = -0.02 // metres
	return slices.ContainsFunc(g.overlaps(id, g.plan.start.Entities[id].Pose, physics.Filter{Ignore: ^(thingLayer | playerLayer)}), func(o physics.Overlap) bool {
		return o.Distance < touching && !slices.Contains(among, g.live.entity(o.Body))
	})
}

func (r *Reset) readings(*Game) readings {
	return readings{
		"resets": float64(r.Resets), // How often it has put them back.
	}
}
