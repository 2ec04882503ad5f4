package view

import (
	"tumbler/assets/mesh"
	"tumbler/game"
	"tumbler/physics"
)

// drawOutline draws the shapes that the kit has no model for.
func drawOutline(pen mesh.Pen, outline game.Outline) {
	for _, piece := range outline {
		p := pen.At(piece.Pose.Position.Elem()).Turned(piece.Pose.Rotation)
		switch shape := piece.Shape.(type) {
		case physics.Box:
			p.Box(shape.Size.Elem())
		case physics.Sphere:
			p.Capsule(shape.Radius, 0)
		case physics.Capsule:
			p.Capsule(shape.Radius, shape.Height)
		case physics.Cylinder:
			p.Cylinder(shape.Radius, shape.Height)
		case physics.Hull:
			p.Hull(shape.Points)
		case physics.Mesh:
			for _, t := range shape.Triangles {
				a, b, c := shape.Points[t[0]], shape.Points[t[1]], shape.Points[t[2]]
				p.Triangle(a, b, c)
				p.Triangle(a, c, b)
			}
		case physics.HeightField:
			shape.EachTriangle(p.Triangle)
		}
	}
}

func trianglesOf(outline game.Outline) (triangles [][3]vec3) {
	m := new(mesh.Mesh)
	drawOutline(m.Pen().Coarsely(), outline)
	for i := 0; i < len(m.Indices); i += 3 {
		corner := func(k int) vec3 { return m.Vertices[m.Indices[i+k]].Position }
		triangles = append(triangles, [3]vec3{corner(0), corner(1), corner(2)})
	}
	return triangles
}
