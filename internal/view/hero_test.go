package view

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
	"tumbler/game"
	"tumbler/physics"
)

// skin is where the hero's vertices are in the world.
func (s *stage) skin() (points []vec3) {
	for _, in := range s.frame.Instances[:heroMeshes] {
		for _, point := range in.Mesh.Skinned(nil, in.Bones) {
			points = append(points, in.Position.Add(in.Rotation.Rotate(point)))
		}
	}
	return points
}

func TestTheHerosFeetDoNotSlideAtAnySpeedOrHeading(t *testing.T) {
	for name, in := range map[string]game.Input{
		"walking": {Forward: game.FullTilt}, "running": {Forward: game.FullTilt, Buttons: game.Sprint}, "tiptoeing": {Forward: 50},
		"creeping": {Forward: game.FullTilt, Buttons: game.Crouch}, "sideways": {Right: 100}, "backwards": {Forward: -game.FullTilt},
	} {
		s := newStage(t, "player = {}\ncamera.kind = 'orbit'\nbody = ["+floor+"]")
		s.play(40, in)
		var slides []float32
		for before := s.skin(); len(slides) < 200 && s.state.Time < 400; before = s.skin() {
			s.play(1, in)
			for i, point := range s.skin() {
				if max(point[1], before[i][1]) < 0.004 {
					slides = append(slides, physics.Flat(point.Sub(before[i])).Len()*game.TicksPerSecond)
				}
			}
		}
		if slices.Sort(slides); len(slides) < 200 || slides[len(slides)*9/10] > 0.1 {
			t.Errorf("%s, %d points touch the ground, and some slide at %v m/s", name, len(slides), slides[len(slides)*9/10])
		}
	}
}

func TestTheHeroActsAsThePlayerDoes(t *testing.T) {
	s := newStage(t, `player = {}
		camera.kind = "orbit"
		exit = [{ at = [0, 0, 9] }]
		body = [`+floor+`,
		  { shape = "box", size = [0.5, 0.5, 0.5], at = [0.3, 0.25, -1.2], mass = 5 },
		  { shape = "box", size = [1, 1, 1], at = [0, 0.5, -4], mass = 110 }]`)
	for _, step := range []struct {
		ticks int
		in    game.Input
		clip  string
	}{
		{5, game.Input{}, "idle"},
		{10, game.Input{Buttons: game.Jump}, "jump"},
		{35, game.Input{}, "fall"},
		{20, game.Input{}, "land"},
		{40, game.Input{}, "idle"},
		{5, game.Input{Buttons: game.Crouch}, "crouch"},
		{30, game.Input{Buttons: game.Use}, "carry-idle"}, // taken with no aiming
		{20, game.Input{Aim: game.AimAt(90, -20)}, "carry-idle"},
		{30, game.Input{Aim: game.AimAt(90, -20), Buttons: game.Use}, "idle"},
		{90, game.Input{Forward: game.FullTilt}, "push"},
		{40, game.Input{Forward: -game.FullTilt, Buttons: game.Sprint}, "run"},
		{200, game.Input{Forward: -game.FullTilt}, "cheer"},
	} {
		if s.play(step.ticks, step.in); s.heroes[0].actor.Clip().Name != step.clip {
			t.Fatalf("at tick %d it plays %s, not %s", s.state.Time, s.heroes[0].actor.Clip().Name, step.clip)
		}
	}
}

// A menu stops the picture 170 ticks after a win, or at any time after that if there is an outro.
func TestTheHeroFacesTheCameraWheneverAMenuMayStopTheCheer(t *testing.T) {
	s := newStage(t, "player = {}\nexit = [{ at = [0, 0, 0] }]\nbody = ["+floor+"]")
	hero := &s.heroes[0]
	root := hero.Model.NodeNamed("root")
	atRest := mesh.NewActor(hero.Model).Node(root).Rotation()
	for s.play(170, game.Input{}); s.state.Time < 450; s.play(5, game.Input{}) {
		facing := hero.rotation(1).Mul(hero.actor.Node(root).Rotation()).Mul(atRest.Inverse())
		if toCamera := physics.Unit(physics.Flat(s.frame.Camera.Eye.Sub(s.own().Position))); facing.Rotate(vec3{0, 0, -1}).Dot(toCamera) < 0.9 {
			t.Fatalf("at tick %d it is turned by %v, and the camera is towards %v", s.state.Time, facing, toCamera)
		}
	}
}

func TestTheOrbitNeverEntersAWallOrLosesThePlayer(t *testing.T) {
	s := newStage(t, `player = {}
		camera = { kind = "orbit", distance = 5 }
		body = [`+floor+`,
		  { shape = "box", size = [1, 4, 10], at = [3.5, 2, 0] }, { shape = "box", size = [1, 4, 10], at = [-3.5, 2, 0] },
		  { shape = "box", size = [10, 4, 1], at = [0, 2, 3.5] }, { shape = "box", size = [10, 4, 1], at = [0, 2, -3.5] },
		  { shape = "box", size = [10, 1, 10], at = [0, 4.5, 0] }, { shape = "box", size = [0.6, 4, 0.6], at = [1.5, 2, 1.5] }]`)
	dice := rand.New(rand.NewPCG(1, 2))
	var yaw, pitch float64
	squeezed := 0
	for range 60 {
		in := game.Input{Forward: int8(dice.IntN(255) - 127), Right: int8(dice.IntN(255) - 127), Buttons: game.Buttons(dice.IntN(8))}
		turn, tilt := dice.Float64()*8-4, dice.Float64()*3-1.5
		for range 30 {
			yaw, pitch = yaw+turn, min(max(pitch+tilt, -80), 80)
			in.Aim = game.AimAt(yaw, pitch)
			c := s.play(1, in).Camera
			const lens = 0.15
			x, y, z := c.Eye.Elem()
			if max(x, -x, z, -z) > 3-lens || y < lens || y > 4-lens || max(mgl32.Abs(x-1.5), mgl32.Abs(z-1.5)) < 0.3+lens/2 {
				t.Fatalf("at tick %d the camera is at %v", s.state.Time, c.Eye)
			}
			// It either shows the player, or is so close that it sees what the player does.
			toHead := s.state.Players[0].Eye.Sub(c.Eye)
			if s.frame.Instances[0].Unseen {
				squeezed++
			} else if toHead.Normalize().Dot(c.Direction) < 0.85 { // about half its field of view
				t.Fatalf("at tick %d the camera looks along %v, and the player is %v from it", s.state.Time, c.Direction, toHead)
			}
			if _, down := game.Bearing(c.Direction); down < min(pitch, -42)-12 {
				t.Fatalf("at tick %d it looks down at %v degrees, and the player at %v", s.state.Time, down, pitch)
			}
		}
	}
	if squeezed*3 > s.state.Time {
		t.Errorf("for %d ticks of %d the camera is too close to show the player", squeezed, s.state.Time)
	}
}

func TestTheWheelBringsTheOrbitCloser(t *testing.T) {
	s := newStage(t, "player = {}\ncamera = { kind = 'orbit', distance = 6 }\nbody = ["+floor+"]")
	wide := s.play(1, game.Input{}).Camera
	s.Zoom = 2
	if near := s.play(1, game.Input{}).Camera; mgl32.Abs(wide.Eye[2]-6) > 0.01 || mgl32.Abs(near.Eye[2]-3) > 0.01 || near.FieldOfView != wide.FieldOfView {
		t.Errorf("the camera goes from %+v to %+v", wide, near)
	}
}
