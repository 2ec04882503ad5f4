package mesh

import "math/rand/v2"

// boulderRings round a boulder off, from within to without. Each has a share of its width, at a share of the cave's size.
var boulderRings = [...]struct {
	corners   int
	wide, out float32
}{{7, 0.72, 0.68}, {12, 1.1, 0.79}, {9, 0.95, 0.9}, {6, 0.58, 0.965}}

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
			for _, ring := range boulderRings {
				turn := stray(180) * min(1, 4*(1.1-ring.wide)) // the widest keeps its corners, which close the joints
				for k := range ring.corners {
					way := Round(turn + 45 + 360*float32(k)/float32(ring.corners))
					way = way.Mul(ring.wide * (1 + 0.3*max(way[0]*way[1], -way[0]*way[1]) + stray(0.03)))
					points = append(points, on(middle+way[0]*(each/2+lap), level+way[1]*((course.high-course.low)/2+lap), ring.out+stray(0.008)))
				}
			}
			bulge := on(middle+stray(each/6), level+stray(4), room-0.01)
			boulders = append(boulders, append(points, bulge, on(middle+stray(each/5), level+stray(5), 0.99+stray(0.01))))
		}
	}
	var capstone []Vec3
	for i := range 6 {
		capstone = append(capstone, on(60*float32(i), 62, 0.8), on(60*float32(i)+stray(20), 74+stray(4), 0.97+stray(0.03)))
	}
	return append(boulders, capstone)
}
