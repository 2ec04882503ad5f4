// Package sight works out what a view can see, and in what order. It needs no GL.
package sight

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
)

type vec3 = mgl32.Vec3

// Box is aligned with the axes.
type Box struct {
	Low, High vec3
}

// Nowhere is the box that holds nothing.
func Nowhere() Box {
	const far = math.MaxFloat32
	return Box{vec3{far, far, far}, vec3{-far, -far, -far}}
}

// Around is the box that reaches a distance from a point.
func Around(point vec3, distance float32) Box { return Box{point, point}.Grown(distance) }

// Empty tells whether the box holds no point.
func (b Box) Empty() bool {
	return b.Low[0] > b.High[0] || b.Low[1] > b.High[1] || b.Low[2] > b.High[2]
}

// Include grows the box to hold another.
func (b *Box) Include(other Box) {
	for i := range 3 {
		b.Low[i], b.High[i] = min(b.Low[i], other.Low[i]), max(b.High[i], other.High[i])
	}
}

// Within is the part of the box that is inside another.
func (b Box) Within(other Box) Box {
	for i := range 3 {
		b.Low[i], b.High[i] = max(b.Low[i], other.Low[i]), min(b.High[i], other.High[i])
	}
	return b
}

// Grown reaches farther on every side.
func (b Box) Grown(by float32) Box {
	return Box{b.Low.Sub(vec3{by, by, by}), b.High.Add(vec3{by, by, by})}
}

// Centre is the middle.
func (b *Box) Centre() mgl32.Vec3 { return b.Low.Add(b.High).Mul(0.5) }

// Moved is the least box that holds this one after a transform.
func (b *Box) Moved(by *mesh.Affine) (moved Box) {
	for i := range by {
		row := &by[i]
		low, high := row[3], row[3]
		for k := range 3 {
			from, to := row[k]*b.Low[k], row[k]*b.High[k]
			if from > to {
				from, to = to, from
			}
			low, high = low+from, high+to
		}
		moved.Low[i], moved.High[i] = low, high
	}
	return moved
}

// Distance is from a point to the nearest part of the box.
func (b *Box) Distance(point vec3) float32 {
	var square float32
	for i := range 3 {
		if below := b.Low[i] - point[i]; below > 0 {
			square += below * below
		} else if above := point[i] - b.High[i]; above > 0 {
			square += above * above
		}
	}
	return float32(math.Sqrt(float64(square)))
}
