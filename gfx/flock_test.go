package gfx_test

import (
	"testing"

	"tumbler/assets/mesh"
	"tumbler/gfx"
	"tumbler/gfx/sight"
)

func TestAFlierIsDrawnAsAnInstanceThatFacesItsWay(t *testing.T) {
	s := newStudio(t)
	shaft := glowing(vec3{0.1, 0.1, 2}, vec3{}, all(1)).Mesh
	f := stage()
	// Half a second ago it was 4 m straight ahead, where a metre is 25 pixels.
	f.Flocks = []gfx.Flock{{Mesh: shaft, Fliers: []sight.Flier{{Position: vec3{3, 0, -4}, Velocity: vec3{6, 0, 0}}}, SecondsAgo: 0.5}}
	p := s.draw(f)
	for x, shown := range map[int]bool{-28: false, -22: true, 0: true, 22: true, 28: false} {
		if lit := p.green(middle+x, middle) > 100; lit != shown || p.green(middle+x, middle+5) > 10 {
			t.Errorf("%d pixels along, it shows: %v", x, lit)
		}
	}
}

func TestAFlockCastsShadowsFromOutOfSight(t *testing.T) {
	s := newStudio(t)
	f := yard(grey)
	f.Instances = f.Instances[:1]
	open := s.draw(f).radiance(middle, middle)
	f.Flocks = []gfx.Flock{{Mesh: ball(0.4, vec3{}, grey).Mesh, Fliers: []sight.Flier{{Position: vec3{5, 5, 0}}}}}
	p := s.draw(f)
	if shaded := p.radiance(middle, middle); shaded > open/3 || !near(p.radiance(5, 5), open, 0.1) || s.Stats.Flocks != (gfx.Tally{Culled: 1}) {
		t.Errorf("the floor goes from %v to %v under it, and the tally is %+v", open, shaded, s.Stats.Flocks)
	}
}

func TestAFlockIsSimplerFarOffAndWhereItCrowds(t *testing.T) {
	s := newStudio(t)
	s.Options.Shadows, s.Options.Coarseness = gfx.NoShadows, 4 // pixels, so 0.04 m for each metre
	fine, coarse := ball(0.1, vec3{}, grey).Mesh, &mesh.Mesh{}
	coarse.Pen().Triangle(vec3{}, vec3{0.1, 0, 0}, vec3{0, 0.1, 0})
	fine.Coarse, fine.Coarseness = coarse, 0.4
	triangles := func(count int, metres float32) int {
		fliers := make([]sight.Flier, count)
		for i := range fliers {
			fliers[i].Position[2] = -metres
		}
		f := stage()
		f.Flocks = []gfx.Flock{{Mesh: fine, Fliers: fliers}}
		s.draw(f)
		return s.Stats.Triangles
	}
	if nearer, far := triangles(3, 9), triangles(3, 11); nearer != len(fine.Indices) || far != 3 {
		t.Errorf("three have %d triangles at 9 m, and %d at 11 m", nearer, far)
	}
	if crowd := triangles(5000, 9); crowd > 5000+20_000 || s.Stats.Flocks.Drawn != 5000 {
		t.Errorf("a crowd has %d triangles, and %d of it are drawn", crowd, s.Stats.Flocks.Drawn)
	}
}
