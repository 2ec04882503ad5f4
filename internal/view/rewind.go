package view

import (
	"math"

	"tumbler/game"
)

// reel is the way that time runs in the picture.
type reel struct {
	ticks  int     // that have been shown, whichever way they ran
	moment float64 // the time that the last one came to, in ticks
	step   float32 // by how much: 1 in play, and 0 or less in a rewind
	on     bool    // the level is rewinding
	back   bool    // or was, until the last tick ended it

	sepia             float32
	stored            game.Aim // the own player's
	aimBefore, aimNow game.Aim // the view's
}

// follow tells whether the state does not follow on from the last, either way.
func (r *reel) follow(state *game.State, seat int, taste *Taste) (cut bool) {
	restarted := state.Rewinds+state.Falls == 0
	r.back = r.ticks > 0 && state.Rewinding.On || r.on && !restarted
	r.ticks, r.on = r.ticks+1, state.Rewinding.On
	r.step, r.moment = float32(state.Moment()-r.moment), state.Moment()
	if cut = r.step != 1 && !r.back; cut {
		r.step, r.sepia = 1, 0
	}

	tinting := float32(1.0 / 8) // each tick
	if !taste.Flashes {
		tinting /= 4
	}
	if !r.on {
		tinting = -tinting
	}
	r.sepia = clamped(r.sepia + tinting)
	if len(state.Players) > 0 {
		r.turn(state.Players[seat].Aim, taste)
	}
	return cut
}

// turn follows the stored aim. However fast the rewind, the view turns no faster than the player
// did, or than is comfortable.
func (r *reel) turn(to game.Aim, taste *Taste) {
	most := 5.0 // degrees a tick
	if !taste.Shake {
		most = 1.5
	}
	most = max(most, apart(r.stored, to)/float64(max(-r.step, 1)))
	r.stored, r.aimBefore, r.aimNow = to, r.aimNow, to
	if left := apart(r.aimBefore, to); r.back && left > most {
		r.aimNow = r.aimBefore.Towards(to, float32(most/left))
	}
}

// apart is in degrees.
func apart(a, b game.Aim) float64 {
	return math.Hypot(game.Aim{Yaw: b.Yaw - a.Yaw, Pitch: b.Pitch - a.Pitch}.Degrees())
}

// Backwards tells whether the last tick was part of a rewind, its end included. The aim is then
// the scene's, and whoever steers should take it up.
func (s *Scene) Backwards() bool { return s.reel.back }
