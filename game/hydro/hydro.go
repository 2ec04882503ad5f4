// Package hydro measures how much of a solid lies under water.
package hydro

import (
	"math"

	"tumbler/assets/mesh"
	"tumbler/physics"
)

type vec3 = physics.Vec3

// Bulk is a convex solid in its own frame. The zero Bulk takes up no room.
type Bulk struct {
	radius    float32   // of a ball, or else of one that holds the solid
	triangles [][3]vec3 // anticlockwise from outside; none for a ball
}

// Of is exact for a box, a ball or a hull. Other round shapes are given flat sides, and their true volume.
func Of(shape physics.ShapeDef) Bulk {
	switch s := shape.(type) {
	case physics.Sphere:
		return Bulk{radius: s.Radius}
	case physics.Box:
		var corners []vec3
		for i := range 8 {
			corners = append(corners, vec3{s.Size[0] * (float32(i&1) - 0.5), s.Size[1] * (float32(i>>1&1) - 0.5), s.Size[2] * (float32(i>>2) - 0.5)})
		}
		return hull(corners)
	case physics.Cylinder:
		return prism(s.Radius, s.Height)
	case physics.Capsule:
		return prism(s.Radius, s.Height-2*s.Radius/3)
	case physics.Hull:
		return hull(s.Points)
	default:
		return Bulk{}
	}
}

func prism(radius, height float32) Bulk {
	const sides = 16
	radius *= float32(math.Sqrt(2 * math.Pi / sides / math.Sin(2*math.Pi/sides))) // for the circle's area
	var corners []vec3
	for i := range sides {
		on := mesh.Round(360 * float32(i) / sides).Mul(radius)
		corners = append(corners, vec3{on[0], -height / 2, on[1]}, vec3{on[0], height / 2, on[1]})
	}
	return hull(corners)
}

func hull(points []vec3) (b Bulk) {
	m := new(mesh.Mesh)
	m.Pen().Hull(points)
	for i := 0; i < len(m.Indices); i += 3 {
		b.triangles = append(b.triangles, [3]vec3{m.Vertices[m.Indices[i]].Position, m.Vertices[m.Indices[i+1]].Position, m.Vertices[m.Indices[i+2]].Position})
	}
	for _, point := range points {
		b.radius = max(b.radius, point.Len())
	}
	return b
}

// Below gives the volume that is under a level, and the centre of that in the world.
func (b *Bulk) Below(pose physics.Pose, level float32) (volume float32, centre physics.Vec3) {
	depth := min(level-pose.Position[1], b.radius) // of its origin; any deeper would only lose precision
	if depth <= -b.radius {
		return 0, pose.Position
	}
	if r := b.radius; b.triangles == nil {
		h := depth + r // of the cap
		return math.Pi * h * h * (3*r - h) / 3, pose.Position.Sub(vec3{0, 3 * (2*r - h) * (2*r - h) / (4 * (3*r - h)), 0})
	}
	// Each wet face makes a tetrahedron with a point on the surface. The surface's own would have no volume.
	up := pose.Rotation.Conjugate().Rotate(vec3{0, 1, 0})
	apex, moment := up.Mul(depth), vec3{}
	for i := range b.triangles {
		wet, corners := clipped(&b.triangles[i], apex, up)
		for k := 2; k < corners; k++ {
			part := wet[0].Dot(wet[k-1].Cross(wet[k])) / 6
			volume, moment = volume+part, moment.Add(wet[0].Add(wet[k-1]).Add(wet[k]).Mul(part/4))
		}
	}
	if volume <= 0 {
		return 0, pose.Position
	}
	return volume, pose.Apply(apex.Add(moment.Mul(1 / volume)))
}

// clipped is the part of a triangle that is below a point, measured from that point.
func clipped(triangle *[3]vec3, from, up vec3) (wet [4]vec3, corners int) {
	a := triangle[2].Sub(from)
	for _, corner := range triangle {
		b := corner.Sub(from)
		first, second := a.Dot(up), b.Dot(up)
		if (first < 0) != (second < 0) {
			wet[corners], corners = a.Add(b.Sub(a).Mul(first/(first-second))), corners+1
		}
		a = b
		if second < 0 {
			wet[corners], corners = b, corners+1
		}
	}
	return wet, corners
}
