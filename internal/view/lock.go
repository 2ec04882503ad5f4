package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/physics"
)

// Lock shows the pins of the great lock, one for each level, in a scene that has the lock itself.
type Lock struct {
	Lifts    []float32 // of each pin, from 0 to 1, clockwise from the top
	Keys     []bool    // whether each pin's room has given up its brass key
	Unearned []bool    // whether each stays dull, though it be lifted
	Chosen   int       // the pin that is pointed at, if any
	Rooms    int       // how many of the pins are theirs; any after those are spare, and have heads of ice

	scene *Scene
	id    game.EntityID
	pose  physics.Pose
	size  vec3
}

// NewLock takes the entity with the id "lock".
func NewLock(s *Scene, pins int) (*Lock, error) {
	id, err := s.game.Find("lock")
	if err != nil {
		return nil, err
	}
	entity := &s.state.Entities[id]
	return &Lock{
		Lifts: make([]float32, pins), Keys: make([]bool, pins), Unearned: make([]bool, pins), Chosen: -1, Rooms: pins,
		scene: s, id: id, pose: entity.Pose, size: entity.Look.Size,
	}, nil
}

// Frame flies to where the lock fills a circle of the picture. Its centre is that far right of the
// middle, and both are in half heights of the picture. The yaw is degrees round from its front.
func (l *Lock) Frame(right, radius float32, yaw float64) {
	const pitch, withPins = 4, 1.52 // degrees, and times the lock's own radius
	l.scene.regard(l.scene.state.Entities[l.id].Position, l.size[0]/2*withPins/radius, right, yaw, pitch)
}

// Compose adds the pins. A lifted one stands out through the rim, and shines. Each key that is
// found lies in the well, just past its room's pin.
func (l *Lock) Compose(f *gfx.Frame) {
	const down, travel, length, thickest = 0.44, 0.33, 0.7, 0.17 // times the lock's radius
	size := l.size
	radius := size[0] / 2
	width := radius * min(thickest, 2*math.Pi*down/float32(len(l.Lifts)))
	for i, lift := range l.Lifts {
		look := game.Appearance{Model: "pin", Size: vec3{width, radius * length, width}}
		if i >= l.Rooms {
			look.Tint = ice
		}
		pin := l.scene.models.prop(look)
		turn := l.pose.Rotation.Mul(mgl32.QuatRotate(-2*math.Pi*float32(i)/float32(len(l.Lifts)), vec3{0, 0, 1}))
		foot := vec3{0, radius * (down + travel*eased(lift)), size[2]*0.58 + width/2}
		f.Instances = append(f.Instances, gfx.Instance{
			Mesh: pin, Position: l.pose.Position.Add(turn.Rotate(foot)), Rotation: turn, Glow: only(!l.Unearned[i], lift), Rim: 1,
		})
		if l.Keys[i] {
			beside := turn.Mul(mgl32.QuatRotate(-math.Pi/float32(len(l.Lifts)), vec3{0, 0, 1}))
			key := game.Appearance{Model: "key", Size: unitCube.Mul(min(radius*0.36, 2.6*width))}
			f.Instances = append(f.Instances, gfx.Instance{
				Mesh: l.scene.models.prop(key), Position: l.pose.Position.Add(beside.Rotate(vec3{0, radius * 0.69, size[2] * 0.45})),
				Rotation: beside.Mul(mgl32.QuatRotate(-math.Pi/2, vec3{1, 0, 0})), Rim: 1,
			})
		}
		if i == l.Chosen { // a gem on the boss points at it
			gem := game.Appearance{Model: "gem", Size: unitCube.Mul(radius * 0.14), Tint: game.Colour{R: 0x14, G: 0xc8, B: 0xc0, Set: true}}
			f.Instances = append(f.Instances, gfx.Instance{
				Mesh: l.scene.models.prop(gem), Position: l.pose.Position.Add(turn.Rotate(vec3{0, radius * 0.33, size[2] * 1.1})),
				Rotation: turn.Mul(mgl32.QuatRotate(math.Pi/2, vec3{1, 0, 0})), Rim: 1,
			})
		}
	}
}
