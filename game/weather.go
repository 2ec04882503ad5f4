package game

import (
	"math"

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
	w.Wind = w.Wind.Add(to.Wind.Sub(w.Wind).Mul(share))
	w.Drift += (to.Drift - w.Drift) * float64(share)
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
