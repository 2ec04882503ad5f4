package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/gfx"
)

const flamesLook = "flames"

// addFlames fills a size with copies of a tongue, whose mesh is a metre each way. Each swells at the
// foot of the fire, stretches, lifts off and thins to nothing. They go by the time alone, so they
// need no state and run backwards in a rewind.
func addFlames(f *gfx.Frame, in gfx.Instance, size vec3, seed float64) {
	const golden, most = 0.6180339887, 22
	width := min(size[0], size[2], size[1]*0.5) * 0.72
	count := min(4+int(2.2*size[0]*size[2]/(width*width)), most)
	lifetime := 0.55 * math.Sqrt(float64(size[1])) // seconds; a large fire is a slow one
	fraction := func(v float64) float32 { return float32(v - math.Floor(v)) }
	foot, turn, downwind := in.Position.Sub(vec3{0, size[1] / 2, 0}), in.Rotation, f.Wind.Mean.Mul(0.04)
	for i := range count {
		time := float64(f.Seconds)/lifetime + float64(i)*golden + seed*0.37
		age, luck := fraction(time), math.Floor(time)*golden+float64(i)*0.7548777+seed
		across, along := (float32(i)+0.5)/float32(count)-0.5, fraction(luck)-0.5
		if size[2] > size[0] {
			across, along = along, across
		}
		tall := size[1] * (1 - 1.3*(across*across+along*along)) * (0.7 + 0.3*fraction(luck*7))
		thick, height, lift := width*min(5*age, 1.02-age*age), tall*min(0.2+1.6*age, 2.3*(1.04-age), 0.85), tall*0.95*age*age*age
		in.Position = foot.Add(turn.Rotate(vec3{across * (size[0] - width/2), lift + height/2, along * (size[2] - width/2)})).Add(downwind.Mul(lift))
		in.Rotation, in.Scale = mgl32.QuatRotate(6*fraction(luck*3)+3*age, vec3{0, 1, 0}), vec3{thick + 0.01, height, thick + 0.01}
		f.Instances = append(f.Instances, in)
	}
}
