package gfx_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/gfx"
)

// pasture is level grass 0.5 m deep over nothing, under a black sky, so any light is a blade's.
func pasture(eye, direction vec3) *gfx.Frame {
	const columns = 41
	f := stage()
	f.Camera.Eye, f.Camera.Direction = eye, direction.Normalize()
	f.Sun = gfx.Sun{Direction: vec3{0, 1, 0.1}.Normalize(), Ambient: all(2)}
	f.Lawn = &gfx.Lawn{
		Columns: columns, Spacing: 4, Tips: all(0.5),
		Shape: slices.Repeat([]mgl32.Vec4{{0, 0, 0, 0.5}}, columns*columns), Paint: slices.Repeat([]mgl32.Vec4{{0.1, 0.3, 0.1, 1}}, columns*columns),
	}
	return f
}

func grassStudio(t *testing.T) *studio {
	s := newStudio(t)
	s.Options.Shadows, s.Options.Grass = gfx.NoShadows, gfx.Grass{Density: 80, Full: 4.5, Reach: 26, Segments: 2}
	return s
}

func TestGrassPartsRoundATread(t *testing.T) {
	// The eye is among the tips, and near blades stand high above the horizon.
	s, f := grassStudio(t), pasture(vec3{0, 0.4, 0}, vec3{0, 0, -1})
	standing := func() (pixels int) {
		p := s.draw(f)
		for i := range side * (middle - 15) {
			pixels += min(p.green(i%side, i/side)/20, 1)
		}
		return pixels
	}
	before := standing()
	f.Treads = []gfx.Tread{{Centre: vec3{0, 0, -0.5}, Radius: 1.5}}
	near := standing()
	f.Treads[0].Centre[1] = 4
	if overhead := standing(); before < 500 || near > before/10 || overhead != before {
		t.Errorf("blades hid %d pixels of sky; %d in a tread, and %d far under one", before, near, overhead)
	}
}

// A step that changes what a patch draws must change the picture no more than any other step.
func TestGrassThinsWithoutPopping(t *testing.T) {
	s := grassStudio(t)
	var changed, blades []int
	var last picture
	for step := range 60 {
		// The view narrows as it rises, so that the roots stay where they are in it.
		height := 7.4 + 0.01*float32(step)
		f := pasture(vec3{1, height, 1}, vec3{0, -1, -0.001})
		f.Camera.FieldOfView = 150 / height
		now := s.draw(f)
		if step > 0 {
			changed, blades = append(changed, now.differing(last, 40)), append(blades, s.Stats.Triangles)
		}
		last = now
	}
	if slices.Max(blades) < 2*slices.Min(blades) || slices.Max(changed) > 2*slices.Min(changed)+20 {
		t.Errorf("steps with %v triangles changed %v pixels", slices.Compact(blades), changed)
	}
}

func TestHighDrawsTwoHundredThousandBlades(t *testing.T) {
	s, f := grassStudio(t), pasture(vec3{0, 1.65, 0}, vec3{0.3, -0.1, -1})
	s.Options.Grass = gfx.High.Options().Grass
	if s.draw(f); s.Stats.Blades < 200_000 || s.Stats.Draws > 50 {
		t.Errorf("it draws %d in %d calls", s.Stats.Blades, s.Stats.Draws)
	}
}

func TestTheGPUFeelsTheSameGustsAsGo(t *testing.T) {
	const sway = 2.5
	s := newStudio(t)
	s.Options.Shadows = gfx.NoShadows
	// A thin post stands where the flutter along the wind is nothing, and is seen from across the wind.
	post := glowing(vec3{0.1, 0.1, 0.001}, vec3{30, 0, -30}, all(9))
	for i := range post.Mesh.Vertices {
		post.Mesh.Vertices[i].Sway = sway
	}
	f := stage(post)
	f.Camera.Eye, f.Camera.FieldOfView, f.Wind.Mean = vec3{31, 0, 70}, 2*mgl32.RadToDeg(0.02), vec3{9, 0, 0}
	var least, most float32 = 9, 0
	for ; f.Wind.Drift < 60; f.Wind.Drift += 1.5 {
		p, gusts := s.draw(f), f.Wind.Gusts()
		share := gusts.Share(30, -30)
		want := middle + int((sway*0.9*share/(share+1.2)-1)*50) // a metre is 50 pixels
		if max(p.green(want-1, middle), p.green(want+1, middle)) < 200 {
			t.Errorf("after %v m of drift it is not at pixel %d", f.Wind.Drift, want)
		}
		least, most = min(least, share), max(most, share)
	}
	if most < 3*least {
		t.Errorf("no gust came by: it blew from %v to %v", least, most)
	}
}
