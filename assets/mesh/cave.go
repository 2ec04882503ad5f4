package mesh

import "math/rand/v2"

// Cave is a dome of boulders that stands on the origin, with its mouth along Z. Each boulder is the
// hull of some points, which are both drawn and collided with. The room within is 0.64 of its size.
func Cave(size Vec3) (boulders [][]Vec3) {
	const room, lap = 0.64, 3.5 // the boulders overlap by some degrees, so that no light gets between
	dice := rand.New(rand.NewPCG(7, 11))
	stray := func(most float32) float32 { return most * (2*dice.Float32() - 1) }
	on := func(round, rise, out float32) Vec3 {
		way, slope := Round(round), Round(rise)
		return Vec3{way[1] * slope[0] * size[0] / 2, slope[1] * size[1], way[0] * slope[0] * size[2] / 2}.Mul(out)
	}
	for _, course := range [...]struct {
		low, high, mouth float32 // degrees
		count            int
	}{{-12, 24, 33, 8}, {24, 47, 30, 6}, {47, 74, 0, 5}} {
		each := (360 - 2*course.mouth) / float32(course.count)
		for i := range course.count {
			middle, level := course.mouth+each*float32(i), (course.low+course.high)/2
			if course.mouth > 0 { // else the first is the lintel
				middle += each / 2
			}
			var points []Vec3
			for _, side := range [...]float32{-1, 1} {
				for _, end := range [...]float32{-1, 1} {
					corner := func(share, out float32) Vec3 {
						return on(middle+side*(each/2+lap)*share, level+end*((course.high-course.low)/2+lap)*share, out)
					}
					points = append(points, corner(0.7+stray(0.14), room+0.05+stray(0.015)), corner(1, 0.77+stray(0.02)), corner(0.72+stray(0.14), 0.94+stray(0.04)))
				}
			}
			bulge := on(middle+stray(each/6), level+stray(4), room-0.01)
			boulders = append(boulders, append(points, bulge, on(middle+stray(each/5), level+stray(5), 0.98+stray(0.02))))
		}
	}
	var capstone []Vec3
	for i := range 6 {
		capstone = append(capstone, on(60*float32(i), 62, 0.8), on(60*float32(i)+stray(20), 74+stray(4), 0.97+stray(0.03)))
	}
	return append(boulders, capstone)
}
