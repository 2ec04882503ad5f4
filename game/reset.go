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
// leaves one that is held or on an axle, and does nothing while a player or another thing is in the way.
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
	p.needThings(at, k.Things)
	var things []EntityID
	for i := 0; i < len(k.Things) && len(things) <= MaxEntities; i++ {
		family := p.family(k.Things[i])
		if len(family) == 0 {
			p.failf(at.Key("things"), "nothing with a mass has the id %.64q%s", k.Things[i], p.unknownID(k.Things[i]))
			return
		}
		things = append(things, family...)
	}
	p.addBodiless(k.ID, at, &Reset{Signal: p.hears(k.Signal, at, "signal"), Things: p.watch(at, things)})
}

// family lists what has a mass and either has an id or is in the group of that name. Every body must have been added.
func (p *plan) family(name string) []EntityID {
	if p.families == nil {
		p.families = map[string][]EntityID{}
		for id := range EntityID(len(p.things)) {
			for own := source.Fold(p.things[id].id); own != "" && p.things[id].body.Mass > 0; own = own[:max(strings.LastIndex(own, "/"), 0)] {
				p.families[own] = append(p.families[own], id)
			}
		}
	}
	return p.families[source.Fold(name)]
}

// labelResetButtons lets each button that asks for a reset say so.
func (p *plan) labelResetButtons() {
	asks := map[int]bool{}
	for reset := range partsOf[*Reset](p, &p.start) {
		asks[reset.Signal] = true
	}
	for button := range partsOf[*Button](p, &p.start) {
		if asks[button.Signal] {
			p.things[button.Cap].verb = Restore
		}
	}
}

func (r *Reset) tick(g *Game) {
	if !g.rises(r.Signal, &r.Heard) {
		return
	}
	things := runIn(g.plan.watched, r.Things)
	free := func(id EntityID) bool { return !g.state.Entities[id].Gone && !g.inUse(id) }
	sorted := slices.Sorted(slices.Values(things))
	if slices.ContainsFunc(things, func(id EntityID) bool { return free(id) && g.displaced(id, sorted) }) {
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

// displaced tells whether a player, or a thing that is not in a sorted list, is where a body started.
func (g *Game) displaced(id EntityID, among []EntityID) bool {
	const touching = -0.02 // metres
	for _, o := range g.overlaps(id, g.plan.start.Entities[id].Pose, physics.Filter{Ignore: ^(thingLayer | playerLayer)}) {
		if _, listed := slices.BinarySearch(among, g.live.entity(o.Body)); o.Distance < touching && !listed {
			return true
		}
	}
	return false
}

func (r *Reset) readings(*Game) readings {
	return readings{
		"resets": float64(r.Resets), // How often it has put them back.
	}
}
