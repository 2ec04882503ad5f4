package mesh_test

import (
	"math"
	"slices"
	"testing"

	"tumbler/assets/mesh"
)

// A closed surface that is wound outwards encloses its volume, wherever it stands.
func TestSolidsAreClosedAndFaceOutwards(t *testing.T) {
	lattice := make([]mesh.Vec3, 27) // most of its points lie in faces and edges
	for i := range lattice {
		lattice[i] = mesh.Vec3{float32(i % 3), float32(i / 3 % 3), float32(i / 9)}
	}
	for name, c := range map[string]struct {
		draw   func(mesh.Pen)
		volume float64
	}{
		"box":      {func(p mesh.Pen) { p.Box(1, 2, 3) }, 6},
		"cylinder": {func(p mesh.Pen) { p.Cylinder(1, 2) }, 2 * math.Pi},
		"capsule":  {func(p mesh.Pen) { p.Capsule(1, 3) }, math.Pi * 7 / 3},
		"ring":     {func(p mesh.Pen) { p.Ring(1, 2, 1) }, 3 * math.Pi},
		"prism":    {func(p mesh.Pen) { p.Prism(2, mesh.Vec2{}, mesh.Vec2{3, 0}, mesh.Vec2{0, 2}) }, 6},
		"hull":     {func(p mesh.Pen) { p.Hull(lattice) }, 8},
	} {
		var m mesh.Mesh
		c.draw(m.Pen().At(3, -2, 5).Yaw(30).Pitch(50))
		var volume float64
		for i := 0; i < len(m.Indices); i += 3 {
			corner := func(k int) mesh.Vec3 { return m.Vertices[m.Indices[i+k]].Position }
			volume += float64(corner(0).Dot(corner(1).Cross(corner(2)))) / 6
		}
		if math.Abs(volume/c.volume-1) > 0.015 {
			t.Errorf("the %s encloses %v, not %v", name, volume, c.volume)
		}
	}
}

func TestABowlLacksOnlyItsTop(t *testing.T) {
	var m mesh.Mesh
	m.Pen().Bowl([]mesh.Vec3{{1, 1, 0}, {0, 1, 1}, {-1, 1, 0}, {0, 1, -1}, {}})
	if len(m.Indices) != 4*3 || slices.ContainsFunc(m.Vertices, func(v mesh.Vertex) bool { return v.Normal[1] >= 0 }) {
		t.Errorf("an upturned pyramid has %d triangles, of %v", len(m.Indices)/3, m.Vertices)
	}
}
