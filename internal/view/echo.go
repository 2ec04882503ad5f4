package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
	"tumbler/game"
	"tumbler/gfx"
	"tumbler/physics"
)

// An echo is a hero of coloured glass, under its numeral. Its look's tint is the colour, its text the numeral,
// and its glow how far it has dissolved.

func (s *Scene) isEcho(id game.EntityID) bool {
	return int(id) < len(s.state.Players) && s.state.Players[id].Echo > 0
}

// addEcho makes the instances of an echo's figure glass, and adds what goes with it.
func (s *Scene) addEcho(f *gfx.Frame, figure []gfx.Instance, look *game.Appearance, feet vec3) {
	const inside, touching, aloof = 0.3, 0.6, 1.5 // metres from its middle
	eye := f.Camera.Eye.Sub(feet)
	eye[1] = max(-eye[1], eye[1]-look.Size[1], 0)
	dissolved := clamped(look.Glow) // whatever a film says
	there := eased(1-dissolved) * (0.55*ramp(eye.Len(), inside, touching) + 0.45*ramp(eye.Len(), touching, aloof))
	for i := range figure {
		in := &figure[i]
		in.Ghostly, in.Outlined, in.Hue, in.Glow, in.Clearness = true, true, linear(look.Tint), 0, 1-there
	}
	s.addNumeral(f, look, feet.Add(vec3{0, look.Size[1] + 0.36, 0}), 1-dissolved)
	if dissolved > 0 && dissolved < 1 {
		s.addMotes(f, look.Tint, feet, dissolved)
	}
}

// addNumeral faces the camera. It grows with distance, to stay readable, and shrinks away from close by.
func (s *Scene) addNumeral(f *gfx.Frame, look *game.Appearance, at vec3, share float32) {
	const height, readable = 0.32, 5 // metres; and how far off it begins to grow
	away := at.Sub(f.Camera.Eye)
	if scale := share * ramp(away.Len(), 0.8, 1.6) * max(away.Len()/readable, 1); scale > 0 {
		numeral := design{
			look:     game.Appearance{Model: "numeral", Size: vec3{height, height, 0.01}, Text: look.Text, Tint: look.Tint},
			material: game.MaterialKeys{Shadowless: true},
		}
		yaw, pitch := game.Bearing(away)
		f.Instances = append(f.Instances, gfx.Instance{
			Mesh: s.models.build(numeral)[0], Position: at.Add(vec3{0, height / 2 * (scale - 1), 0}), Scale: vec3{scale, scale, scale}, Glow: 1,
			Rotation: game.AimAt(yaw, 0).Heading().Mul(mgl32.QuatRotate(mgl32.DegToRad(float32(pitch)), vec3{1, 0, 0})),
		})
	}
}

// addMotes whirls them in to an echo that is gathering, and out from one that is dissolving. They begin far enough
// out to be seen by a player who stands on the same spot.
func (s *Scene) addMotes(f *gfx.Frame, colour game.Colour, feet vec3, dissolved float32) {
	const motes, widest, tallest, golden = 144, 4.5, 2.6, 137.5 // metres, and degrees from one to the next
	for i := range motes {
		height, own := float32(i)/motes, float32(i*7%11)/10
		out := vec3{0.25 + widest*(0.35+0.65*own)*dissolved, 0, 0}
		at := feet.Add(mgl32.QuatRotate(mgl32.DegToRad(golden*float32(i)+110*dissolved), vec3{0, 1, 0}).Rotate(out))
		at[1] += height * (1.7 + (tallest-1.7)*dissolved)
		s.addMote(f, colour, at, 0.5*float32(math.Sin(math.Pi*float64(dissolved))))
	}
}

func (s *Scene) addMote(f *gfx.Frame, colour game.Colour, at vec3, scale float32) {
	if scale *= ramp(at.Sub(f.Camera.Eye).Len(), 0.5, 1.5); scale > 0 {
		f.Instances = append(f.Instances, gfx.Instance{Mesh: s.mote(colour), Position: at, Rotation: mgl32.QuatIdent(), Scale: vec3{scale, scale, scale}, Glow: 1})
	}
}

func (s *Scene) mote(colour game.Colour) *mesh.Mesh {
	return s.models.build(design{
		look:     game.Appearance{Model: "bead", Size: vec3{0.09, 0.09, 0.09}, Tint: colour},
		material: game.MaterialKeys{Shadowless: true, Emission: colour, Brightness: 7},
	})[0]
}

// thread is the way of a run that is becoming an echo. It is paid out as the level winds back, and lies there for
// a moment, to show where the echo will go.
type thread struct {
	colour game.Colour
	beads  []vec3 // from the end of the run
	age    int    // ticks since the winding
}

const threadTicks = 3 * game.TicksPerSecond

func (t *thread) follow(state *game.State, cut bool) {
	const stride, longest, most = 0.3, 6, 400 // metres between beads, and across a gap that is filled; beads
	made := state.EchoesMade()
	if state.Rewinding.For != game.Echo || made == 0 {
		if t.age++; cut || state.Rewinding.On || t.age > threadTicks {
			t.beads = t.beads[:0]
		}
		return
	}
	feet := state.Players[state.Echoes()[made-1].Seat].Position
	if t.age > 0 || len(t.beads) == 0 {
		*t = thread{colour: game.EchoColour(made), beads: append(t.beads[:0], feet)}
	}
	for len(t.beads) < most {
		last := t.beads[len(t.beads)-1]
		way := feet.Sub(last)
		if way.Len() < stride {
			return
		} else if way.Len() < longest {
			way = physics.Limit(way, stride)
		}
		t.beads = append(t.beads, last.Add(way))
	}
}

// add shrinks them away from the start of the run onwards.
func (t *thread) add(f *gfx.Frame, s *Scene) {
	for i, bead := range t.beads {
		left := 1 - 0.5*float32(i)/float32(len(t.beads)) - float32(t.age)/threadTicks
		s.addMote(f, t.colour, bead.Add(vec3{0, 0.1, 0}), ramp(left, 0, 0.2))
	}
}
