package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/physics"
)

// span is from one second of the opening to another.
type span struct{ from, to float32 }

func (s span) gone(seconds float32) float32 {
	return ramp(seconds, s.from, s.to)
}

// The hall's sounds and words keep to these too.
var (
	drawsBack = span{0, 9}
	pinsRise  = span{4, 14}
	keyFlies  = span{14, 17.5}
	keyTurns  = span{18, 21.5}
	swings    = span{22.5, 28}
	entering  = span{26, OpeningSeconds}
	dazzles   = span{30.5, OpeningSeconds - 0.2}
)

// OpeningSeconds is how long the great lock takes to open.
const OpeningSeconds = 32

// Opening shows that: its pins rise in turn, a key turns it, it swings aside, and the view goes through.
type Opening struct {
	*Lock
	shut    physics.Pose
	seconds float32
}

// NewOpening takes the lock over from its level.
func NewOpening(l *Lock) *Opening { return &Opening{Lock: l, shut: l.pose} }

// Show poses the lock and the view as they are after some seconds. Call it before the scene is composed.
func (o *Opening) Show(seconds, aspect float32) {
	const rising, ajar = 3, -105 // pins at once; degrees
	o.seconds = seconds
	for i := range o.Lifts {
		o.Lifts[i] = span{float32(i), float32(i + rising)}.gone(pinsRise.gone(seconds) * float32(len(o.Lifts)-1+rising))
	}
	hinge := vec3{-o.size[0] / 2, 0, 0}
	swung := mgl32.QuatRotate(mgl32.DegToRad(ajar*eased(swings.gone(seconds))), vec3{0, 1, 0})
	turned := mgl32.QuatRotate(-math.Pi/2*eased(keyTurns.gone(seconds)), vec3{0, 0, 1})
	o.pose = physics.Within(o.shut, physics.Pose{Position: hinge.Sub(swung.Rotate(hinge)), Rotation: swung.Mul(turned)})
	o.scene.before[o.id], o.scene.after[o.id] = o.pose, o.pose

	const nearest, lastly = 3, 9 // radii of the circle that the lock fills
	whole, back, in := min(0.86*aspect, 0.8), eased(drawsBack.gone(seconds)), eased(entering.gone(seconds))
	far := (1/nearest + (1/whole-1.0/nearest)*back) * (1 - in) // distance goes as one over the radius
	o.Frame(0, 1/(far+in/lastly), float64((-14+38*eased(span{0, keyTurns.to}.gone(seconds)))*(1-in)))
}

// Lifted is how many pins have come all the way up.
func (o *Opening) Lifted() (count int) {
	for _, lift := range o.Lifts {
		count += int(lift)
	}
	return count
}

// Dazzle is how far the light from beyond has filled the picture, up to 1.
func (o *Opening) Dazzle() float32 { return eased(dazzles.gone(o.seconds)) }

// Compose adds the pins, and the key, which comes from behind the view.
func (o *Opening) Compose(f *gfx.Frame) {
	o.Lock.Compose(f)
	if o.seconds < keyFlies.from {
		return
	}
	length, away := o.size[0]*0.62, 1-eased(keyFlies.gone(o.seconds))
	key := game.Appearance{Model: "key", Size: vec3{length, length, length}}
	f.Instances = append(f.Instances, gfx.Instance{
		Mesh:     o.scene.models.prop(key),
		Position: o.pose.Apply(vec3{0, o.size[0] * 0.05, length * 0.36}.Add(vec3{away, -0.2 * away, 1.2}.Mul(away * 3 * o.size[0]))),
		Rotation: o.pose.Rotation.Mul(mgl32.QuatRotate(-math.Pi/2+2*math.Pi*away, vec3{0, 0, 1})), Rim: 1,
	})
}
