package game

import (
	"cmp"

	"tumbler/game/source"
)

// MaxParticles is the most that a level's emitters may keep alive between them.
const MaxParticles = 1_000_000

// EmitterKeys is an [[emitter]] table.
//
// Gives off particles, which are only seen. What is left out is as its `kind` has it.
//
// | `kind` | `rate` | `life` | First `radius` | Upward `velocity` | `scatter` | `weight` | `wind` | `bounce` |
// | --- | --- | --- | --- | --- | --- | --- | --- | --- |
// | `smoke` | 9 | 6 | 0.3 | 1.5 | 0.45 | -0.06 | 0.4 | 0 |
// | `sparks` | 80 | 1.6 | 0.028 | 3 | 3 | 1 | 0.3 | 0.5 |
// | `ash` | 40 | 7 | 0.02 | 0.8 | 0.9 | -0.04 | 0.3 | 0 |
// | `dust`, seen only in the sun | 30 | 10 | 0.009 | 0 | 0.16 | 0.0005 | 0.04 | 0 |
// | `confetti` | 40 | 6 | 0.032 | 4 | 5 | 0.5 | 0.1 | 0.35 |
// | `fireflies`, which wander and blink | 12 | 9 | 0.035 | 0 | 0.5 | 0 | 0.02 | 0 |
// | `leaves`, or petals, which flutter | 6 | 9 | 0.06 | 0 | 0.6 | 0.12 | 0.8 | 0 |
// | `snow` | 90 | 10 | 0.028 | -1 | 0.3 | 0.1 | 0.3 | 0 |
//
// A level may have a million particles, counted as `rate` x `life` + `burst`, with 100 and 10 for a
// rate and a life that are left out.
type EmitterKeys struct {
	SwitchKeys
	// Which it is.
	Kind source.Word `toml:"kind" need:"yes" oneof:"smoke sparks ash dust confetti fireflies leaves snow"`
	// Of the box that particles start in, along the world's axes.
	Size Vec3 `toml:"size" is:"extent" range:"0 1000"`
	// How many it makes a second.
	Rate *float32 `toml:"rate" range:"0 1000000"`
	// How many it makes at once as it comes on.
	Burst int `toml:"burst" range:"0 1000000"`
	// Seconds at most.
	Life float32 `toml:"life" range:"0.05 60"`
	// At birth and at death.
	Radius *[2]float32 `toml:"radius" range:"0 20"`
	// At birth.
	Colour Colour `toml:"colour"`
	// The colour at death.
	Ending Colour `toml:"ending"`
	// At birth.
	Velocity *Vec3 `toml:"velocity" is:"direction" range:"-100 100"`
	// The most that is added to that in any direction.
	Scatter *float32 `toml:"scatter" range:"0 100"`
	// Their share of gravity; less than 0 rises.
	Weight *float32 `toml:"weight" range:"-10 10"`
	// Their share of the wind.
	Wind *float32 `toml:"wind" range:"0 10"`
	// The share of speed that static bodies give back; 0 passes through.
	Bounce *float32 `toml:"bounce" range:"0 1"`
}

func (k EmitterKeys) addTo(p *plan, at source.Place) {
	const usualRate, longestUsualLife = 100, 10 // no kind has more
	p.particles += source.Or(k.Rate, usualRate)*cmp.Or(k.Life, longestUsualLife) + float32(k.Burst)
	if p.particles > MaxParticles {
		p.failf(at, "the level's emitters are over the limit of %d particles, counted as rate x life + burst", MaxParticles)
	}
	k.fit(p, at, Fittings{Emitter: &k})
}
