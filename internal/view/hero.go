package view

import (
	"math"

	"tumbler/assets/mesh"
	"tumbler/game"
	"tumbler/physics"
)

// hero chooses a player's clip, and the way that its figure faces.
type hero struct {
	*figure
	yawBefore, yaw float64 // degrees
	airborne       int     // ticks
	landing        bool
	cheered        bool
	bones          []mesh.Affine // of an animal, as it is drawn
}

func (h *hero) follow(s *Scene, p *game.Player, cut bool) {
	const (
		standing, turnPerTick = 0.25, 16 // metres a second, degrees
		stumble               = 6        // ticks off the ground that count for nothing
	)
	if s.reel.step == 0 { // time stands still
		h.yawBefore = h.yaw
		return
	}
	// In a rewind this is how it was moving, and the clip is run backwards by the scene's time.
	velocity := s.after[p.Entity].Position.Sub(s.before[p.Entity].Position).Mul(game.TicksPerSecond / s.reel.step)
	stride := physics.Flat(velocity.Sub(p.Drift))
	speed, carrying := stride.Len(), p.Grip.Held != game.Nothing
	aim, _ := p.Aim.Degrees()
	facing := h.yaw
	switch {
	case p.Deed != "" && p.Deed != game.Sleeping:
		facing, _ = game.Bearing(p.Regard.Sub(p.Position))
	case p.Deed == game.Sleeping && speed > standing:
		facing, _ = game.Bearing(stride)
	case s.state.Showcase.Share > 0 && s.state.Outcome == game.Lost:
		facing, _ = game.Bearing(s.state.Showcase.Target.Sub(p.Position))
	case s.state.Showcase.Share > 0:
		facing, _ = game.Bearing(s.state.Showcase.Eye.Sub(p.Position))
	case speed > standing && !cut:
		// There are no sideways gaits. With a load it walks backwards rather than turn its back on it.
		if facing, _ = game.Bearing(stride); carrying && math.Abs(math.Remainder(facing-aim, 360)) > 100 {
			facing, speed = facing+180, -speed
		}
	case carrying || cut || !s.Orbits():
		facing = aim
	}
	if h.yawBefore = h.yaw; cut {
		*h = hero{figure: h.figure, yawBefore: facing, yaw: facing}
		h.actor.Play(h.Model.ClipNamed("idle"), mesh.Loop, 1, 0)
		return
	}
	h.yaw += min(max(math.Remainder(facing-h.yaw, 360), -turnPerTick), turnPerTick)

	moving := max(speed, -speed) > standing
	h.landing = p.Grounded && !moving && (h.airborne > 3*stumble || h.landing && h.actor.Phase() < 1)
	if h.airborne++; p.Grounded {
		h.airborne = 0
	}
	if s.physique.Animal {
		h.scamper(s, p, speed, moving, h.airborne > stumble || !p.Grounded && velocity[1] > 0.5)
		return
	}
	const crouchedBelow = 1.4 // metres
	crouched := s.state.Entities[p.Entity].Look.Size[1] < crouchedBelow
	pushing := s.live() && s.game.Pushing(p)
	h.cheered = h.cheered || h.actor.Clip() == h.Model.ClipNamed("cheer") && h.actor.Phase() >= 1
	switch {
	case s.celebrates() && !h.cheered:
		h.play("cheer", mesh.Once)
	case p.Swimming && physics.Flat(velocity).Len() > 2*standing:
		h.play("swim", mesh.Loop)
	case p.Swimming:
		h.play("tread", mesh.Loop)
	case crouched && moving:
		h.walk("creep", speed)
	case crouched:
		h.play("crouch", mesh.Loop)
	case carrying && moving && p.Grounded:
		h.walk("carry", speed)
	case carrying:
		h.play("carry-idle", mesh.Loop)
	case !p.Grounded && velocity[1] > 0.5:
		h.play("jump", mesh.Once)
	case h.airborne > stumble:
		h.play("fall", mesh.Loop)
	case h.landing:
		h.play("land", mesh.Once)
	case pushing && moving:
		h.walk("push", speed)
	case pushing:
		h.play("push-idle", mesh.Loop)
	case !moving:
		h.play("idle", mesh.Loop)
	case speed < game.WalkSpeed*0.6:
		h.walk("tiptoe", speed)
	case speed < game.WalkSpeed*1.2:
		h.walk("walk", speed)
	default:
		h.walk("run", speed)
	}
}

// celebrates waits for the view to have stepped back. The leap is then seen, and has landed by when a menu stops the picture.
func (s *Scene) celebrates() bool {
	stepped := s.state.Showcase.Share
	return s.state.Outcome == game.Won && !s.state.InPlay() && (stepped == 0 || stepped == 1)
}

func (h *hero) rotation(share float32) game.Quat {
	return game.AimAt(h.yawBefore+(h.yaw-h.yawBefore)*float64(share), 0).Heading()
}
