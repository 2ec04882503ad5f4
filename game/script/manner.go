package script

import (
	"math"
	"math/rand/v2"

	"tumbler/game"
)

// How far off a sloppy run is, at most.
const (
	slipMetres  = 0.1
	slipDegrees = 2
	slipSeconds = 0.1
)

// Manner is how a script is played. The zero Manner plays it as it is written.
type Manner struct {
	Sloppy   uint64 // if not zero, the seed by which each step's target, aim and time are a little off
	Heedless bool   // nothing fails: checks only take their time, and a step that cannot be done is skipped
}

// slip is how far off one step is.
type slip struct {
	offset     game.Vec3
	yaw, pitch float64
	seconds    float64
}

// slip draws evenly from a ball, a disc and a span. Each step has its own stream, so what one
// draws never depends on how the others went.
func (m Manner) slip(player, step int) slip {
	if m.Sloppy == 0 {
		return slip{}
	}
	// Neighbouring seeds and steps must start far apart.
	const scatter = 0x9e3779b97f4a7c15
	random := rand.New(rand.NewPCG(m.Sloppy*scatter, uint64(step*game.MaxPlayers+player)*scatter)) //nolint:forbidigo // it is seeded, and only shapes input
	normal := func() float32 { return float32(random.NormFloat64()) }
	sin, cos := math.Sincos(2 * math.Pi * random.Float64())
	degrees := slipDegrees * math.Sqrt(random.Float64())
	return slip{
		offset: game.Vec3{normal(), normal(), normal()}.Normalize().Mul(float32(slipMetres * math.Cbrt(random.Float64()))),
		yaw:    degrees * cos, pitch: degrees * sin,
		seconds: slipSeconds * (2*random.Float64() - 1),
	}
}

// ticks is how long something lasts that should last so many seconds. No slip makes it take no
// time, or makes an instant last.
func (s slip) ticks(seconds float64) int {
	if Ticks(seconds) == 0 {
		return 0
	}
	return max(Ticks(seconds+s.seconds), 1)
}
