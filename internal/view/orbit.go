package view

import (
	"cmp"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/physics"
)

// orbit is the camera that follows a player from behind. Where something is in the way it comes
// closer at once and backs off gently. Short of room it rises a little, or ducks under a low roof, and
// with none it looks through the player's eyes. It watches a long fall from as high as it has room to.
type orbit struct {
	distance float32 // metres
	shoulder float32 // the share of its way aside
	rise     float64 // degrees
	seconds  float64 // when it was last asked
	footing  float32 // the height at which the player last stood
}

// In degrees: the step by which it looks for room, the pitches that it rises to in a squeeze and in a fall,
// and that above which a player looks skyward, and so does not want it to.
const riseStep, overSqueeze, overFall, skyward = 5, -42, -75, 10

func (o *orbit) camera(s *Scene, share float32, aim game.Aim) (gfx.Camera, error) {
	const backing, rising = 5, 90 // metres and degrees a second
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
	reach := func(from vec3, rise float64) (way vec3, room float32) {
		way = eased.Add(shoulder.Mul(o.shoulder)).Sub(game.AimAt(yaw, min(pitch, lowest)-rise).Direction().Mul(wanted))
		free, err := s.game.Clearance(physics.Ray{From: from, Motion: way}, p)
		failure = cmp.Or(failure, err)
		return physics.Unit(way), free * way.Len()
	}

	drop, steepest, haste := o.comingDrop(s, p), float64(overSqueeze), 1.0
	if drop > 0 { // it makes way before the brink comes between them
		leastRoom, steepest, haste = wanted, overFall, 2
	}
	roomy := func(rise float64) bool {
		_, room := reach(head.Sub(vec3{0, drop, 0}), rise)
		return room >= min(leastRoom, 0.8*wanted)
	}
	needed := leastRise(pitch, steepest, roomy)
	for s.plunging(p) && pitch-needed > overFall && roomy(needed+riseStep) {
		needed += riseStep
	}
	o.rise, o.seconds = o.rise+haste*min(max((needed-o.rise)/haste, -rising*elapsed/2), rising*elapsed), now
	way, room := reach(head, o.rise)
	o.distance = max(min(room, o.distance+backing*float32(elapsed)), 1e-3)
	return gfx.Camera{Eye: head.Add(way.Mul(o.distance)), Direction: game.AimAt(yaw, pitch-o.rise).Direction(), FieldOfView: 58, Subject: wanted}, failure
}

// leastRise is the least that has room, or else the least that it must duck by, or else zero.
func leastRise(pitch, steepest float64, roomy func(rise float64) bool) float64 {
	for rise := 0.0; pitch < skyward && pitch-rise >= steepest; rise += riseStep {
		if roomy(rise) {
			return rise
		}
	}
	for rise := 0.0; pitch-rise < skyward; rise -= riseStep {
		if roomy(rise) {
			return rise
		}
	}
	return 0
}

// comingDrop is the metres that a player who has fallen below its last footing is about to fall farther.
func (o *orbit) comingDrop(s *Scene, p *game.Player) float32 {
	const below, foresight = 0.3, 0.3 // metres; seconds
	if p.Grounded || p.Swimming || s.reel.on || o.distance == 0 {
		o.footing = p.Position[1]
	}
	if p.Position[1] > o.footing-below || p.Drift[1] >= 0 {
		return 0
	}
	drop := -foresight * (p.Drift[1] + s.game.Gravity()[1]*foresight/2)
	if _, lands := s.game.Floor(p.Position, drop); lands {
		return 0
	}
	return drop
}

// plunging tells whether a player falls faster than from any jump, with nothing near to land on.
func (s *Scene) plunging(p *game.Player) bool {
	const speed, depth = 9, 12 // metres a second, and metres
	if p.Grounded || p.Drift[1] > -speed || s.reel.on {
		return false
	}
	_, floored := s.game.Floor(p.Position, depth)
	return !floored
}

// head is the middle of the top of the own player's capsule, where there is always room for a lens.
func (s *Scene) head(share float32) vec3 {
	const belowEye = 0.15 // metres
	id := s.own().Entity
	feet := physics.Between(s.before[id], s.after[id], share).Position
	return feet.Add(s.own().Eye.Sub(s.after[id].Position)).Sub(vec3{0, belowEye, 0})
}
