package script

import (
	"errors"
	"fmt"
	"math"
	"sort"

	"tumbler/game"
	"tumbler/physics"
)

const steadyTicks = 4

func (a actor) put(to game.Vec3) (busy bool, err error) {
	const (
		exact, nearEnough = 0.03, 0.15 // metres; the second is for a thing that will go no nearer
		patience          = 20         // ticks after which it is clear that it will not
		glide, clearance  = 0.5, 0.15  // it comes down a slope, from at least so many metres above
	)
	p := a.player
	if a.pressed > 0 {
		return a.awaits(game.Nothing), nil
	}
	if p.Grip.Held == game.Nothing {
		return false, fmt.Errorf("expected to put something at %.2f, but %w", to, a.emptyHanded())
	}
	way, height, yaw := physics.Flat(to.Sub(p.Eye)), to[1]-p.Eye[1], a.yaw
	if way.Len() > swinging {
		yaw, _ = game.Bearing(way)
	}
	_, away := a.game.Hang(p, a.pitchFor(height))
	walk := way.Sub(game.AimAt(yaw, 0).Direction().Mul(away))
	round := away * float32(math.Abs(math.Remainder(yaw-a.yaw, 360))*math.Pi/180)
	carried, _ := a.game.Hang(p, 0)
	left := a.bring(yaw, a.pitchFor(height+min(glide*(walk.Len()+round), max(carried-height, clearance))))
	a.stride(walk, a.pace(left))

	centre := a.game.Centre(p.Grip.Held)
	miss := physics.Flat(to.Sub(centre)).Len()
	stuck := a.stuck(miss + walk.Len() + round)
	switch steady := a.steadiness(left); {
	case steady >= steadyTicks && miss < exact, (steady >= patience || stuck) && miss < nearEnough:
		a.press(game.Use)
	case stuck:
		return false, fmt.Errorf("expected to put %s at %.2f, but it got stuck at %.2f, with the player at %.2f",
			a.game.Describe(p.Grip.Held), to, centre, p.Position)
	}
	return true, nil
}

// bring is ease for a player with something in hand, who lifts it before swinging it round, so as
// not to sweep things over. Until then a half turn counts as left.
func (a actor) bring(yaw, pitch float64) (degreesLeft float64) {
	const sag, longest = 0.15, 40 // metres, ticks
	hangs, _ := a.game.Hang(a.player, pitch)
	a.lifted = a.lifted || a.tick > longest || a.game.Centre(a.player.Grip.Held)[1] > a.player.Eye[1]+hangs-sag
	if a.lifted {
		return a.ease(yaw, pitch)
	}
	a.ease(a.yaw, pitch)
	return 180
}

// pitchFor is the pitch at which what is held hangs nearest to a height above the eye.
func (a actor) pitchFor(height float32) float64 {
	const steepest = 70 // degrees, past which it hardly rises or falls
	lowest, _ := a.game.Hang(a.player, -steepest)
	return crossing(-steepest, steepest, func(pitch float64) bool {
		hangs, _ := a.game.Hang(a.player, pitch)
		return hangs >= height && hangs > lowest // an upright thing stops sinking well before that
	})
}

// crossing is the least pitch of a span at which something holds, that holds from there up.
func crossing(low, high float64, holds func(pitch float64) bool) float64 {
	const fine = 0.01 // degrees
	return low + fine*float64(sort.Search(int((high-low)/fine), func(i int) bool { return holds(low + fine*float64(i)) }))
}

// steadiness counts the ticks for which the aim, the player and what is held have all been still.
func (a actor) steadiness(degreesLeft float64) int {
	const still = 0.15 // metres a second
	p := a.player
	held := &a.game.State().Entities[p.Grip.Held]
	a.steady++
	if degreesLeft > onTarget || p.Stride.Len() > still || held.Velocity.Sub(p.Velocity()).Len() > still {
		a.steady = 0
	}
	return a.steady
}

func (a actor) emptyHanded() error {
	if a.tick == 0 {
		return errors.New("nothing was in hand")
	}
	return fmt.Errorf("it slipped from the hands, with the player at %.2f", a.player.Position)
}

func (a actor) toss(through game.Vec3) (busy bool, err error) {
	const longest = 2 * game.TicksPerSecond // that it waits for the thing to steady
	p := a.player
	if a.pressed > 0 { // it leaves as the button comes up
		return a.awaits(game.Nothing) || a.pressed == 2, nil
	}
	if p.Grip.Held == game.Nothing {
		return false, fmt.Errorf("expected to toss something through %.2f, but %w", through, a.emptyHanded())
	}
	yaw, pitch, inRange := a.arc(through)
	if !inRange && (p.Grounded || a.tick > longest) {
		return false, fmt.Errorf("expected to toss %s through %.2f, but that is out of range from %.2f", a.game.Describe(p.Grip.Held), through, p.Position)
	}
	if inRange && (a.steadiness(a.bring(yaw+a.slip.yaw, pitch+a.slip.pitch)) >= steadyTicks || a.tick > longest) {
		a.press(game.Throw)
	}
	return true, nil
}

// arc finds the lowest aim whose throw passes through a point.
func (a actor) arc(through game.Vec3) (yaw, pitch float64, found bool) {
	p, gravity := a.player, a.game.Gravity()
	speed := float64(a.game.ThrowVelocity(a.game.PlayerOf(p.Entity)).Sub(p.Velocity()).Len())
	var flight float32 // seconds, by the last guess
	for range 4 {      // whatever carries the thing sideways moves the point the other way
		way := through.Sub(p.Eye).Sub(physics.Flat(p.Drift.Add(gravity.Mul(flight / 2))).Mul(flight))
		clears := func(pitch float64) bool {
			height, away := a.game.Hang(p, pitch)
			sin, cos := math.Sincos(pitch * math.Pi / 180)
			flight = (physics.Flat(way).Len() - away) / float32(speed*cos)
			return flight > 0 && height+(float32(speed*sin)+p.Drift[1]+gravity[1]*flight/2)*flight >= way[1]
		}
		for pitch = -game.MaxPitch; !clears(pitch); pitch++ {
			if pitch >= game.MaxPitch {
				return 0, 0, false
			}
		}
		pitch = crossing(pitch-1, pitch, clears)
		yaw, _ = game.Bearing(way)
		clears(pitch)
	}
	return yaw, pitch, true
}
