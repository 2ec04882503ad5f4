package mesh

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Bevel is the width of the soft edge that every solid has, in metres.
const Bevel = 0.025

// Finish is what a solid is made of.
type Finish struct {
	Colour  Colour
	Surface Surface
	Grain   Vec2 // repeats of the grain in a metre, along a solid and across it
}

// Pen draws solids into a mesh, in a frame and with a finish. Its methods return changed copies.
type Pen struct {
	mesh   *Mesh
	origin Vec3
	axes   mgl32.Mat3
	finish Finish
	coarse bool
}

// Pen starts at the mesh's origin.
func (m *Mesh) Pen() Pen { return Pen{mesh: m, axes: mgl32.Ident3()} }

// Mesh is what the pen draws into.
func (p Pen) Mesh() *Mesh { return p.mesh }

// Coarsely leaves out bevels and rounds with fewer sides, so that it is wrong by at most a [Bevel].
func (p Pen) Coarsely() Pen {
	p.coarse = true
	return p
}

// Coarse tells whether what is no larger than a bevel may be left out.
func (p Pen) Coarse() bool { return p.coarse }

// bevel is as wide as the thinnest side of a solid has room for.
func (p Pen) bevel(thinnest float32) float32 {
	if p.coarse {
		return 0
	}
	return min(Bevel, thinnest/4)
}

// With changes the finish.
func (p Pen) With(finish Finish) Pen {
	p.finish = finish
	return p
}

// Shaded brightens or darkens the finish.
func (p Pen) Shaded(by float32) Pen {
	p.finish.Colour = p.finish.Colour.Scaled(by)
	return p
}

// At moves within the pen's frame.
func (p Pen) At(x, y, z float32) Pen {
	p.origin = p.origin.Add(p.axes.Mul3x1(Vec3{x, y, z}))
	return p
}

// Turned rotates the pen's frame.
func (p Pen) Turned(rotation mgl32.Quat) Pen {
	p.axes = p.axes.Mul3(rotation.Mat4().Mat3())
	return p
}

// Pitch turns about X, in degrees.
func (p Pen) Pitch(degrees float32) Pen { return p.about(Vec3{1, 0, 0}, degrees) }

// Yaw turns about Y, in degrees.
func (p Pen) Yaw(degrees float32) Pen { return p.about(Vec3{0, 1, 0}, degrees) }

// Roll turns about Z, in degrees.
func (p Pen) Roll(degrees float32) Pen { return p.about(Vec3{0, 0, 1}, degrees) }

func (p Pen) about(axis Vec3, degrees float32) Pen {
	return p.Turned(mgl32.QuatRotate(mgl32.DegToRad(degrees), axis))
}

// vertex takes its place on the grain in metres along and across the solid.
func (p Pen) vertex(at, normal Vec3, along, across float32) uint32 {
	// Each solid starts somewhere else on the grain.
	start := Vec2{p.origin.Dot(Vec3{0.71, 1.37, 0.53}), p.origin.Dot(Vec3{1.13, 0.41, 0.89})}
	if p.finish.Grain == (Vec2{}) {
		start = Vec2{}
	} else {
		p.mesh.Material.Grained = true
	}
	p.mesh.Vertices = append(p.mesh.Vertices, Vertex{
		Position: p.origin.Add(p.axes.Mul3x1(at)), Normal: p.axes.Mul3x1(normal),
		UV:     start.Add(Vec2{along * p.finish.Grain[0], across * p.finish.Grain[1]}),
		Colour: p.finish.Colour, Openness: 255, Surface: p.finish.Surface,
	})
	return uint32(len(p.mesh.Vertices) - 1)
}

// face fans a convex polygon, wound to face the way that its normals do.
func (p Pen) face(corners ...uint32) {
	v := p.mesh.Vertices
	for i := 2; i < len(corners); i++ {
		a, b, c := corners[0], corners[i-1], corners[i]
		facing := v[b].Position.Sub(v[a].Position).Cross(v[c].Position.Sub(v[a].Position)).Dot(v[a].Normal.Add(v[b].Normal).Add(v[c].Normal))
		if facing > 0 {
			p.mesh.Indices = append(p.mesh.Indices, a, b, c)
		} else if facing < 0 {
			p.mesh.Indices = append(p.mesh.Indices, a, c, b)
		}
	}
}

// Triangle draws one flat triangle, seen from the side on which it runs anticlockwise.
func (p Pen) Triangle(a, b, c Vec3) {
	normal := b.Sub(a).Cross(c.Sub(a))
	if normal.Len() == 0 {
		return
	}
	corner := func(at Vec3) uint32 { return p.vertex(at, normal.Normalize(), at[0]+at[1], at[2]+at[1]) }
	p.face(corner(a), corner(b), corner(c))
}

// Round is the point of the unit circle at an angle in degrees.
func Round(degrees float32) Vec2 {
	sin, cos := math.Sincos(float64(mgl32.DegToRad(degrees)))
	return Vec2{float32(cos), float32(sin)}
}

// Arc is points from one angle to another, in degrees, on an ellipse.
func Arc(centre, radii Vec2, from, to float32, steps int) []Vec2 {
	points := make([]Vec2, steps+1)
	for i := range points {
		on := Round(from + (to-from)*float32(i)/float32(steps))
		points[i] = centre.Add(Vec2{on[0] * radii[0], on[1] * radii[1]})
	}
	return points
}
