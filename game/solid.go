package game

import (
	"tumbler/physics"
)

// solid is a shape as physics takes it and as the eye needs it.
type solid struct {
	def    physics.ShapeDef // nil for a compound
	pieces []piece
	size   Vec3 // twice as far as it reaches from its origin
}

type piece struct {
	*solid
	pose physics.Pose
	mass float32
}

func box(size Vec3) *solid { return &solid{def: physics.Box{Size: size}, size: size} }

func sphere(radius float32) *solid {
	return &solid{def: physics.Sphere{Radius: radius}, size: Vec3{1, 1, 1}.Mul(2 * radius)}
}

func cylinder(radius, height float32) *solid {
	return &solid{def: physics.Cylinder{Radius: radius, Height: height}, size: Vec3{2 * radius, height, 2 * radius}}
}

func capsule(radius, height float32) *solid {
	return &solid{def: physics.Capsule{Radius: radius, Height: height}, size: Vec3{2 * radius, height, 2 * radius}}
}

// hulls are the pieces of a compound, each given by its points in the compound's frame.
func hulls(each [][]Vec3) (pieces []piece) {
	for _, points := range each {
		pieces = append(pieces, piece{solid: &solid{def: physics.Hull{Points: points}}, pose: origin})
	}
	return pieces
}

// extentOf is the size of the box about the origin that holds some points.
func extentOf(points []Vec3) (size Vec3) {
	for _, point := range points {
		for i, v := range point {
			size[i] = max(size[i], 2*abs(v))
		}
	}
	return size
}

// Outline is the shape of an entity that no model of the kit has.
type Outline []OutlinePiece

// OutlinePiece is one shape of an outline.
type OutlinePiece struct {
	Shape physics.ShapeDef
	Pose  physics.Pose
}

func (s *solid) outline() Outline {
	if s.def != nil {
		return Outline{{s.def, origin}}
	}
	outline := make(Outline, len(s.pieces))
	for i, part := range s.pieces {
		outline[i] = OutlinePiece{part.def, part.pose}
	}
	return outline
}

// shapes makes the shapes of one world, sharing those that are alike.
type shapes struct {
	world  *physics.World
	plain  map[physics.ShapeDef]physics.Shape
	others map[*solid]physics.Shape
}

// primitive takes a box, a sphere, a cylinder or a capsule.
func (m shapes) primitive(def physics.ShapeDef) (_ physics.Shape, err error) {
	if m.plain[def] == 0 {
		m.plain[def], err = m.world.CreateShape(def)
	}
	return m.plain[def], err
}

func (m shapes) make(s *solid) (shape physics.Shape, err error) {
	shape = m.others[s]
	if shape != 0 {
		return shape, nil
	}
	switch s.def.(type) {
	case physics.Box, physics.Sphere, physics.Cylinder, physics.Capsule:
		return m.primitive(s.def)
	case nil:
		children := make([]physics.Child, len(s.pieces))
		for i, part := range s.pieces {
			children[i] = physics.Child{Pose: part.pose, Mass: part.mass}
			if children[i].Shape, err = m.make(part.solid); err != nil {
				return 0, err
			}
		}
		m.others[s], err = m.world.CreateShape(physics.Compound{Children: children})
	default:
		m.others[s], err = m.world.CreateShape(s.def)
	}
	return m.others[s], err
}
