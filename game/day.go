package game

import (
	"tumbler/game/source"
)

// DayKeys is the [day] table.
//
// Lights the level by the hour. The sun rises in +X at 6 and sets in -X at 18, and the moon takes its
// place. `[sky]` then gives the colours and the visibility of noon, and its `sun` is not used.
type DayKeys struct {
	// At the start.
	Hour float32 `toml:"hour" range:"0 24" default:"12"`
	// Hours that pass in a minute.
	Pace float32 `toml:"pace" range:"0 600"`
	// That it sends from half an hour before sunset until as long after sunrise.
	Dusk source.Word `toml:"dusk" is:"signal"`
}

// Day moves the hour on.
type Day struct {
	Pace float32 // hours a tick
	Dusk int
}

func (k *DayKeys) addTo(p *plan, at source.Place) {
	day := &Day{k.Pace / (60 * TicksPerSecond), p.sends(k.Dusk, at, "dusk")}
	p.start.Weather.pass(k.Hour)
	if day.Dusk != noSignal {
		p.start.Signals[day.Dusk] = p.start.Weather.dusky()
	}
	p.addBodiless("", at, day)
}

func (w *Weather) dusky() bool {
	const gloaming = 0.5 // hours
	return w.Hour < Sunrise+gloaming || w.Hour > Sunset-gloaming
}

func (d *Day) tick(g *Game) {
	g.state.Weather.pass(d.Pace)
	g.send(d.Dusk, g.state.Weather.dusky())
}

func (d *Day) readings(*Game) readings { return nil }
