package view

import (
	"slices"

	"tumbler/assets/mesh"
	"tumbler/assets/swatch"
	"tumbler/game/land"
)

// meshes are the very triangles that are collided with, in squares that can be culled. Past the
// grid they go on, ever larger, to the horizon.
func (t *turf) meshes() (meshes []*mesh.Mesh) {
	const cells, horizon, growth = 14, 450, 1.45 // along a square's side; metres
	var lines []float32
	for i := range t.Field.Columns {
		lines = append(lines, t.Line(i))
	}
	for step, edge := t.Spacing, -lines[0]; -lines[0] < edge+horizon; {
		step *= growth
		lines = slices.Concat([]float32{lines[0] - step}, lines, []float32{step - lines[0]})
	}
	for row := 0; row < len(lines)-1; row += cells {
		for column := 0; column < len(lines)-1; column += cells {
			grassy, rocky := t.square(lines[column:min(column+cells+1, len(lines))], lines[row:min(row+cells+1, len(lines))])
			meshes = append(meshes, grassy, rocky)
		}
	}
	return slices.DeleteFunc(meshes, func(m *mesh.Mesh) bool { return len(m.Indices) == 0 })
}

// square is smooth where it is gentle enough for grass, and faceted where it is rock.
func (t *turf) square(xs, zs []float32) (grassy, rocky *mesh.Mesh) {
	const turfTile, rockTile = 3.5, 4 // metres
	grassy = &mesh.Mesh{Material: mesh.Material{Texture: swatch.Named("turf"), Flat: true, Grassy: true}}
	rocky = &mesh.Mesh{Material: mesh.Material{Texture: swatch.Named("rock"), Flat: true}}
	grassy.Material.Shadowless = max(xs[0], -xs[len(xs)-1], zs[0], -zs[len(zs)-1]) > t.Radius+land.Margin
	for _, z := range zs {
		for _, x := range xs {
			here, beyond := t.at(x, z), max(x, -x, z, -z)-t.Radius-land.Margin
			normal := t.Normal(x, z, t.Spacing+max(beyond, 0)/4)
			normal[1] = max(normal[1], 0.9) // beside a crag, the grass should not be lit as if it were one
			grassy.Vertices = append(grassy.Vertices, mesh.Vertex{
				Position: vec3{x, t.Height(x, z), z}, Normal: normal.Normalize(), UV: mesh.Vec2{x, z}.Mul(1 / turfTile),
				Colour: here.ground, Openness: uint8(255 * here.openness), Sway: min(here.lush, 1),
			})
		}
	}
	triangle := func(a, b, c int) {
		p, q, r := grassy.Vertices[a].Position, grassy.Vertices[b].Position, grassy.Vertices[c].Position
		if q.Sub(p).Cross(r.Sub(p)).Normalize()[1] >= steepestTurf {
			grassy.Indices = append(grassy.Indices, uint32(a), uint32(b), uint32(c))
			return
		}
		rocky.Pen().With(mesh.Finish{Colour: meshColour(t.keys.Rock)}).Shaded(1+0.14*land.Noise(q[0]*0.7+p[2], r[2]*0.7, t.Seed)).Triangle(p, q, r)
	}
	for row := range len(zs) - 1 {
		for column := range len(xs) - 1 { // split as the physics does it
			corner := row*len(xs) + column
			triangle(corner, corner+len(xs), corner+1)
			triangle(corner+1, corner+len(xs), corner+len(xs)+1)
		}
	}
	for i := range rocky.Vertices {
		t.weather(&rocky.Vertices[i])
	}
	rocky.Project(vec3{rockTile, rockTile, rockTile})
	return grassy, rocky
}

// weather darkens rock towards its foot, and lets moss creep over it.
func (t *turf) weather(v *mesh.Vertex) {
	x, y, z := v.Position.Elem()
	above := y - t.Height(x+v.Normal[0]*2*t.Spacing, z+v.Normal[2]*2*t.Spacing)
	moss := land.Ease(land.Noise(x/6, z/6, t.Seed)+1.6*v.Normal[1], 0.3, 1.5)
	v.Colour = v.Colour.Mixed(meshColour(t.keys.Grass.Colour), 0.75*moss).Scaled(0.7 + 0.3*land.Ease(above, 0, t.Rim))
}
