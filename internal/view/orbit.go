package view

import (
	"cmp"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/physics"
)

// orbit is the camera that follows a player from behind. Where something is in the way it comes
// closer at once and backs off gently. Short of room it rises a little, or ducks under a low roof, and
// with none it looks through the player's eyes. It watches a long fall from above.
type orbit struct {
	distance float32 // metres
	shoulder float32 // the share of its way aside
	rise     float64 // degrees
	seconds  float64 // when it was last asked
}

func (o *orbit) camera(s *Scene, share float32, aim game.Aim) (gfx.Camera, error) {
	const (
		backing, rising             = 5, 90      // metres and degrees a second
		riseStep, steepest, skyward = 5, -42, 10 // degrees; it does not rise for a player who looks skyward
	)
	p := s.own()
	head := s.head(share)
	wanted, eased := s.game.Level().Camera.Distance/s.Zoom, s.eye.at(share).Sub(head)
	leastRoom, lowest := float32(1.3), float64(game.MaxPitch) // metres; the pitch beyond which it only turns, and sinks no more
	aside, overhead := float32(0.14), float32(0.04)           // shares of its distance by which it looks past the player
	if s.physique.Animal {                                    // which is so low that the ground is always close
		leastRoom, lowest, aside, overhead = 2.3, 0, 0, 0.13
	}
	yaw, pitch := aim.Degrees()
	now := (float64(s.reel.ticks) + float64(share)) * game.TickSeconds
	elapsed := now - o.seconds
	if elapsed < 0 || o.distance == 0 {
		elapsed = 1e6 // a cut
	}
	// It looks over the shoulder as far as there is room on that side.
	shoulder := aim.Heading().Rotate(vec3{aside, overhead, 0}).Mul(wanted)
	beside, failure := s.game.Clearance(physics.Ray{From: head, Motion: shoulder}, p)
	o.shoulder = min(beside*0.9, o.shoulder+backing/4*float32(elapsed))
	reach := func(rise float64) (direction, way vec3, room float32) {
		direction = game.AimAt(yaw, pitch-rise).Direction()
		boom := game.AimAt(yaw, min(pitch, lowest)-rise).Direction()
		way = eased.Add(shoulder.Mul(o.shoulder)).Sub(boom.Mul(wanted))
		free, err := s.game.Clearance(physics.Ray{From: head, Motion: way}, p)
		failure = cmp.Or(failure, err)
		return direction, physics.Unit(way), free * way.Len()
	}

	needed, found := 0.0, false
	try := func(rise float64) {
		if _, _, room := reach(rise); room >= min(leastRoom, 0.8*wanted) {
			needed, found = rise, true
		}
	}
	for rise := 0.0; !found && pitch < skyward && pitch-rise >= steepest; rise += riseStep {
		try(rise)
	}
	for rise := 0.0; !found && pitch-rise < skyward; rise -= riseStep {
		try(rise)
	}
	if s.plunging(p) {
		needed = max(needed, pitch-overPlunge)
	}
	o.rise, o.seconds = o.rise+min(max(needed-o.rise, -rising*elapsed/2), rising*elapsed), now
	direction, way, room := reach(o.rise)
	o.distance = max(min(room, o.distance+backing*float32(elapsed)), 1e-3)
	return gfx.Camera{Eye: head.Add(way.Mul(o.distance)), Direction: direction, FieldOfView: 58, Subject: wanted}, failure
}

// overPlunge is the pitch from which a long fall is watched, in degrees.
const overPlunge = -75

// plunging tells whether a player falls faster than from any jump, with nothing near to land on.
func (s *Scene) plunging(p *game.Player) bool {
	const speed, depth = 9, 12 // metres a second, and metres
	if p.Grounded || p.Drift[1] > -speed || s.reel.on {
		return false
	}
	_, floored := s.game.Floor(p.Position, depth)
	return !floored
}

// head is the middle of the top of the first player's capsule, where there is always room for a lens.
func (s *Scene) head(share float32) vec3 {
	const belowEye = 0.15 // metres
	id := s.own().Entity
	feet := physics.Between(s.before[id], s.after[id], share).Position
	return feet.Add(s.own().Eye.Sub(s.after[id].Position)).Sub(vec3{0, belowEye, 0})
}
