package view

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/physics"
)

// Compose replaces the frame with the scene as it is a share of the way through the last tick.
// The aim may be newer than that, so that looking around never waits for a tick.
func (s *Scene) Compose(f *gfx.Frame, share float32, aim game.Aim) error {
	if s.reel.on {
		aim = s.reel.aimBefore.Towards(s.reel.aimNow, share)
	}
	camera, err := s.camera(share, aim)
	if err = cmp.Or(s.fault, err); err != nil {
		return err
	}
	f.Clear()
	f.Camera, f.Seconds = camera, float32(s.seconds(share))
	f.Effects = s.Taste.allow(s.jolt.over(s.weather.effects))
	s.weather.light(f, share)
	wheelSun(f, &s.Level().Sky, s.seconds(share))
	woundSun(f, &s.Level().Sky, s.jolt.wound)
	f.Effects.Sepia = eased(s.reel.sepia)
	f.Effects.Fade = max(f.Effects.Fade, s.state.Dark)
	s.info = s.spell(share)
	s.info.tint(f)
	self, focus := game.Nothing, game.Nothing
	if len(s.state.Players) > 0 {
		p := s.own()
		if p.Refusal == 0 && !s.reel.on {
			focus = p.Focus
		}
		if min(f.Camera.Eye.Sub(s.eye.at(share)).Len(), f.Camera.Eye.Sub(s.head(share)).Len()) < insideHead {
			self = p.Entity
			s.addGun(f, share)
		}
		s.addThrowArc(f, p)
	}

	for id := range game.EntityID(len(s.figures)) {
		s.addEntity(f, id, share, self, focus)
	}
	if f.Lawn = s.models.lawn; f.Lawn != nil {
		s.addTreads(f, share)
	}
	s.fluids.add(f, s, share)
	s.thread.add(f, s)
	s.addLanding(f, share)
	s.addSwarm(f, share)
	s.addShots(f, share)
	if s.Ghost != nil {
		s.Ghost.compose(f, share)
	}
	if s.Taste.Particles {
		s.particles.show(&f.Sprites, share)
	}
	if err := s.flare.dim(f, s); err != nil {
		return err
	}
	return s.addLines(f)
}

// addThrowArc shows where a throw that is being held would go.
func (s *Scene) addThrowArc(f *gfx.Frame, p *game.Player) {
	const shownAfter, beads, spacing = 8, 24, 0.06 // ticks, count, seconds
	if p.Grip.WindUp < shownAfter || p.Grip.Held == game.Nothing || s.reel.on {
		return
	}
	from, velocity := s.state.Entities[p.Grip.Held].Position, s.game.ThrowVelocity(s.Seat())
	bead := s.models.prop(game.Appearance{Model: "bead", Size: vec3{0.06, 0.06, 0.06}})
	for i := range beads {
		t := spacing * float32(i+1)
		at := from.Add(velocity.Mul(t)).Add(s.game.Gravity().Mul(t * t / 2))
		f.Instances = append(f.Instances, gfx.Instance{Mesh: bead, Position: at, Rotation: mgl32.QuatIdent()})
	}
}

func (s *Scene) addLines(f *gfx.Frame) (err error) {
	if !s.Taste.Lines || !s.live() {
		return nil
	}
	s.lines, err = s.game.Lines(s.lines)
	// The player's own capsule would be a cage round the camera.
	const girth = 0.32 // metres
	own := func(point vec3) bool {
		return s.Flight == nil && len(s.state.Players) > 0 && physics.Flat(point.Sub(s.own().Position)).Len() < girth
	}
	for _, line := range s.lines {
		if own(line.From) && own(line.To) {
			continue
		}
		f.Lines = append(f.Lines, gfx.Line{From: line.From, To: line.To, Colour: lineColour(line.Kind)})
	}
	return err
}
