package mesh

import "github.com/go-gl/mathgl/mgl32"

// Affine is the top three rows of a matrix, which is how the GPU reads a bone.
type Affine [3]mgl32.Vec4

// AffineOf drops a matrix's last row.
func AffineOf(m mgl32.Mat4) Affine { return Affine{m.Row(0), m.Row(1), m.Row(2)} }

// Apply moves a point.
func (a *Affine) Apply(point Vec3) (moved Vec3) {
	for i := range a {
		moved[i] = a[i][0]*point[0] + a[i][1]*point[1] + a[i][2]*point[2] + a[i][3]
	}
	return moved
}

// Origin is where it puts the origin.
func (a *Affine) Origin() Vec3 { return Vec3{a[0][3], a[1][3], a[2][3]} }

// Rotation is how it turns things, whatever their scale.
func (a *Affine) Rotation() mgl32.Quat {
	axis := func(i int) Vec3 { return Vec3{a[0][i], a[1][i], a[2][i]} }
	x, z := axis(0), axis(0).Cross(axis(1))
	if z.Len() == 0 { // scaled away to nothing, as artists hide things
		return mgl32.QuatIdent()
	}
	x, z = x.Normalize(), z.Normalize()
	return mgl32.Mat4ToQuat(mgl32.Mat3FromCols(x, z.Cross(x), z).Mat4())
}

// set and setProduct are written out because mathgl's values are copied at every step, which is
// several times slower.
func (a *Affine) set(t *Transform) {
	w, x, y, z := t.Rotation.W, t.Rotation.V[0], t.Rotation.V[1], t.Rotation.V[2]
	sx, sy, sz := t.Scale[0], t.Scale[1], t.Scale[2]
	x2, y2, z2 := x+x, y+y, z+z
	a[0][0], a[0][1], a[0][2] = (1-y*y2-z*z2)*sx, (x*y2-w*z2)*sy, (x*z2+w*y2)*sz
	a[1][0], a[1][1], a[1][2] = (x*y2+w*z2)*sx, (1-x*x2-z*z2)*sy, (y*z2-w*x2)*sz
	a[2][0], a[2][1], a[2][2] = (x*z2-w*y2)*sx, (y*z2+w*x2)*sy, (1-x*x2-y*y2)*sz
	a[0][3], a[1][3], a[2][3] = t.Translation[0], t.Translation[1], t.Translation[2]
}

// setProduct makes it do inner and then outer. It must not be inner.
func (a *Affine) setProduct(outer, inner *Affine) {
	for i := range a {
		x, y, z, row := outer[i][0], outer[i][1], outer[i][2], &a[i]
		row[0] = x*inner[0][0] + y*inner[1][0] + z*inner[2][0]
		row[1] = x*inner[0][1] + y*inner[1][1] + z*inner[2][1]
		row[2] = x*inner[0][2] + y*inner[1][2] + z*inner[2][2]
		row[3] = x*inner[0][3] + y*inner[1][3] + z*inner[2][3] + outer[i][3]
	}
}
