package game

import (
	"fmt"
	"strings"

	"tumbler/game/source"
)

// This file is how a day passes outside a den.

// OutingKeys is one of a den's days.
//
// What a day asks, and how hard that is.
type OutingKeys struct {
	// Carrots that each player must have in its belly.
	Food int `toml:"food" need:"yes" range:"1 30"`
	// From morning to sunset.
	Seconds float32 `toml:"seconds" need:"yes" range:"1 3600"`
	// The share of scattered food that has grown again. The first day has it all.
	Plenty float32 `toml:"plenty" range:"0.01 1" default:"1"`
	// How many times as fast eagles dive.
	Haste float32 `toml:"haste" range:"0.25 4" default:"1"`
	// That the den sends throughout it.
	Signal source.Word `toml:"signal" is:"signal"`
}

// Outing is the day that the players are out for, in a level with a den.
type Outing struct {
	Day, Days   int // the first is 1
	Food        int // that it asks
	Ticks, Left int // of daylight
	Night       int // ticks for which they have slept
	Haste       float32
}

// Late tells whether sunset is near.
func (o *Outing) Late() bool { return o.Left <= duskTicks && o.Night == 0 }

func (k *DenKeys) outing(number int) Outing {
	day := &k.Days[number-1]
	return Outing{Day: number, Days: len(k.Days), Food: day.Food, Ticks: ticksIn(day.Seconds), Left: ticksIn(day.Seconds), Haste: day.Haste}
}

func (d *Den) passDay(g *Game) {
	s, o, home := &g.state, &g.state.Outing, g.state.Entities[d.Room].Position
	o.Left--
	s.Weather.Hour = Sunset - (Sunset-firstLight)*float32(o.Left)/float32(o.Ticks)
	hungry := s.whoever(func(p *Player) bool { return p.Food < o.Food })
	out := s.whoever(func(p *Player) bool { return !d.Holds(g, p) })
	first := s.foremost()
	sated := hungry < 0 && first != nil
	if sated && !d.Sated {
		g.emit(Event{Kind: Sated, A: first.Entity, B: d.Room, Point: first.Position})
		g.notify("That is enough. Home to the den!")
	}
	if o.Left == duskTicks {
		g.emit(Event{Kind: Dusk, A: d.Room, B: Nothing, Point: home})
		g.notify("The sun is going down")
	}
	d.Sated, s.Compass = sated, Compass{(sated || o.Late()) && out >= 0, d.Porch(g), "To the den"}
	if out >= 0 && first.Position.Sub(s.Compass.To).Len() < DenRadius-denRoom+0.5 { // and on in, from the porch
		s.Compass.To = home
	}
	if s.Compass.On && sated && s.Threat.Alarm == Calm {
		g.remind("Follow the arrow home to the den", 0)
	}
	switch {
	case sated && out < 0:
		d.sleep(g)
	case o.Left > 0:
		if g.befell(d.Room, Entered) && hungry >= 0 && s.Time > 0 {
			g.notify(fmt.Sprintf("Too hungry to sleep: %d more to eat", o.Food-s.Players[hungry].Food))
		}
	case out >= 0:
		g.lose(s.Players[out].Entity, d.Room, d.Reason)
	case hungry >= 0:
		g.lose(s.Players[hungry].Entity, d.Bed, strings.TrimSpace(g.level.Dens[0].Hungry))
	default:
		o.Left = 1 // with no players, the evening lasts
	}
}
