package gfx_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/gfx"
)

// pool looks down from 1 m onto red-less water, over a floor that shines white. There is no other light.
func pool(depth float32, things ...gfx.Instance) *gfx.Frame {
	f := yard(black)
	f.Sun.Ambient, f.Sun.Diffuse, f.Sky = vec3{}, vec3{}, gfx.Sky{Bare: true}
	f.Instances = append([]gfx.Instance{glowing(vec3{90, 1, 90}, vec3{0, -depth - 0.5, 0}, all(1))}, things...)
	f.Waters = []gfx.Water{{Rotation: mgl32.QuatIdent(), Size: vec3{60, depth, 60}, Colour: vec3{0, 0.5, 0.5}}}
	return f
}

func TestWaterTintsByDepthAndNeverHidesItsFloor(t *testing.T) {
	s := newStudio(t)
	for _, s.Options.Reflections = range []bool{false, true} {
		lastRed := 255
		for _, depth := range []float32{0.3, 2, 30} {
			shown := s.draw(pool(depth))
			red, green, _ := shown.rgb(middle, middle)
			if red >= lastRed || red >= green || shown.radiance(middle, middle) < 0.4 {
				t.Errorf("with reflections %v, %v m of water leaves red at %d and green at %d", s.Options.Reflections, depth, red, green)
			}
			lastRed = red
		}
	}
}

func TestWaterKeepsWithinItsTurnedBanksAndUnderWhatFloats(t *testing.T) {
	s := newStudio(t)
	f := pool(0.2, glowing(all(0.1), vec3{}, all(1)))
	// A strip along the picture's diagonal, from the bottom left.
	f.Waters[0].Size, f.Waters[0].Rotation = vec3{9, 0.2, 0.6}, mgl32.QuatRotate(mgl32.DegToRad(45), vec3{0, 1, 0})
	shown := s.draw(f)
	tinted := func(x, y int) bool {
		red, green, _ := shown.rgb(x, y)
		return red < green-3
	}
	if along, beside, afloat := tinted(middle+60, middle-60), tinted(middle+60, middle+60), tinted(middle, middle); !along || beside || afloat {
		t.Errorf("it tints along itself %v, beside itself %v, and what floats %v", along, beside, afloat)
	}
}

func TestWaterTakesShadowsAndRings(t *testing.T) {
	s := newStudio(t)
	f := yard(black)
	f.Instances[0].Position[1] -= 3
	f.Waters = pool(3).Waters
	still := s.draw(f)
	if lit, shaded := still.radiance(middle-50, middle), still.radiance(middle+50, middle); lit < 3*shaded {
		t.Errorf("it gives %.2f in the sun, and %.2f in shadow", lit, shaded)
	}
	f.Waters[0].Rings = []gfx.Ring{{X: -0.5, Radius: 0.4, Strength: 1}}
	if ringed := s.draw(f); ringed.differing(still, 20) < 500 || ringed.green(middle-50, middle) != still.green(middle-50, middle) {
		t.Errorf("a ring changes %d pixels, or its own middle", ringed.differing(still, 20))
	}
}

func TestWaterMirrorsTheSceneOnlyWithReflections(t *testing.T) {
	s := newStudio(t)
	// From 1 m up, a wall 5 m away has the image of its height of 1 m a fifth of the picture below the middle.
	f := pool(2, glowing(vec3{9, 3, 0.1}, vec3{0, 1.5, -5}, all(4)))
	f.Camera, f.Instances = gfx.Camera{Eye: vec3{0, 1, 0}, Direction: vec3{0, 0, -1}, FieldOfView: 90}, f.Instances[1:]
	for _, s.Options.Reflections = range []bool{false, true} {
		if image := s.draw(f).radiance(middle, middle+side/5); image > 0.2 != s.Options.Reflections {
			t.Errorf("with reflections %v the wall's image gives %.2f", s.Options.Reflections, image)
		}
	}
}

func TestFromUnderWaterFarThingsAreMoreTinted(t *testing.T) {
	s := newStudio(t)
	s.Options = gfx.Low.Options()
	red := func(away float32) int {
		f := stage(glowing(vec3{40, 40, 0.1}, vec3{0, 0, -away}, all(1)))
		f.Waters = pool(20).Waters
		f.Waters[0].Surface[1] = 10
		red, _, _ := s.draw(f).rgb(middle, middle)
		return red
	}
	if near, far := red(1), red(8); far > near-30 {
		t.Errorf("a white wall's red is %d from 1 m, and %d from 8 m", near, far)
	}
}
