package game

import (
	"math"
	"slices"
)

// Buttons is the set of buttons that are down.
type Buttons uint16

// The buttons.
const (
	Jump Buttons = 1 << iota
	Crouch
	Sprint
	Use
	Throw
	Turn      // what is held
	Restart   // acts in every tick in which it is down
	Steady    // calls off a throw that is being wound up
	StopClock // for as long as it is down
	Rewind    // likewise, in a level that allows it
	Retry     // from the last checkpoint, after a loss
	Spray     // of a skunk
)

// The highest four bits of Buttons are no buttons, but a digit that is typed in this tick.
const digitShift = 12

// The codes that no digit has are commands, which likewise cannot be combined with each other.
const (
	commands Buttons = 15 << digitShift
	// Unleash brings a swarm's last wave, with all the swarmers that there can be. Lasting then no longer wins.
	Unleash Buttons = 11 << digitShift
	// Echo winds a level that has echoes back to its start, where the seat's run plays again beside it.
	Echo Buttons = 12 << digitShift
	// TakeBack removes the last echo, and winds back likewise.
	TakeBack Buttons = 13 << digitShift
	// Absent says that nobody is in the seat in this tick. Its player is out of the game until a tick without it.
	Absent Buttons = 14 << digitShift
	// Point shows the others the spot that the player looks at.
	Point Buttons = 15 << digitShift
)

// Command is the one that is given, or the digit that is typed, or else zero.
func (b Buttons) Command() Buttons { return b & commands }

// Typing is the Buttons that type a digit.
func Typing(digit int) Buttons { return Buttons(digit+1) << digitShift }

// Digit is the one that is typed, if any is.
func (b Buttons) Digit() (digit int, typed bool) {
	digit = int(b>>digitShift) - 1
	return digit, digit >= 0 && digit <= 9
}

// Input is all that one player can say in one tick.
type Input struct {
	Forward, Right int8 // FullTilt is a key or a stick pushed all the way
	Aim            Aim
	Buttons        Buttons
}

// FullTilt is the largest movement along an Input's axis.
const FullTilt = 127

// Aim is where a player looks, in 65,536ths of a turn. Yaw 0 faces -Z and turns left from there.
type Aim struct {
	Yaw, Pitch int16
}

// MaxPitch is in degrees. It stops short of the vertical, where yaw would mean nothing.
const MaxPitch = 89

const aimPerDegree = 65536.0 / 360

// AimAt quantises a yaw and a pitch in degrees.
func AimAt(yaw, pitch float64) Aim {
	quantise := func(degrees float64) int16 { return int16(int32(math.Round(degrees * aimPerDegree))) }
	return Aim{quantise(math.Mod(yaw, 360)), quantise(min(max(pitch, -MaxPitch), MaxPitch))}
}

// Degrees gives the yaw, from -180 to 180, and the pitch.
func (a Aim) Degrees() (yaw, pitch float64) {
	return float64(a.Yaw) / aimPerDegree, float64(a.Pitch) / aimPerDegree
}

// Towards turns a share of the way to another aim, the short way round.
func (a Aim) Towards(to Aim, share float32) Aim {
	turn := func(from, to int16) int16 { return from + int16(float32(to-from)*share) }
	return Aim{turn(a.Yaw, to.Yaw), turn(a.Pitch, to.Pitch)}
}

// from is the angle between two aims, as if the sphere were flat, in their own units.
func (a Aim) from(other Aim) float64 {
	return math.Hypot(float64(a.Yaw-other.Yaw), float64(a.Pitch)-float64(other.Pitch))
}

// Heading turns -Z to the aim's yaw.
func (a Aim) Heading() Quat {
	yaw, _ := a.Degrees()
	return aboutY(float32(yaw))
}

// Direction is the unit vector along the aim.
func (a Aim) Direction() Vec3 {
	_, pitch := a.Degrees()
	sin, cos := math.Sincos(pitch * math.Pi / 180)
	return a.Heading().Rotate(Vec3{0, float32(sin), -float32(cos)})
}

// InputOf is the input that a player gets from those given to Step.
func (g *Game) InputOf(player int, inputs []Input) Input {
	switch {
	case player < len(inputs):
		return inputs[player]
	case player < len(g.state.Players) && !g.state.Has(player):
		return Input{Buttons: Absent}
	case player < len(g.state.Players):
		return Input{Aim: g.state.Players[player].Aim}
	default:
		return Input{}
	}
}

// filled has an input for every seat, made up before a restore can change who is in them.
func (g *Game) filled(inputs []Input) []Input {
	if len(inputs) >= g.plan.seats {
		return inputs
	}
	for seat := range g.plan.seats {
		g.inputs[seat] = g.InputOf(seat, inputs)
	}
	return g.inputs[:g.plan.seats]
}

func anyPresses(inputs []Input, button Buttons) bool {
	return slices.ContainsFunc(inputs, func(in Input) bool { return in.Buttons&button != 0 })
}
