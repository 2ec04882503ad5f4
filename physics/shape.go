package physics

import "tumbler/physics/cbullet"

// ShapeDef is a [Box], [Sphere], [Capsule], [Cylinder], [Hull], [Compound], [Mesh] or [HeightField].
type ShapeDef interface {
	forShim() cbullet.ShapeDef
}

// Box is centred on its origin.
type Box struct {
	Size Vec3 // full extents
}

// Sphere is centred on its origin.
type Sphere struct {
	Radius float32
}

// Capsule stands along Y, centred on its origin.
type Capsule struct {
	Radius float32
	Height float32 // with both caps
}

// Cylinder stands along Y, centred on its origin.
type Cylinder struct {
	Radius, Height float32
}

// Hull is the smallest convex solid that holds the points. Its mass is spread evenly through it.
type Hull struct {
	Points []Vec3
}

// Compound is convex shapes fixed together. It balances about their common centre of mass.
type Compound struct {
	Children []Child
}

// Mesh is a surface of triangles, solid from both sides, for static bodies only.
type Mesh struct {
	Points    []Vec3
	Triangles [][3]int32 // indices into Points
}

// HeightField is a grid of heights, for static bodies only. Its origin is in the middle of the
// grid, at height zero.
type HeightField struct {
	Heights []float32 // rows along X, one after another along Z
	Columns int       // heights in a row
	Spacing float32
}

func (s Box) forShim() cbullet.ShapeDef { return cbullet.ShapeDef{Kind: cbullet.Box, Size: s.Size} }

func (s Sphere) forShim() cbullet.ShapeDef {
	return cbullet.ShapeDef{Kind: cbullet.Sphere, Radius: s.Radius}
}

func (s Capsule) forShim() cbullet.ShapeDef {
	return cbullet.ShapeDef{Kind: cbullet.Capsule, Radius: s.Radius, Height: s.Height}
}

func (s Cylinder) forShim() cbullet.ShapeDef {
	return cbullet.ShapeDef{Kind: cbullet.Cylinder, Radius: s.Radius, Height: s.Height}
}

func (s Hull) forShim() cbullet.ShapeDef {
	return cbullet.ShapeDef{Kind: cbullet.Hull, Points: s.Points}
}

func (s Compound) forShim() cbullet.ShapeDef {
	return cbullet.ShapeDef{Kind: cbullet.Compound, Children: s.Children}
}

func (s Mesh) forShim() cbullet.ShapeDef {
	return cbullet.ShapeDef{Kind: cbullet.Mesh, Points: s.Points, Triangles: s.Triangles}
}

func (s HeightField) forShim() cbullet.ShapeDef {
	return cbullet.ShapeDef{
		Kind: cbullet.HeightField, Heights: s.Heights, Columns: s.Columns, Size: Vec3{s.Spacing, 0, s.Spacing},
	}
}

// CreateShape makes a shape that any number of bodies and queries can share. It keeps none of
// the definition's slices.
func (w *World) CreateShape(def ShapeDef) (Shape, error) {
	if def == nil {
		return 0, cbullet.Invalid("the shape's definition is nil")
	}
	return w.shim.CreateShape(def.forShim())
}

// DestroyShape gives up the handle. Bodies and compounds that use the shape keep it.
func (w *World) DestroyShape(shape Shape) error { return w.shim.DestroyShape(shape) }

// EachTriangle visits the triangles that bodies collide with, each anticlockwise from above.
func (s HeightField) EachTriangle(visit func(a, b, c Vec3)) {
	rows := len(s.Heights) / s.Columns
	point := func(column, row int) Vec3 {
		x, z := float32(column)-float32(s.Columns-1)/2, float32(row)-float32(rows-1)/2
		return Vec3{x * s.Spacing, s.Heights[row*s.Columns+column], z * s.Spacing}
	}
	for row := range rows - 1 {
		for column := range s.Columns - 1 {
			visit(point(column, row), point(column, row+1), point(column+1, row))
			visit(point(column+1, row), point(column, row+1), point(column+1, row+1))
		}
	}
}
