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
