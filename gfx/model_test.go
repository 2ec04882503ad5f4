package gfx_test

import (
	"slices"
	"testing"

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
