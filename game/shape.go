package game

import (
	"slices"

	"tumbler/game/source"
	"tumbler/physics"
)

// ShapeKeys are the keys that give a body, a trigger or a piece its shape and place.
//
// A shape needs the keys in its row, and takes none from the other rows but `model`.
//
// | `shape` | Needs |
// | --- | --- |
// | `box` | `size` |
// | `sphere` | `radius` |
// | `cylinder`, `capsule` | `radius`, `height` |
// | `hull` | `points`, 4 to 4,096 |
// | `compound` | `pieces` |
// | `mesh` | `points`, `triangles`. Static only |
// | `heights` | `heights`, `spacing`. Static only |
// | `model` | `model`. If static, its very triangles; if it moves, a hull round each of its separate parts, up to 32 |
type ShapeKeys struct {
	// Which it is.
	Shape source.Word `toml:"shape" need:"yes" oneof:"box sphere cylinder capsule hull mesh heights compound model"`
	// A box's full extents.
	Size Vec3 `toml:"size" is:"local" range:"0.001 100000"`
	// Of a sphere, a cylinder or a capsule.
	Radius float32 `toml:"radius" range:"0.001 100000"`
	// In full, along Y.
	Height float32 `toml:"height" range:"0.001 100000"`
	// Relative to `at`.
	Points []Vec3 `toml:"points" is:"local" range:"-100000 100000"`
	// Indices into `points`, from zero.
	Triangles [][3]int32 `toml:"triangles" range:"0 1000000000"`
	// Rows along X, centred on `at`.
	Heights [][]float32 `toml:"heights" range:"-100000 100000"`
	// Between neighbouring heights.
	Spacing float32 `toml:"spacing" range:"0.001 100000"`
	// Its origin.
	At Vec3 `toml:"at" is:"point" range:"-100000 100000"`
	// About the world's X, then Y, then Z.
	Turn Vec3 `toml:"turn" is:"turn" range:"-36000 36000"`
	ModelKeys
}

// PieceKeys is one piece of a compound.
//
// Convex shapes, each placed in the compound's frame.
type PieceKeys struct {
	ShapeKeys
	// With no masses, pieces share the body's by volume.
	Mass float32 `toml:"mass" range:"0.001 1000000"`
}

func shapeKeys(shape source.Word) []string {
	switch shape {
	case "box":
		return []string{"size"}
	case "sphere":
		return []string{"radius"}
	case "cylinder", "capsule":
		return []string{"radius", "height"}
	case "hull":
		return []string{"points"}
	case "mesh":
		return []string{"points", "triangles"}
	case "heights":
		return []string{"heights", "spacing"}
	case "model":
		return []string{"model"}
	default:
		return []string{"pieces"}
	}
}

// solid takes whether the shape must be convex pieces, as that of anything but scenery must.
func (k *ShapeKeys) solid(p *plan, at source.Place, pieces []PieceKeys, convex bool) *solid {
	p.onlyKeys(at, "a "+string(k.Shape), shapeKeys(k.Shape), shapeKeys(k.Shape),
		"size", "radius", "height", "points", "triangles", "heights", "spacing", "pieces")
	switch k.Shape {
	case "box":
		return box(k.Size)
	case "sphere":
		return sphere(k.Radius)
	case "cylinder":
		return cylinder(k.Radius, k.Height)
	case "capsule":
		return capsule(k.Radius, k.Height)
	case "hull":
		return &solid{def: physics.Hull{Points: k.Points}, size: extentOf(k.Points)}
	case "mesh":
		return &solid{def: physics.Mesh{Points: k.Points, Triangles: k.Triangles}, size: extentOf(k.Points)}
	case "heights":
		return k.heightField(p, at)
	case "model":
		return k.modelSolid(p, at, convex)
	default:
		return compound(p, at.Key("pieces"), pieces)
	}
}

func (k *ShapeKeys) heightField(p *plan, at source.Place) *solid {
	field := physics.HeightField{Heights: slices.Concat(k.Heights...), Spacing: k.Spacing}
	for i, row := range k.Heights {
		field.Columns = len(k.Heights[0])
		if len(row) != field.Columns {
			p.failf(at.Key("heights"), "row %d has %d heights, but the first has %d", i+1, len(row), field.Columns)
		}
	}
	return &solid{def: field, size: Vec3{float32(field.Columns), 0, float32(len(k.Heights))}.Mul(k.Spacing)}
}

func compound(p *plan, at source.Place, pieces []PieceKeys) *solid {
	whole := new(solid)
	var corners []Vec3
	for i, keys := range pieces {
		kind := keys.Shape
		if at.Index(i).Has("model") {
			kind = "model"
		}
		if kind == "compound" || kind == "mesh" || kind == "heights" || kind == "model" {
			p.failf(at.Index(i), "a piece must be convex, and a %s is not", kind)
			continue
		}
		part := piece{keys.solid(p, at.Index(i), nil, true), turned(keys.At, keys.Turn), keys.Mass}
		whole.pieces = append(whole.pieces, part)
		half := part.size.Mul(0.5)
		corners = append(corners, part.pose.Apply(half), part.pose.Apply(half.Mul(-1)))
	}
	whole.size = extentOf(corners)
	return whole
}
