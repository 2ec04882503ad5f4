package kit_test

import (
	"slices"
	"testing"

	"tumbler/assets/kit"
	"tumbler/assets/mesh"
)

func levels(m *mesh.Mesh) (all []*mesh.Mesh) {
	for ; m != nil; m = m.Coarse {
		all = append(all, m)
	}
	return all
}

// Hundreds of these are scattered, and a CPU may have to draw them.
func TestWhatIsScatteredKeepsToItsBudget(t *testing.T) {
	for model, c := range map[string]struct {
		size      mesh.Vec3
		triangles []int // the most, at each level of detail
	}{
		"broadleaf":   {mesh.Vec3{7, 8, 7}, []int{2500, 560, 160, 45}},
		"birch":       {mesh.Vec3{4.5, 9, 4.5}, []int{2500, 560, 160, 45}},
		"fir":         {mesh.Vec3{4, 10, 4}, []int{1300, 400, 150, 40}},
		"thicket":     {mesh.Vec3{2.4, 1.3, 2.4}, []int{1700, 350, 20}},
		"boulder":     {mesh.Vec3{2, 1.5, 2}, []int{300, 70}},
		"wildflowers": {mesh.Vec3{2, 0.6, 2}, []int{1500, 500, 60}},
	} {
		all := levels(kit.Build(kit.Order{Model: model, Size: c.size}))
		if len(all) != len(c.triangles) {
			t.Fatalf("a %s has %d levels of detail", model, len(all))
		}
		for i, m := range all {
			if count := len(m.Indices) / 3; count == 0 || count > c.triangles[i] {
				t.Errorf("level %d of a %s has %d triangles", i, model, count)
			}
			if i+2 < len(all) && m.Coarseness >= m.Coarse.Coarseness {
				t.Errorf("level %d of a %s would never be drawn", i+1, model)
			}
		}
	}
}

func TestABoulderIsCloseToItsEllipsoid(t *testing.T) {
	for i := range 40 {
		size := mesh.Vec3{1 + 0.1*float32(i), 1.5, 2}
		for _, m := range levels(kit.Build(kit.Order{Model: "boulder", Size: size})) {
			var points []mesh.Vec3 // the corners, and the middle of each facet
			for face := range slices.Chunk(m.Indices, 3) {
				a, b, c := m.Vertices[face[0]].Position, m.Vertices[face[1]].Position, m.Vertices[face[2]].Position
				points = append(points, a, b, c, a.Add(b).Add(c).Mul(1.0/3))
			}
			for _, at := range points {
				if out := 2 * (mesh.Vec3{at[0] / size[0], at[1] / size[1], at[2] / size[2]}).Len(); out < 0.92 || out > 1.08 {
					t.Fatalf("a boulder of %v has a point at %v of its radius", size, out)
				}
			}
		}
	}
}

func BenchmarkTwoHundredTrees(b *testing.B) {
	for b.Loop() {
		for i := range 200 {
			kit.Build(kit.Order{Model: "broadleaf", Size: mesh.Vec3{7, 7 + 0.01*float32(i), 7}})
		}
	}
}
