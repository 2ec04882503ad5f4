package game

import (
	"slices"

	"tumbler/game/source"
	"tumbler/physics"
)

const (
	dispenserPause = 0.8 // seconds between two things
	dispenserToss  = 2.2 // metres a second, so that they do not pile up under it
)

// DispenserKeys is a [[dispenser]] table.
//
// A chute that gives back what is lost: whatever has left the level's `bounds`, or has come to rest
// in one of its `zones`, unless it is held or on an axle. Things come out one at a time, and only into clear air.
type DispenserKeys struct {
	StandKeys
	// The bodies that it looks after. Left out, those are all that are loose: no machine, and nothing that a joint ties.
	Things []string `toml:"things" is:"reference"`
	// Triggers round places that no player can reach.
	Zones []string `toml:"zones" is:"reference"`
	// With one, its zones count only while that is on, so that a button can call things back.
	Signal source.Word `toml:"signal" is:"signal"`
	// Of its mouth, which is as wide as its largest thing needs.
	Height float32 `toml:"height" range:"0 50" default:"2.2"`
	// Seconds for which something must have been lost before the first thing comes back.
	Delay float32 `toml:"delay" range:"0.1 3600" default:"0.8"`
}

// Dispenser gives back what is lost.
type Dispenser struct {
	Chute         EntityID
	Things, Zones run // of plan.watched
	Signal        int
	Mouth         Vec3
	Delay, Left   int // ticks before the first thing comes back, and before the next
	Returns       int
}

func (k DispenserKeys) addTo(p *plan, at source.Place) {
	things, widest := k.things(p, at), float32(0.4)
	for _, id := range things {
		size := p.things[id].solid.size
		widest = max(widest, size[0], size[2])
	}
	var zones []EntityID
	for _, name := range k.Zones {
		zones = append(zones, p.trigger(name, at.Key("zones")))
	}
	d := &Dispenser{
		Things: p.watch(at, things), Zones: p.watch(at, zones), Signal: p.hears(k.Signal, at, "signal"),
		Mouth: k.frame().Apply(Vec3{0, k.Height, 0.3 + widest}), Delay: ticksIn(k.Delay), Left: ticksIn(k.Delay),
	}
	d.Chute = p.add(thing{id: k.ID, at: at}, k.frame(), Appearance{Model: "dispenser", Size: Vec3{widest, k.Height, 0.3 + widest}})
	p.block(at, offset(k.frame(), up.Mul((k.Height+1)/2)), Vec3{0.3, k.Height + 1, 0.3})
	p.addPart(d.Chute, d)
}

// things are those that it names, or else all that can be taken or pushed about and that no joint ties.
func (k *DispenserKeys) things(p *plan, at source.Place) (things []EntityID) {
	if !at.Has("things") {
		for id := range EntityID(len(p.things)) {
			if p.things[id].takeable && !p.tied(id) {
				things = append(things, id)
			}
		}
	}
	for _, name := range k.Things {
		switch id := p.body(name, at.Key("things")); {
		case p.err != nil:
		case p.things[id].body.Mass == 0:
			p.failf(at.Key("things"), "%q has no mass, so it cannot be lost", name)
		default:
			things = append(things, id)
		}
	}
	return things
}

// watch gives a dispenser, an order or a reset its list.
func (p *plan) watch(at source.Place, ids []EntityID) run {
	if len(p.watched)+len(ids) > MaxEntities {
		p.failf(at, "the level's dispensers, orders and resets are over the limit of %d things between them", MaxEntities)
	}
	return addRun(&p.watched, ids)
}

func (d *Dispenser) lost(g *Game, id EntityID) bool {
	watching := g.allows(d.Signal)
	holds := func(zone EntityID) bool {
		return g.state.inside(zone, id) && g.state.Entities[id].Velocity.Len() < 0.5
	}
	return !g.state.Entities[id].Gone && !g.inUse(id) &&
		(g.outOfBounds(id) || watching && slices.ContainsFunc(runIn(g.plan.watched, d.Zones), holds))
}

func (d *Dispenser) tick(g *Game) {
	things := runIn(g.plan.watched, d.Things)
	next := slices.IndexFunc(things, func(id EntityID) bool { return d.lost(g, id) })
	d.Left = max(d.Left-1, 0)
	if next < 0 {
		d.Left = d.Delay
	}
	g.glow(d.Chute, next >= 0)
	if next < 0 || d.Left > 0 {
		return
	}
	for _, id := range things[next:] {
		if d.lost(g, id) && d.give(g, id) {
			g.notify("What was lost has come back, under the chute")
			return
		}
	}
}

// give tosses a thing out, if there is room for it.
func (d *Dispenser) give(g *Game, id EntityID) bool {
	e, chute := &g.state.Entities[id], &g.state.Entities[d.Chute]
	state := physics.BodyState{
		Pose:     physics.Pose{Position: d.Mouth, Rotation: g.plan.start.Entities[id].Rotation},
		Velocity: chute.Rotation.Rotate(Vec3{float32(d.Returns%3-1) * 0.4, 0, 1}).Mul(dispenserToss),
	}
	state.Position[1] = max(d.Mouth[1], chute.Position[1]+g.plan.things[id].solid.size[1]/2+0.05)
	if !g.fits(id, state.Pose) { // clear of the floor
		return false
	}
	if e.Gone {
		e.Gone = false
		g.note(g.live.makeBody(&g.plan.things[id], id, &state))
	}
	g.place(id, state)
	g.emit(Event{Kind: Returned, A: d.Chute, B: id, Point: d.Mouth})
	d.Left, d.Returns = ticksIn(dispenserPause), d.Returns+1
	return true
}

// fits tells whether a body could be somewhere without being inside another.
func (g *Game) fits(id EntityID, pose physics.Pose) bool {
	return len(g.overlaps(id, pose, physics.Filter{Layer: thingLayer})) == 0
}

func (d *Dispenser) readings(*Game) readings {
	return readings{
		"returns": float64(d.Returns), // How many things it has given back.
	}
}
