package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
	"tumbler/game"
	"tumbler/gfx"
	"tumbler/physics"
)

const fanLook, windsockLook = "fan", "windsock"

// cloth is lengths that hang end to end from a point, and stream out as the air blows.
type cloth struct {
	model         string
	lengths       int
	length, width float32 // of each
	taper, flap   float32 // shares of its width that it loses, and of its length that it waves by
	lifts         float32 // metres a second that hold it halfway out
}

func (c *cloth) add(f *gfx.Frame, s *Scene, at, air vec3, tints [2]game.Colour, seed float64) {
	speed := air.Len()
	blown := speed * speed / (speed*speed + c.lifts*c.lifts)
	aside := mgl32.QuatBetweenVectors(vec3{0, 0, 1}, physics.Unit(air.Add(vec3{0, 0, 1e-3})))
	for i := range c.lengths {
		out := float32(i) / float32(c.lengths)
		sin, cos := math.Sincos(float64(f.Seconds)*17 - float64(i)*1.3 + seed*2.4)
		flutter := aside.Rotate(vec3{float32(sin), float32(cos) * 0.6, 0}).Mul(c.flap * blown * (0.3 + out))
		way := physics.Unit(physics.Unit(air).Mul(blown).Add(vec3{0, (blown - 1) * (0.6 + out), 1e-3}).Add(flutter))
		width := c.width * (1 - c.taper*out)
		f.Instances = append(f.Instances, gfx.Instance{
			Mesh:     s.models.prop(game.Appearance{Model: c.model, Size: unitCube, Tint: tints[i%2]}),
			Position: at.Add(way.Mul(c.length / 2)), Scale: vec3{width, width, c.length * 1.1},
			Rotation: mgl32.QuatBetweenVectors(vec3{0, 0, 1}, way).Mul(mgl32.QuatRotate(float32(seed)+out, vec3{0, 0, 1})),
		})
		at = at.Add(way.Mul(c.length))
	}
}

var (
	scarlet = game.Colour{R: 0xe0, G: 0x48, B: 0x30, Set: true}
	saffron = game.Colour{R: 0xf5, G: 0xb0, B: 0x28, Set: true}
	linen   = game.Colour{R: 0xf4, G: 0xf0, B: 0xe4, Set: true}
)

// addStreamers ties some round a fan's grille.
func (js *jets) addStreamers(f *gfx.Frame, s *Scene, id game.EntityID, pose physics.Pose, size vec3) {
	const count = 5
	var air vec3
	for i := range js.shown {
		if j := &js.shown[i]; j.Source == id {
			air = j.Along.Mul(j.Strength(0))
		}
	}
	scale := min(size[0], 4)
	ribbon := cloth{model: "ribbon", lengths: 7, length: 0.08 + 0.05*scale, width: 0.05 + 0.025*scale, taper: 0.5, flap: 0.35, lifts: 5}
	for i := range count {
		tied := mesh.Round(90 + 360*float32(i)/count).Mul(0.33 * size[0]).Vec3(size[2]/2 + 0.03)
		tint := [...]game.Colour{scarlet, saffron}[i%2]
		ribbon.add(f, s, pose.Apply(tied), air, [2]game.Colour{tint, tint}, float64(i))
	}
}

// windsock feels the air at the top of its pole.
type windsock struct {
	entity game.EntityID
	air    vec3
}

func (w *windsock) head(s *Scene, share float32) vec3 {
	pose, _ := s.place(w.entity, share)
	size := s.state.Entities[w.entity].Look.Size
	return pose.Apply(vec3{0, size[1]/2 - size[0]/2, 0})
}

func (w *windsock) tick(s *Scene) {
	const quickness = 0.12 // the share of a change that it takes up in a tick
	if s.live() && !s.reel.on {
		w.air = between(w.air, s.game.AirAt(w.head(s, 1), w.entity), quickness)
	}
}

func (w *windsock) add(f *gfx.Frame, s *Scene, share float32) {
	if e := &s.state.Entities[w.entity]; !e.Gone {
		sock := cloth{model: "sleeve", lengths: 5, length: 0.65 * e.Look.Size[0], width: e.Look.Size[0], taper: 0.6, flap: 0.1, lifts: 4}
		sock.add(f, s, w.head(s, share), w.air, [2]game.Colour{scarlet, linen}, float64(w.entity))
	}
}
