package view

import (
	"fmt"
	"slices"
	"testing"

	"tumbler/game"
	"tumbler/gfx"
)

const orbited = "player = {}\ncamera = { kind = \"orbit\" }\nbody = [" + floor + "]\n"

func TestTheHeroHidesTheFlare(t *testing.T) {
	s := newStage(t, orbited+"sky = { sun = [0, 12] }")
	// The camera looks past the hero's right, so turning that way by atan 0.14 puts him before the sun.
	for yaw, want := range map[float64]float32{-8: 0, 8: 1} {
		if got := s.play(30, game.Input{Aim: game.AimAt(yaw, 18)}).Effects.Flare; got != want {
			t.Errorf("at a yaw of %v the flare is %v", yaw, got)
		}
	}
}

func TestAnInfoPointChangesThePictureWithDistance(t *testing.T) {
	for distance, nearness := range map[float32]float32{7: 0, 4: 0.5, 2: 1} {
		f := newStage(t, orbited+fmt.Sprintf(`sky = { sun = [180, 60], light = "#ff0000" }
prop = [{ look = "plain", size = [1, 1, 1], at = [20, 3, 0] }]
info = [{ at = [%v, 0, 0], radius = 6, text = "Hello.", light = "#0000ff", clearness = 0.6 }]`, distance)).play(1, game.Input{})
		prop := f.Instances[slices.IndexFunc(f.Instances, func(in gfx.Instance) bool { return in.Position[0] == 20 })]
		got := vec3{1 - f.Effects.Flare, f.Sun.Diffuse[2] / (f.Sun.Diffuse[0] + f.Sun.Diffuse[2]), prop.Clearness / 0.6}
		if got.Sub(vec3{nearness, nearness, nearness}).Len() > 0.01 {
			t.Errorf("from %v m the flare, the light and the scenery have changed by %v, and not %v", distance, got, nearness)
		}
	}
}

func TestARingLiesUnderAHeroInTheAir(t *testing.T) {
	s := newStage(t, orbited)
	marks := func(f *gfx.Frame) int {
		feet := s.state.Players[0].Position
		return len(slices.DeleteFunc(f.Instances, func(in gfx.Instance) bool {
			return !in.Mesh.Material.Shadowless || in.Position.Sub(vec3{feet[0], 0, feet[2]}).Len() > 0.05
		}))
	}
	if standing, jumping := marks(s.play(5, game.Input{})), marks(s.play(25, game.Input{Forward: game.FullTilt, Buttons: game.Jump})); standing != 1 || jumping != 2 {
		t.Errorf("he has %d marks under him as he stands, and %d as he jumps", standing, jumping)
	}
}

func TestTheOrbitKeepsItsDistanceInAFall(t *testing.T) {
	const slab = `{ shape = "box", size = [4, 0.5, 4], at = [0, -0.25, %v] },`
	for name, bodies := range map[string]string{
		"off a slab":   fmt.Sprintf(slab, 0),
		"off a cliff":  `{ shape = "box", size = [9, 60, 12], at = [0, -30, 4] }`,
		"under a slab": fmt.Sprintf(slab+slab, 0, -8.5),
	} {
		s := newStage(t, "player = {}\ncamera = { kind = 'orbit', distance = 5.6 }\nbody = ["+bodies+"]")
		var camera gfx.Camera
		nearest := float32(99)
		for s.state.Time < 150 {
			camera = s.play(1, game.Input{Forward: game.FullTilt, Buttons: game.Sprint, Aim: game.AimAt(0, -10)}).Camera
			nearest = min(nearest, camera.Eye.Sub(s.head(1)).Len())
		}
		if _, pitch := game.Bearing(camera.Direction); nearest < 4 || pitch > -60 {
			t.Errorf("%s, it comes within %v m, and ends at a pitch of %v", name, nearest, pitch)
		}
	}
}
