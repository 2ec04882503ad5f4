package view

import (
	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
	"tumbler/game"
)

// scamper chooses the clip of a player who is an animal. Its entity's text names what it is busy with.
func (h *hero) scamper(s *Scene, p *game.Player, speed float32, moving, flying bool) {
	const (
		bounding        = 1.9      // metres a second
		briskly         = 1.65     // which fits the clips of a meal and a spray to their deeds
		jetFrom, jetEnd = 0.2, 0.8 // of the spray's clip
	)
	switch deed := game.Deed(s.state.Entities[p.Entity].Look.Text); {
	case deed == game.Eating:
		h.actor.Play(h.Model.ClipNamed("eat"), mesh.Loop, briskly, clipFade)
	case deed == game.Spraying:
		h.actor.Play(h.Model.ClipNamed("spray"), mesh.Once, briskly, clipFade)
	case deed == game.Dangling:
		h.play("dangle", mesh.Loop)
	case flying:
		h.play("jump", mesh.Loop)
	case moving && speed < bounding:
		h.walk("walk", speed)
	case moving:
		h.walk("run", speed)
	case deed == game.Sleeping || deed == "hide":
		h.play(string(deed), mesh.Loop)
	case p.Crouched:
		h.play("hide", mesh.Loop)
	default:
		h.play("idle", mesh.Loop)
	}
	h.source = h.actor.Node(h.Model.NodeNamed("nozzle")).Origin().Mul(h.Scale)
	h.jetting = h.actor.Clip().Name == "spray" && h.actor.Phase() > jetFrom && h.actor.Phase() < jetEnd
}

// fattened swells what the bones of the trunk carry, by a girth. The head, legs and tail that hang from those stay as they are.
func (h *hero) fattened(bones []mesh.Affine, girth float32) []mesh.Affine {
	h.bones = append(h.bones[:0], bones...)
	for i, bone := range h.Model.Bones {
		if name := h.Model.Nodes[bone.Node].Name; name == "hips" || name == "chest" {
			const belly = 0.11 // metres up the model, so that it swells more above than below
			grown := girth - 1
			swell := mgl32.Translate3D(0, belly, 0).Mul4(mgl32.Scale3D(1+grown, 1+0.7*grown, 1+0.15*grown)).Mul4(mgl32.Translate3D(0, -belly, 0))
			h.bones[i] = mesh.AffineOf(mgl32.Mat4FromRows(bones[i][0], bones[i][1], bones[i][2], mgl32.Vec4{3: 1}).Mul4(swell))
		}
	}
	return h.bones
}

// stench is a skunk's spray. Its velocity is in the skunk's frame.
func stench() *game.EmitterKeys {
	return &game.EmitterKeys{
		Kind: "smoke", Rate: new(float32(42)), Life: 2.8, Radius: &[2]float32{0.14, 1.7}, Velocity: &vec3{0, 2.2, 2.6}, Scatter: new(float32(2.3)),
		Colour: game.Colour{R: 0xc8, G: 0xf0, B: 0x48, Set: true}, Ending: game.Colour{R: 0xf0, G: 0xf8, B: 0xb8, Set: true}, Weight: new(float32(0.03)),
	}
}

// sparkle marks what is golden from afar.
func sparkle() *game.EmitterKeys {
	return &game.EmitterKeys{
		Kind: "sparks", Size: vec3{0.9, 0.5, 0.9}, Rate: new(float32(11)), Life: 2.4, Radius: &[2]float32{0.045, 0.015}, Velocity: &vec3{0, 1, 0},
		Scatter: new(float32(0.25)), Weight: new(float32), Wind: new(float32), Bounce: new(float32), Colour: game.Colour{R: 0xff, G: 0xd0, B: 0x48, Set: true},
	}
}

// parted is how clear a shrub of some radius turns, where it would hide its own player from the eye.
func (s *Scene) parted(eye, shrub vec3, radius, share float32) float32 {
	const clearest, margin = 0.62, 0.5 // metres, over which it clears
	way := s.head(share).Sub(eye)
	nearest := eye.Add(way.Mul(clamped(shrub.Sub(eye).Dot(way) / max(way.LenSqr(), 1e-6))))
	return clearest * eased(ramp(nearest.Sub(shrub).Len(), radius, radius-margin))
}
