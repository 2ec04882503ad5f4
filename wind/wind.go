// Package wind is the one field of moving air, which bends plants, carries particles and pushes
// light bodies. shaders/wind.glsl reads the same [Gusts] on the GPU.
package wind

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// A gust is a lopsided bell: it rises within Front metres, and dies away over Tail.
const (
	Front = 3.5
	Tail  = 14
)

// Its crest is not straight, but bows to and fro by Bow metres in each BowLength along it.
const (
	Bow       = 3
	BowLength = 43
)

// Field is the wind at one moment.
type Field struct {
	Mean  mgl32.Vec3 // metres a second, over all places or all times
	Drift float64    // metres that the air has travelled so far, which is what moves the gusts
}

// Gusts are a field's four, with one to each lane of a vector.
type Gusts struct {
	AlongX, AlongZ mgl32.Vec4 // the way that each travels
	Crest          mgl32.Vec4 // metres along that from the origin
	Period         mgl32.Vec4 // metres from one crest to the next
	Strength       mgl32.Vec4 // at the crest, as a share of the mean
	Lull           float32    // the share that blows between them
}

// Gusts works out where they have come to.
func (f Field) Gusts() Gusts {
	// The periods have no common measure, so the pattern never repeats.
	habits := [...]struct{ veer, pace, period, strength float64 }{
		{0.08, 1.5, 61, 1.3}, {-0.36, 1.2, 47, 0.8}, {0.42, 1.35, 89, 1.2}, {-0.14, 1.8, 73, 0.9},
	}
	const bellArea = 8.0 / 15 * (Front + Tail)
	g, bearing := Gusts{Lull: 1}, math.Atan2(float64(f.Mean[2]), float64(f.Mean[0]))
	for i, h := range habits {
		sin, cos := math.Sincos(bearing + h.veer)
		g.AlongX[i], g.AlongZ[i] = float32(cos), float32(sin)
		g.Crest[i] = float32(math.Mod(f.Drift*h.pace+h.period*float64(i)*0.27, h.period))
		g.Period[i], g.Strength[i] = float32(h.period), float32(h.strength)
		g.Lull -= float32(h.strength * bellArea / h.period)
	}
	return g
}

// Share is how many times the mean blows at a place.
func (g *Gusts) Share(x, z float32) float32 {
	share := g.Lull
	for i := range g.Period {
		share += g.Strength[i] * Bell(g.Ahead(i, x, z))
	}
	return share
}

// Ahead is how many metres a place lies in front of the nearest crest of one gust.
func (g *Gusts) Ahead(gust int, x, z float32) float32 {
	along, across := x*g.AlongX[gust]+z*g.AlongZ[gust], z*g.AlongX[gust]-x*g.AlongZ[gust]
	wave := wrapped((across + g.Period[gust]) / BowLength)
	along += Bow * 16 * wave * (0.5 - max(wave, -wave)) // parabolas, which pass for a sine
	return g.Period[gust] * wrapped((along-g.Crest[gust])/g.Period[gust])
}

// Bell is 1 at a gust's crest, and eases to nothing on both sides.
func Bell(ahead float32) float32 {
	out := max(ahead/Front, ahead/-Tail)
	inside := max(1-out*out, 0)
	return inside * inside
}

// wrapped is from -0.5 to 0.5.
func wrapped(turns float32) float32 { return turns - float32(math.Floor(float64(turns)+0.5)) }
