package game

import (
	"math"

	"tumbler/game/source"
	"tumbler/wind"
)

// The hours at which the sun crosses the horizon.
const (
	Sunrise = 6
	Sunset  = 18
)

// Weather is the light and the air. The hour counts only in a level with a day.
type Weather struct {
	Hour  float32 // from 0 to 24
	Wind  Vec3    // on average, in metres a second
	Drift float64 // metres that the air has travelled
}

// Field is the wind in every place.
func (w Weather) Field() wind.Field { return wind.Field{Mean: w.Wind, Drift: w.Drift} }

// Towards goes a share of the way to other weather, and the short way round the clock.
func (w Weather) Towards(to Weather, share float32) Weather {
	w.pass(float32(math.Remainder(float64(to.Hour-w.Hour), 24)) * share)
	w.Wind, w.Drift = w.Wind.Add(to.Wind.Sub(w.Wind).Mul(share)), w.Drift+(to.Drift-w.Drift)*float64(share)
	return w
}

// Blow moves the air on by some ticks.
func (w *Weather) Blow(ticks float64) { w.Drift += float64(w.Wind.Len()) * ticks * TickSeconds }

func (w *Weather) pass(hours float32) {
	w.Hour = float32(math.Mod(float64(w.Hour)+float64(hours)+24, 24))
}

// SunAt is the way to the sun at an hour. It rises in +X, stands 50 degrees up in +Z at noon, and sets in -X.
func SunAt(hour float32) Vec3 {
	const highest = 50
	return aboutX(-highest).Rotate(aboutY(-15 * (hour - Sunrise)).Rotate(Vec3{1, 0, 0}))
}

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
	if p.start.Weather.pass(k.Hour); day.Dusk != noSignal {
		p.start.Signals[day.Dusk] = p.start.Weather.dusky()
	}
	p.hasDay, p.start.Parts = true, append(p.start.Parts, day)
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
