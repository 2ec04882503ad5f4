package script

import (
	"fmt"
	"math"

	"tumbler/game"
	"tumbler/physics"
)

const (
	foothold    = 1.3 // metres inside a footing's edges, or else at its middle, that a leap makes for
	takeOff     = 0.1 // seconds before the edge
	longestLeap = 20 * game.TicksPerSecond
)

// leap runs at a footing, jumps where the ground ends, and steers for where the footing will be. It
// is over once the player is well onto it.
func (a actor) leap(step *Step, sprinting bool) (busy bool, err error) {
	id, err := a.game.Find(step.Leap)
	if err != nil {
		return false, err
	}
	p, footing := a.player, &a.game.State().Entities[id]
	spot, half := footing.Local(p.Position), footing.Look.Size.Mul(0.5)
	for _, axis := range [...]int{0, 2} {
		most := max(half[axis]-foothold, 0)
		spot[axis] = min(max(spot[axis], -most), most)
	}
	spot[1] = half[1]
	to, speed := footing.Apply(spot).Add(a.slip.offset), float32(game.WalkSpeed)
	if sprinting {
		speed = game.SprintSpeed
	}
	way := physics.Flat(to.Sub(p.Position))
	there := p.Grounded && a.game.Ground(a.game.PlayerOf(p.Entity)) == id
	switch {
	case there && way.Len() < speed/10:
		return false, nil
	case a.tick > longestLeap || p.Position[1] < to[1]-2 && p.Drift[1] <= 0:
		return false, fmt.Errorf("expected to land on %s, but came to %.2f", step.Leap, p.Position)
	}
	bearing, _ := game.Bearing(way)
	if way.Len() > 1 {
		a.ease(a.yaw+math.Remainder(bearing-a.yaw, 360), a.pitch)
	}
	wish := physics.Unit(way).Mul(speed)
	if !p.Grounded {
		gravity := -a.game.Gravity()[1]
		rise := p.Drift[1]*p.Drift[1] - 2*gravity*(to[1]-p.Position[1])
		flight := max((p.Drift[1]+float32(math.Sqrt(float64(max(rise, 0)))))/gravity, 0.2)
		wish = physics.Limit(way.Mul(1/flight).Add(physics.Flat(footing.Velocity.Sub(p.Drift))), speed)
	} else if ahead := p.Position.Add(wish.Mul(takeOff + float32(a.slip.seconds))); !there && a.tick%2 == 0 {
		const step = 0.7 // metres up or down, within which the ground goes on
		if _, found := a.game.Floor(ahead.Add(game.Vec3{0, step, 0}), 2*step); !found {
			a.input.Buttons |= game.Jump
		}
	}
	a.stride(wish.Mul(game.WalkSpeed/(slowing*speed)), 1)
	return true, nil
}
