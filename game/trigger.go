package game

import (
	"cmp"
	"slices"

	"tumbler/game/source"
	"tumbler/physics"
)

// TriggerKeys is a [[trigger]] table.
//
// An unseen place that reports players and every body that can move, asleep or not.
type TriggerKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	ShapeKeys
	// Of a compound.
	Pieces []PieceKeys `toml:"pieces" is:"local"`
	// True: it notices only players.
	Players bool `toml:"players"`
}

func (k TriggerKeys) addTo(p *plan, at source.Place) {
	k.add(p, at, physics.BodyDef{Layer: thingLayer})
}

func (k TriggerKeys) add(p *plan, at source.Place, body physics.BodyDef) EntityID {
	if k.Shape != "model" {
		p.onlyKeys(at, "a trigger, which is never seen,", nil, nil, "model", "scale", "offset")
	}
	body.Kind = physics.Trigger
	t := thing{id: k.ID, at: at, solid: k.solid(p, at, k.Pieces, true), body: body, choosy: k.Players}
	return p.add(t, turned(k.At, k.Turn), Appearance{})
}

// playerTrigger is the body of a trigger that notices only players.
func playerTrigger() physics.BodyDef {
	return physics.BodyDef{Kind: physics.Trigger, Ignore: ^playerLayer}
}

// Visit is an entity inside a trigger.
type Visit struct {
	Trigger, Visitor EntityID
}

func compareVisits(a, b Visit) int {
	return cmp.Or(cmp.Compare(a.Trigger, b.Trigger), cmp.Compare(a.Visitor, b.Visitor))
}

func (g *Game) setVisit(v Visit, inside bool) {
	if g.plan.things[v.Trigger].choosy && g.PlayerOf(v.Visitor) < 0 {
		return
	}
	i, known := slices.BinarySearchFunc(g.state.Visits, v, compareVisits)
	if inside && !known {
		g.state.Visits = slices.Insert(g.state.Visits, i, v)
		g.state.Entities[v.Trigger].Enters++
		g.emit(Event{Kind: Entered, A: v.Trigger, B: v.Visitor})
	} else if known && !inside {
		g.state.Visits = slices.Delete(g.state.Visits, i, i+1)
		g.emit(Event{Kind: Exited, A: v.Trigger, B: v.Visitor})
	}
}

func (s *State) inside(trigger, visitor EntityID) bool {
	_, found := slices.BinarySearchFunc(s.Visits, Visit{trigger, visitor}, compareVisits)
	return found
}

func (g *Game) visits(trigger EntityID) []Visit {
	from, _ := slices.BinarySearchFunc(g.state.Visits, Visit{trigger, Nothing}, compareVisits)
	to, _ := slices.BinarySearchFunc(g.state.Visits, Visit{trigger + 1, Nothing}, compareVisits)
	return g.state.Visits[from:to]
}

// guests are the people among a trigger's visits. What only they can do is asked of these.
func (g *Game) guests(trigger EntityID) []Visit {
	visits := g.visits(trigger) // in the order of their entities, of which people are the first
	if i := slices.IndexFunc(visits, func(v Visit) bool { return int(v.Visitor) >= g.plan.seats }); i >= 0 {
		return visits[:i]
	}
	return visits
}

// endVisits ends those that an entity pays, and those that it has.
func (g *Game) endVisits(id EntityID) {
	ends := func(v Visit) bool { return v.Trigger == id || v.Visitor == id }
	for _, v := range g.state.Visits {
		if ends(v) {
			g.emit(Event{Kind: Exited, A: v.Trigger, B: v.Visitor})
		}
	}
	g.state.Visits = slices.DeleteFunc(g.state.Visits, ends)
}
