package game

import (
	"strings"

	"tumbler/assets/mesh"
	"tumbler/game/source"
)

const (
	// DenRadius is how far a den's rocks reach from its middle, in metres.
	DenRadius = 4.8
	denHeight = 4.4
	denRoom   = 2.1 // metres from its middle, within which a player's side is home

	duskTicks  = 25 * TicksPerSecond // before sunset
	nightTicks = 8 * TicksPerSecond
	firstLight = Sunrise + 1.8 // the hour at which a day begins
	mostDays   = 30
)

// DenKeys is a [[den]] table.
//
// A cave, 9.6 m across, whose mouth faces +Z. A level may have one. On each of its days the players must eat
// enough and be back in it by sunset. They then sleep, the night uses up what they ate, and food grows again.
// Sleeping after the last day wins. It sets the hour, which a level with a [`[day]`](#day) is lit by, and hides whoever is in it.
type DenKeys struct {
	StandKeys
	// In order; up to 30.
	Days []OutingKeys `toml:"days" need:"yes"`
	// That it sends while every player has eaten enough.
	Full source.Word `toml:"full" is:"signal"`
	// That it sends in the last 25 s of a day.
	Dusk source.Word `toml:"dusk" is:"signal"`
	// What is told to a player who is outside at sunset.
	Reason string `toml:"reason" is:"text" default:"The sun set while you were still outside."`
	// And to one who is inside, but has eaten too little.
	Hungry string `toml:"hungry" is:"text" default:"You went to bed hungry."`
	// The id of its bed, to which that attempt is lost.
	Bed string `toml:"bed" is:"id"`
}

// Den is home.
type Den struct {
	Room, Bed  EntityID
	Days       run // of plan.listened: their signals
	Full, Dusk int // signals
	Sated      bool
	Bedtime    float32 // the hour
	Reason     string
}

// Bed is what an attempt is lost to by hunger.
type Bed struct{ Reason string }

func (k DenKeys) addTo(p *plan, at source.Place) {
	switch {
	case countOf[*Den](p) > 0:
		p.failf(at, "a level may have only one den")
	case len(k.Days) == 0 || len(k.Days) > mostDays:
		p.failf(at.Key("days"), "the den has %d days; it takes from 1 to %d", len(k.Days), mostDays)
	case strings.TrimSpace(k.Reason) == "" || strings.TrimSpace(k.Hungry) == "":
		p.failf(at, "the den's reason or hungry is empty")
	}
	if p.err != nil {
		return
	}
	den := &Den{Full: p.sends(k.Full, at, "full"), Dusk: p.sends(k.Dusk, at, "dusk"), Reason: strings.TrimSpace(k.Reason)}
	var signals []int
	for i, day := range k.Days {
		signals = append(signals, p.sends(day.Signal, at.Key("days").Index(i), "signal"))
	}
	den.Days = addRun(&p.listened, signals)

	frame, size := k.frame(), Vec3{2 * DenRadius, denHeight, 2 * DenRadius}
	rocks := &solid{size: size, pieces: hulls(mesh.Cave(size))}
	p.add(thing{at: at, solid: rocks}, frame, Appearance{Model: "cave", Size: size})
	den.Room = p.add(thing{id: k.ID, at: at, solid: cylinder(denRoom, 2), cover: true, body: playerTrigger()},
		offset(frame, up), Appearance{})
	den.Bed = p.add(thing{id: k.Bed, at: at}, frame, Appearance{Model: "lair", Size: size})
	p.addPart(den.Room, den)
	p.addPart(den.Bed, &Bed{strings.TrimSpace(k.Hungry)})
	p.start.Outing, p.start.Weather.Hour = k.outing(1), firstLight
}

func (d *Den) tick(g *Game) {
	s, o := &g.state, &g.state.Outing
	switch {
	case o.Night > 0:
		d.passNight(g)
	case s.Outcome == Playing:
		d.passDay(g)
	case o.Left == 0: // night falls on the loss
		s.Weather.Hour = approach(s.Weather.Hour, Sunset+1, TickSeconds/3)
	}
	g.send(runIn(g.plan.listened, d.Days)[o.Day-1], true)
	g.send(d.Full, d.Sated)
	g.send(d.Dusk, o.Late())
}

// Holds tells whether a player is in it.
func (d *Den) Holds(g *Game, p *Player) bool { return g.state.inside(d.Room, p.Entity) }

// Porch is the ground before its mouth.
func (d *Den) Porch(g *Game) Vec3 { return g.state.Entities[d.Bed].Apply(Vec3{0, 0, DenRadius + 0.7}) }

func (d *Den) reason() string { return d.Reason }

func (d *Den) readings(g *Game) readings {
	o := &g.state.Outing
	return readings{
		"day":    float64(o.Day),                // Counted from 1.
		"asks":   float64(o.Food),               // Carrots, on this day.
		"left":   float64(o.Left) * TickSeconds, // Seconds until sunset.
		"asleep": truth(o.Night > 0),            // Whether the players are.
	}
}

func (b *Bed) tick(*Game) {}

func (b *Bed) reason() string { return b.Reason }

func (b *Bed) readings(*Game) readings { return nil }

// atHome tells whether a player is in the den.
func (g *Game) atHome(p *Player) bool {
	den := nthOf[*Den](g.plan, &g.state, 0)
	return den != nil && den.Holds(g, p)
}
