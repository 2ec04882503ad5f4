package view

import (
	"cmp"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/physics"
)

// orbit is the camera that follows a player from behind. Where something is in the way it comes
// closer at once and backs off gently, and with no room behind, it rises to look down.
type orbit struct {
	distance float32 // metres
	rise     float64 // degrees
	seconds  float64 // when it was last asked
}

func (o *orbit) camera(s *Scene, share float32, aim game.Aim) (gfx.Camera, error) {
	const (
		usualDistance, leastRoom = 4.2, 1.7 // metres
		backing, rising          = 5, 240   // metres and degrees a second
		riseStep                 = 5        // degrees
		overhead                 = 0.04     // the share of its distance by which it looks over the player
	)
	p := &s.state.Players[0]
	// The capsule always has room for the lens at the middle of its top.
	const belowEye = 0.15
	head := physics.Between(s.before[p.Entity], s.after[p.Entity], share).Position.Add(p.Eye.Sub(p.Position)).Sub(vec3{0, belowEye, 0})
	wanted, eased := cmp.Or(s.game.Level().Camera.Distance, usualDistance)/s.Zoom, s.eye.at(share).Sub(head)
	yaw, pitch := aim.Degrees()
	var failure error
	reach := func(rise float64) (direction, way vec3, room float32) {
		direction = game.AimAt(yaw, pitch-rise).Direction()
		way = eased.Add(vec3{0, overhead * wanted, 0}).Sub(direction.Mul(wanted))
		free, err := s.game.Clearance(physics.Ray{From: head, Motion: way}, p)
		failure = cmp.Or(failure, err)
		return direction, physics.Unit(way), free * way.Len()
	}

	// It rises as little as gives it enough room, or else as much as gives it the most.
	needed, most := 0.0, float32(0)
	for rise := 0.0; pitch-rise > -game.MaxPitch-riseStep && most < min(leastRoom, 0.8*wanted); rise += riseStep {
		if _, _, room := reach(rise); room > most*1.1 {
			needed, most = rise, room
		}
	}
	elapsed := s.seconds(share) - o.seconds
	if elapsed < 0 || o.distance == 0 {
		elapsed = 1e6 // a cut
	}
	o.rise, o.seconds = o.rise+min(max(needed-o.rise, -rising*elapsed/2), rising*elapsed), s.seconds(share)
	direction, way, room := reach(o.rise)
	o.distance = max(min(room, o.distance+backing*float32(elapsed)), 1e-3)
	return gfx.Camera{Eye: head.Add(way.Mul(o.distance)), Direction: direction, FieldOfView: 58, Subject: wanted}, failure
}
