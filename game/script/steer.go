package script

import (
	"fmt"
	"math"

	"tumbler/game"
	"tumbler/game/source"
	"tumbler/physics"
)

const (
	arrived    = 0.05 // metres
	slowing    = 10   // metres a second of speed for each metre left
	turnRate   = 540  // degrees a second at which a walker turns to its way
	stuckTicks = 90   // without getting a centimetre closer
	swinging   = 0.3  // metres from a point, within which its bearing swings about
)

var buttons = map[source.Word]game.Buttons{
	"jump": game.Jump, "crouch": game.Crouch, "sprint": game.Sprint, "use": game.Use,
	"throw": game.Throw, "turn": game.Turn, "spray": game.Spray, "restart": game.Restart, "rewind": game.Rewind,
	"unleash": game.Unleash, "echo": game.Echo, "take-back": game.TakeBack, "point": game.Point,
}

// holding adds what some actions do in a tick of their step.
func holding(in game.Input, actions []source.Word, tick int) game.Input {
	tilt := func(axis *int8, by int) { *axis = int8(min(max(int(*axis)+by, -game.FullTilt), game.FullTilt)) }
	for _, action := range actions {
		switch action {
		case "forward":
			tilt(&in.Forward, game.FullTilt)
		case "back":
			tilt(&in.Forward, -game.FullTilt)
		case "right":
			tilt(&in.Right, game.FullTilt)
		case "left":
			tilt(&in.Right, -game.FullTilt)
		case "hop": // a held jump jumps once; this one is pressed again and again
			in.Buttons |= game.Jump * game.Buttons(1-tick%2)
		default:
			in.Buttons |= buttons[action]
		}
	}
	return in
}

// actor is one player, as a step sees and works it for one tick.
type actor struct {
	*track
	game   *game.Game
	player *game.Player
	input  *game.Input
}

func (r *Runner) actor(player int) actor {
	return actor{&r.tracks[player], r.game, &r.game.State().Players[player], &r.inputs[player]}
}

// turn aims evenly over the step's time. A look turns by its numbers; the others, the short way.
func (a actor) turn(step *Step) (busy bool, err error) {
	if a.tick == 0 {
		a.turnFrom = [2]float64{a.yaw, a.pitch}
	}
	var yaw, pitch float64
	switch {
	case step.Look != nil:
		yaw, pitch = step.Look[0], step.Look[1]
	case step.Aim != nil:
		yaw, pitch = game.Bearing(step.Aim.Add(a.slip.offset).Sub(a.player.Eye))
	default:
		id, err := a.game.Find(step.Face)
		if err != nil {
			return false, err
		}
		yaw, pitch = game.Bearing(a.game.State().Entities[id].Position.Sub(a.player.Eye))
	}
	if step.Look == nil {
		yaw = a.turnFrom[0] + math.Remainder(yaw-a.turnFrom[0], 360)
	}
	ticks := a.slip.ticks(step.Seconds)
	share := min(float64(a.tick+1)/float64(max(ticks, 1)), 1)
	a.yaw = a.turnFrom[0] + (yaw+a.slip.yaw-a.turnFrom[0])*share
	a.pitch = a.turnFrom[1] + (pitch+a.slip.pitch-a.turnFrom[1])*share
	return a.tick < ticks, nil
}

// ease turns towards a yaw and a pitch, gathering speed and slowing again as a head does. It
// returns the degrees that were left before this tick.
func (a actor) ease(yaw, pitch float64) float64 {
	const fastest, gathering = 360, 2000 // degrees a second, and that each second
	across, up := math.Remainder(yaw-a.yaw, 360), min(max(pitch, -game.MaxPitch), game.MaxPitch)-a.pitch
	left := math.Hypot(across, up)
	a.turning = min(a.turning+gathering*game.TickSeconds, fastest, math.Sqrt(2*gathering*left))
	if left > 0 {
		share := min(a.turning*game.TickSeconds/left, 1)
		a.yaw, a.pitch = a.yaw+across*share, a.pitch+up*share
	}
	return left
}

// walk heads straight for a goto's target, whatever its height.
func (a actor) walk(to game.Vec3) (busy bool, err error) {
	way := physics.Flat(to.Sub(a.player.Position))
	left := way.Len()
	if left < arrived && a.player.Stride.Len() < 1.5 {
		return false, nil
	}
	if a.stuck(left) {
		return false, fmt.Errorf("expected to reach %v, but got stuck at %.2f", to, a.player.Position)
	}
	if left > swinging {
		const most = turnRate * game.TickSeconds
		bearing, _ := game.Bearing(way)
		a.yaw = math.Remainder(a.yaw+min(max(math.Remainder(bearing-a.yaw, 360), -most), most), 360)
	}
	a.stride(way, 1)
	return true, nil
}

// stride tilts the stick along a level way, by at most a share of all that it can, and less as the
// way gets short.
func (a actor) stride(way game.Vec3, most float32) {
	tilt := game.AimAt(a.yaw, 0).Heading().Conjugate().Rotate(physics.Limit(way.Mul(slowing/float32(game.WalkSpeed)), most))
	quantise := func(v float32) int8 { return int8(math.Round(float64(v) * game.FullTilt)) }
	a.input.Right, a.input.Forward = quantise(tilt[0]), quantise(-tilt[2])
}

// stuck notes how far there is left to go, and tells whether that has stopped falling.
func (a actor) stuck(left float32) bool {
	if a.tick == 0 || left < a.closest-0.01 {
		a.closest, a.closestAt = left, a.tick
	}
	return a.tick-a.closestAt > stuckTicks
}
