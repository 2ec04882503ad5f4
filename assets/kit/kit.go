// Package kit builds the game's models to measure: a wall of any size gets its own courses of
// stone, and a crate its own stamped mass.
//
// A model is centred on its origin and fills its size, with its front along Z. The pieces of
// machines say where they differ.
package kit

import (
	"maps"
	"slices"

	"tumbler/assets/mesh"
	"tumbler/assets/swatch"
)

type (
	vec2 = mesh.Vec2
	vec3 = mesh.Vec3
	pen  = mesh.Pen
)

// Order says what to build. Equal orders give equal meshes.
type Order struct {
	Model  string
	Size   vec3
	Text   string // a number to stamp, or the name of a glyph
	Tint   mesh.Colour
	Tinted bool // else the model has its own colour
}

// Models lists what can be built.
func Models() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(builders())), maps.Keys(growers()))
	slices.Sort(names)
	return names
}

// Build makes a mesh. An unknown model gives a plain box.
func Build(order Order) *mesh.Mesh {
	if grow, known := growers()[order.Model]; known {
		return grow(order.job())
	}
	build, known := builders()[order.Model]
	if !known {
		build = job.plain
	}
	m := &mesh.Mesh{Coarse: new(mesh.Mesh), Coarseness: mesh.Bevel}
	build(order.job(), m.Pen())
	build(order.job(), m.Coarse.Pen().Coarsely())
	return m
}

// graded draws a mesh for each level of detail, from the finest. Each gives by how many metres the next is wrong.
func graded[Detail any](texture string, details []Detail, draw func(*mesh.Mesh, Detail) (coarseness float32)) *mesh.Mesh {
	levels := make([]mesh.Mesh, len(details))
	for i, detail := range details {
		if levels[i].Coarseness = draw(&levels[i], detail); i > 0 {
			levels[i-1].Coarse = &levels[i]
		}
	}
	levels[0].Material.Texture = swatch.Named(texture)
	return &levels[0]
}

// Finish is that of a shape that the kit has no model for.
func (o Order) Finish() mesh.Finish { return paint(o.colour(clay)) }

func (j job) plain(p pen) { p.With(j.Finish()).Box(j.x, j.y, j.z) }

func (j job) globe(p pen) { p.With(enamel(j.colour(cream))).Capsule(j.x/2, 0) }
