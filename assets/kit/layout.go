package kit

import "iter"

// This file divides a size into parts, and visits its sides.

// fit divides a length into equal parts of about a size. It never gives more than most, so that
// a model's cost has a bound whatever its size.
func fit(length, size float32, most int) (count int, each float32) {
	count = int(min(max(length/size+0.5, 1), float32(most)))
	return count, length / float32(count)
}

// middleOf is the centre of the i-th of count parts, when their whole is centred on zero.
func middleOf(i, count int, each float32) float32 { return (float32(i) - float32(count-1)/2) * each }

// bothWays is the two signs.
func bothWays() [2]float32 { return [2]float32{-1, 1} }

// bothFaces are the pen looking back, and looking forward.
func bothFaces(p pen) [2]pen { return [2]pen{p.Yaw(180), p.Yaw(0)} }

// eachSide visits the four upright faces of a box, with the pen on the face and looking out.
func eachSide(p pen, x, z float32, visit func(face pen, width float32)) {
	for i := range 4 {
		visit(p.Yaw(90*float32(i)).At(0, 0, z/2), x)
		x, z = z, x
	}
}

// corners visits those of a rectangle, each by its two signs.
func corners(visit func(x, z float32)) {
	for i := range 4 {
		visit(bothWays()[i%2], bothWays()[i/2])
	}
}

// staggered gives the two ends of each piece in a row, from zero to a width. Odd rows begin and end with half a piece.
func staggered(row, count int, width float32) iter.Seq2[float32, float32] {
	each := width / float32(count)
	return func(yield func(left, right float32) bool) {
		for i := range count + row%2 {
			if start := each * (float32(i) - float32(row%2)/2); !yield(max(start, 0), min(start+each, width)) {
				return
			}
		}
	}
}

// flight visits steps that rise towards -Z, each with its middle along Z and its height from the floor.
func (j job) flight(visit func(number int, z, height, rise, tread float32)) {
	count, rise := fit(j.y, 0.2, mostTiles)
	tread := j.z / float32(count)
	for i := range count {
		visit(i, -middleOf(i, count, tread), rise*float32(i+1), rise, tread)
	}
}
