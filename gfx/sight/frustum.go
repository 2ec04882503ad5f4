package sight

import "github.com/go-gl/mathgl/mgl32"

// Frustum is the space inside some planes. The zero Frustum is all of space.
type Frustum struct {
	planes [12]mgl32.Vec4 // unit normals that point inwards, and offsets
	count  int
}

// FrustumOf is what a matrix takes into the cube from -1 to 1.
func FrustumOf(worldToClip mgl32.Mat4) (f Frustum) {
	for axis := range 3 {
		for _, side := range [...]float32{1, -1} {
			plane := worldToClip.Row(3).Add(worldToClip.Row(axis).Mul(side))
			f.add(plane.Mul(1 / plane.Vec3().Len()))
		}
	}
	return f
}

func (f *Frustum) add(plane mgl32.Vec4) {
	f.planes[f.count] = plane
	f.count++
}

// Shading is the space from which a shadow could fall into this one, or within a margin of it.
func (f *Frustum) Shading(toSun vec3, margin float32) (casters Frustum) {
	const parallel = 1e-5
	for _, plane := range f.planes[:f.count] {
		// A shadow that starts outside such a plane only goes farther from it.
		if plane.Vec3().Dot(toSun) > -parallel {
			casters.add(plane.Add(mgl32.Vec4{3: margin}))
		}
	}
	return casters
}

// And is the space inside both. Each has at most six planes.
func (f Frustum) And(other Frustum) Frustum {
	for _, plane := range other.planes[:other.count] {
		f.add(plane)
	}
	return f
}

// SeesBox is false only if the box is wholly outside.
func (f *Frustum) SeesBox(b *Box) bool {
	for i := range f.planes[:f.count] {
		plane := &f.planes[i]
		inmost := plane[3]
		for k := range 3 {
			if plane[k] > 0 {
				inmost += plane[k] * b.High[k]
			} else {
				inmost += plane[k] * b.Low[k]
			}
		}
		if inmost < 0 {
			return false
		}
	}
	return true
}

// SeesBall is false only if the ball is wholly outside.
func (f *Frustum) SeesBall(centre *vec3, radius float32) bool {
	x, y, z, planes := centre[0], centre[1], centre[2], f.planes[:f.count]
	for i := range planes {
		if p := &planes[i]; p[0]*x+p[1]*y+(p[2]*z+p[3]) < -radius {
			return false
		}
	}
	return true
}
