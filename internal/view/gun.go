package view

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/gfx/particle"
)

// gun is the own player's, as its own eyes see it.
type gun struct {
	before, after hold
	whirl         float32 // radians that its cylinder turns in a tick
}

// hold is how a gun is carried in one tick.
type hold struct {
	kick, blaze  float32 // each dies away from about 1
	turn, stride float32 // radians, of its cylinder and of the walk
	lag          vec3    // metres behind the player's movement, in the view's frame
	lowered      float32 // out of sight at 1
}

func (h hold) towards(to hold, share float32) hold {
	mix := func(a, b float32) float32 { return a + (b-a)*share }
	return hold{
		mix(h.kick, to.kick), mix(h.blaze, to.blaze), mix(h.turn, to.turn), mix(h.stride, to.stride),
		between(h.lag, to.lag, share), mix(h.lowered, to.lowered),
	}
}

func (g *gun) tick(s *Scene, cut bool) {
	if cut {
		*g = gun{}
	}
	if s.Level().Gun == nil || len(s.state.Players) == 0 {
		return
	}
	p, h := s.own(), &g.after
	g.before = *h
	h.kick, h.blaze, g.whirl = h.kick*0.86, h.blaze*0.72, g.whirl*0.94
	for _, e := range s.events() {
		switch {
		case e.A != p.Entity:
		case e.Kind == game.Fired:
			h.kick, h.blaze, g.whirl = h.kick+0.07, max(h.blaze, 0.55), 0.3
		case e.Kind == game.Blasted:
			h.kick, h.blaze, g.whirl = 1, 1.6, 0.6
		}
	}
	const lagging, stridesAMetre = 0.0016, 0.19 // seconds
	velocity := p.Aim.Heading().Inverse().Rotate(p.Velocity())
	h.turn, h.lag = h.turn+g.whirl+0.008, between(h.lag, velocity.Mul(-lagging), 0.15)
	h.stride += only(p.Grounded, velocity.Len()*game.TickSeconds*stridesAMetre*math.Pi)
	h.lowered += (only(p.Grip.Held != game.Nothing || !s.state.InPlay(), float32(1)) - h.lowered) * 0.15
}

// addGun holds it inside the player's own girth, so that it never goes through a wall.
func (s *Scene) addGun(f *gfx.Frame, share float32) {
	const length = 0.17 // metres
	if s.Level().Gun == nil {
		return
	}
	h := s.gun.before.towards(s.gun.after, share)
	if !s.Taste.Flashes {
		h.blaze = 0.3
	}
	sway := float32(math.Sin(float64(h.stride)))
	at := vec3{0.112, -0.088 - 0.2*h.lowered, -0.23 + 0.045*h.kick}
	if s.Taste.Shake {
		at = at.Add(h.lag.Mul(0.6)).Add(vec3{0.004 * sway, 0.004 * sway * sway, 0})
	}
	// It keeps its place and size in the picture, whatever the field of view.
	wide := float32(math.Tan(float64(f.Camera.FieldOfView)*math.Pi/360) / math.Tan(fieldOfView*math.Pi/360))
	at[0], at[1] = at[0]*wide, at[1]*wide
	yaw, pitch := game.Bearing(f.Camera.Direction)
	look := mgl32.AnglesToQuat(mgl32.DegToRad(float32(yaw)), mgl32.DegToRad(float32(pitch)), 0, mgl32.YXZ)
	in := gfx.Instance{
		Position: f.Camera.Eye.Add(look.Rotate(at)), Rotation: look.Mul(mgl32.AnglesToQuat(0.1, 0.05+0.3*h.kick, 0, mgl32.YXZ)),
		Scale: vec3{wide, wide, 1}.Mul(length), Glow: min(h.blaze, 1), Rim: 1,
	}
	muzzle := in.Position.Add(in.Rotation.Rotate(vec3{0, 0, -length * 0.62}))
	for _, model := range [...]string{"blunderbuss", "pinned-cylinder"} {
		in.Mesh = s.models.prop(game.Appearance{Model: model, Size: unitCube})
		f.Instances = append(f.Instances, in)
		in.Rotation = in.Rotation.Mul(mgl32.QuatRotate(h.turn, vec3{0, 0, 1}))
	}
	// The light is well ahead, or it would bleach the gun; and the flare too, since sprites fade near the eye.
	ahead := func(times float32) vec3 { return between(f.Camera.Eye, muzzle, times) }
	f.Lamps = append(f.Lamps, gfx.Lamp{Position: ahead(6), Range: 10, Colour: linear(ice).Mul(14 * h.blaze)})
	if s.Taste.Flashes && h.blaze > 0.05 {
		f.Sprites[particle.Gleam] = append(f.Sprites[particle.Gleam], particle.Sprite{
			Position: ahead(3), Radius: (0.08 + 0.05*h.blaze) * wide, Emission: 9 * h.blaze, Colour: color.NRGBA{ice.R, ice.G, ice.B, 0xff},
		})
	}
}
