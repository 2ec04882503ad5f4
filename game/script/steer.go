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
)

func holding(in game.Input, actions []source.Word, tick int) game.Input {
	buttons := map[source.Word]game.Buttons{
		"jump": game.Jump, "crouch": game.Crouch, "sprint": game.Sprint, "use": game.Use,
		"throw": game.Throw, "turn": game.Turn, "restart": game.Restart,
	}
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

// turn aims evenly over the step's time. A look turns by its numbers; a face, the short way.
func (r *Runner) turn(player int, step *Step) error {
	t, state := &r.tracks[player], r.game.State()
	if t.tick == 0 {
		t.turnFrom = [2]float64{t.yaw, t.pitch}
	}
	if step.Look != nil {
		t.turnTo = *step.Look
	} else {
		id, err := r.game.Find(step.Face)
		if err != nil {
			return err
		}
		yaw, pitch := game.Bearing(state.Entities[id].Position.Sub(state.Players[player].Eye))
		t.turnTo = [2]float64{t.turnFrom[0] + math.Remainder(yaw-t.turnFrom[0], 360), pitch}
	}
	share := min(float64(t.tick+1)/float64(max(Ticks(step.Seconds), 1)), 1)
	t.yaw = t.turnFrom[0] + (t.turnTo[0]-t.turnFrom[0])*share
	t.pitch = t.turnFrom[1] + (t.turnTo[1]-t.turnFrom[1])*share
	return nil
}

// walk heads straight for a goto's target, whatever its height.
func (r *Runner) walk(player int, step *Step) (busy bool, err error) {
	t, p := &r.tracks[player], &r.game.State().Players[player]
	way := physics.Flat(step.Goto.Sub(p.Position))
	left := way.Len()
	if left < arrived && p.Stride.Len() < 1.5 {
		return false, nil
	}
	if t.tick == 0 || left < t.closest-0.01 {
		t.closest, t.closestAt = left, t.tick
	} else if t.tick-t.closestAt > stuckTicks {
		return false, fmt.Errorf("expected to reach %v, but got stuck at %.2f", *step.Goto, p.Position)
	}
	if left > 0.3 { // closer than this the bearing swings about
		const most = turnRate * game.TickSeconds
		bearing, _ := game.Bearing(way)
		t.yaw = math.Remainder(t.yaw+min(max(math.Remainder(bearing-t.yaw, 360), -most), most), 360)
	}
	tilt := game.AimAt(t.yaw, 0).Heading().Conjugate().Rotate(physics.Limit(way.Mul(slowing/float32(game.WalkSpeed)), 1))
	quantise := func(v float32) int8 { return int8(math.Round(float64(v) * game.FullTilt)) }
	r.inputs[player].Right, r.inputs[player].Forward = quantise(tilt[0]), quantise(-tilt[2])
	return true, nil
}
