package view

import (
	"slices"
	"testing"

	"tumbler/assets/mesh"
	"tumbler/game"
	"tumbler/gfx/particle"
)

func TestThingsFollowWhatTheyAreOnAndItsBones(t *testing.T) {
	s := newStage(t, `
		body = [{ id = "cart", shape = "box", size = [1, 1, 1], kinematic = true, velocity = [2, 0, 0], spin = [0, 90, 0] }]
		prop = [{ id = "rider", model = "guard", clip = "Walk", scale = 2, on = "cart", at = [0, 0, -3] }]
		light = [{ on = "rider", at = [0, 1, 0] }, { on = "Rider", bone = "hand.r" }]`)
	f := s.play(60, game.Input{})
	// A quarter turn to the left takes what was ahead to -X.
	if got := f.Lamps[0].Position; got.Sub(vec3{-1, 1, 0}).Len() > 0.02 {
		t.Errorf("the lamp over the rider is at %v", got)
	}
	guard := s.figures[1].Model
	actor := mesh.NewActor(guard)
	actor.Play(guard.ClipNamed("walk"), mesh.Loop, 1, 0)
	actor.Advance(f.Seconds)
	x, y, z := actor.Node(guard.NodeNamed("hand.r")).Origin().Mul(2).Elem()
	if got, want := f.Lamps[1].Position, (vec3{z - 1, y, -x}); got.Sub(want).Len() > 0.02 {
		t.Errorf("the lamp in its hand is at %v, not %v", got, want)
	}
	if err := s.game.Meddle(game.Remove, 0, vec3{}); err != nil {
		t.Fatal(err)
	}
	if f = s.play(1, game.Input{}); len(f.Lamps)+len(f.Instances) > 0 {
		t.Error("things outlast what they were on")
	}
}

func TestASignalSwitchesLightsAndEmitters(t *testing.T) {
	s := newStage(t, `body = [`+floor+`, { shape = "box", size = [0.5, 0.5, 0.5], at = [0, 2, 0], mass = 20 }]
		plate = [{ at = [0, 0, 0], mass = 10, signal = "on" }]
		light = [{ signal = "on", colour = "#ffffff", brightness = 5 }]
		emitter = [{ kind = "confetti", at = [9, 3, 0], signal = "on", rate = 0, burst = 50 }]`)
	if f := s.play(10, game.Input{}); f.Lamps[0].Colour != (vec3{}) || len(f.Sprites[particle.Cube]) > 0 {
		t.Error("they start on")
	}
	f := s.play(200, game.Input{})
	if f.Lamps[0].Colour != (vec3{5, 5, 5}) || len(f.Sprites[particle.Cube]) < 50 {
		t.Errorf("the light is %v, and there are %d cubes", f.Lamps[0].Colour, len(f.Sprites[particle.Cube]))
	}
	if slices.ContainsFunc(f.Sprites[particle.Cube], func(c particle.Sprite) bool { return c.Position[1] < 0 }) {
		t.Error("confetti fell through the floor")
	}
}

func TestALandingRaisesDustAndStandingDoesNot(t *testing.T) {
	s := newStage(t, "player = {}\nbody = ["+floor+"]")
	if puffs := s.play(40, game.Input{Buttons: game.Jump}).Sprites[particle.Puff]; len(puffs) > 0 {
		t.Errorf("there are %d puffs before it lands", len(puffs))
	}
	if puffs := s.play(30, game.Input{}).Sprites[particle.Puff]; len(puffs) == 0 {
		t.Error("there is no dust")
	}
}

func TestOnlyABodyThatShowsHidesTheFlare(t *testing.T) {
	for keys, want := range map[string]float32{`look = "wall"`: 0, `look = "none"`: 1, `material.opacity = 0.3`: 1} {
		s := newStage(t, `player = {}
			sky.sun = [0, 30]
			body = [`+floor+`, { shape = "box", size = [9, 30, 1], at = [0, 0, -3], look = "none" }, { shape = "box", size = [9, 30, 1], at = [0, 0, -6], `+keys+` }]`)
		if got := s.play(20, game.Input{}).Effects.Flare; got != want {
			t.Errorf("behind a wall with %s the flare is %v", keys, got)
		}
	}
}

func TestATextureSpansItsTileOrItsBody(t *testing.T) {
	for keys, want := range map[string]mesh.Vec2{"": {1, 1}, ", tile = 0.5": {8, 4}} {
		s := newStage(t, `body = [{ shape = "box", size = [4, 2, 1], material = { texture = "A.PNG"`+keys+` } }]`)
		m := s.play(1, game.Input{}).Instances[0].Mesh
		for _, v := range m.Coarse.Vertices {
			if span := v.UV.Sub(mesh.Vec2{0.5, 0.5}).Mul(2); v.Normal[2] == 1 && v.Position == (vec3{2, -1, 0.5}) && span != want {
				t.Errorf("with%q the bottom right corner is at %v", keys, v.UV)
			}
		}
		if m.Material.Texture == nil || len(m.Coarse.Vertices) != 24 || m.Vertices[0].Colour != (mesh.Colour{255, 255, 255}) {
			t.Error("it is not a plain white box with a texture")
		}
	}
}

func TestALiftedPinStillStandsOnItsKeyhole(t *testing.T) {
	s := newStage(t, "player = {}\nexit = [{ at = [0, 0, 0] }]\nbody = ["+floor+"]")
	s.play(200, game.Input{})
	heights := func(model string) (low, high float32) {
		id := slices.IndexFunc(s.state.Entities, func(e game.Entity) bool { return e.Look.Model == model })
		low, high = 99, -99
		for _, v := range s.figures[id].meshes[0].Vertices {
			y := s.state.Entities[id].Apply(v.Position)[1]
			low, high = min(low, y), max(high, y)
		}
		return low, high
	}
	foot, _ := heights("pin")
	if _, top := heights("keyhole"); s.state.Outcome != game.Won || foot > top {
		t.Errorf("the pin's foot is at %v m, and the keyhole's top at %v", foot, top)
	}
}
