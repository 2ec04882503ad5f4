package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game"
	"tumbler/gfx"
)

// addWreath rings a point with copies of a carrot that is a metre long. They circle and spin by the time
// alone. A fraction of one is a smaller one, so the ring opens smoothly to let it in.
func addWreath(f *gfx.Frame, in gfx.Instance, count float32) {
	const length, pitch, leastRadius = 0.17, 0.075, 0.16 // metres
	const circling, spinning, lean = 1.3, 5, 0.5         // radians a second, and radians
	count = min(count, game.MostFood)                    // whatever a film says
	centre, radius, upright := in.Position, max(leastRadius, count*pitch/(2*math.Pi)), vec3{0, 1, 0}
	for i := range int(math.Ceil(float64(count))) {
		round := circling*f.Seconds + 2*math.Pi*float32(i)/max(count, 1)
		bob := 0.012 * float32(math.Sin(float64(2*round+f.Seconds)))
		in.Position = centre.Add(mgl32.QuatRotate(round, upright).Rotate(vec3{radius, bob, 0}))
		in.Rotation = mgl32.QuatRotate(spinning*f.Seconds+float32(i), upright).Mul(mgl32.QuatRotate(lean, vec3{0, 0, 1}))
		in.Scale = unitCube.Mul(length * max(min(count-float32(i), 1), 0.01))
		f.Instances = append(f.Instances, in)
	}
}
