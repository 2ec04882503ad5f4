package gfx_test

import (
	"slices"
	"testing"

	"tumbler/assets/mesh"
	"tumbler/gfx"
)

func TestTheCoarsestLevelThatWouldNotShowIsDrawn(t *testing.T) {
	s := newStudio(t)
	s.Options.Shadows, s.Options.Coarseness = gfx.NoShadows, 1 // pixel, which is a hundredth of the distance
	in := box(all(1), vec3{}, white)
	fine, middling, coarse := in.Mesh, *in.Mesh, *in.Mesh
	fine.Indices, middling.Indices = slices.Repeat(fine.Indices, 3), slices.Repeat(fine.Indices, 2)
	fine.Coarse, fine.Coarseness, middling.Coarse, middling.Coarseness = &middling, 0.1, &coarse, 0.4
	for _, c := range []struct {
		distance, scale float32
		triangles       int
	}{{9, 1, 36}, {11, 1, 24}, {39, 1, 24}, {41, 1, 12}, {19, 2, 36}, {41, 2, 24}} {
		in.Position, in.Scale = vec3{0, 0, -c.distance - c.scale/2}, all(c.scale)
		if s.draw(stage(in)); s.Stats.Triangles != c.triangles {
			t.Errorf("%+v: it has %d", c, s.Stats.Triangles)
		}
	}
}

// spray is a leafy card of a width, whose corners are all at one place.
func spray(width float32, at vec3) gfx.Instance {
	in := sheet(width, at, mesh.Material{Leafy: true})
	for i := range in.Mesh.Vertices {
		v := &in.Mesh.Vertices[i]
		v.Position, v.Spread = vec3{}, [2]int16{int16(1000 * v.Position[0]), int16(1000 * v.Position[1])}
	}
	return in
}

func TestASprayFacesTheEyeFromEverySide(t *testing.T) {
	s := newStudio(t)
	empty := s.draw(stage())
	for _, way := range []vec3{{0, 0, -1}, {1, 0, 0}, {0, 0.8, 0.6}} {
		f := stage(spray(2, way.Mul(4)))
		f.Camera.Direction, f.Instances[0].Mesh.Material.Emission = way, all(1)
		if covered := s.draw(f).differing(empty, 20); !near(float64(covered), 50*50, 0.05) {
			t.Errorf("seen along %v, it covers %d pixels", way, covered)
		}
	}
}

func TestACasterStandsInOnlyWhereTheShadowMapIsCoarse(t *testing.T) {
	s := newStudio(t)
	for coarseness, shaded := range map[float32]bool{1e-4: true, 10: false} {
		f := yard(grey)
		slab := &f.Instances[1]
		slab.Mesh.Caster = box(vec3{20, 0.01, 20}, vec3{}, grey).Mesh // which shades the left as well
		slab.Mesh.Caster.Coarseness = coarseness
		if p := s.draw(f); (p.green(side/4, side/2) < 2*p.green(3*side/4, side/2)) != shaded {
			t.Errorf("with a caster that is wrong by %v m, the left is %d and the right %d", coarseness, p.green(side/4, side/2), p.green(3*side/4, side/2))
		}
	}
}

func TestAShelvedMeshIsMadeAgainOnceAndOnlyToBeSeenFromNearBy(t *testing.T) {
	s := newStudio(t)
	s.Options.Shadows, s.Options.Coarseness = gfx.NoShadows, 1
	graded := func(distance float32) gfx.Instance {
		in := ball(1, vec3{0, 0, -distance}, white)
		in.Mesh.Coarse, in.Mesh.Coarseness = box(all(1), vec3{}, white).Mesh, 0.1
		return in
	}
	shelved, remade := graded(0), 0
	shelved.Mesh.Shelve(func() *mesh.Mesh {
		remade++
		return graded(0).Mesh
	})
	distances := []float32{30, 4, 30, 4}
	var pictures [][]uint8
	for _, distance := range distances {
		pictures = append(pictures, slices.Clone(s.draw(stage(graded(distance))).Pix))
	}
	for i, distance := range distances {
		shelved.Position = vec3{0, 0, -distance}
		if same := slices.Equal(s.draw(stage(shelved)).Pix, pictures[i]); !same || remade != min(i, 1) {
			t.Errorf("frame %d looks the same: %v, and it has been made %d times", i, same, remade)
		}
	}
}
