package view

import (
	"slices"
	"testing"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/gfx/particle"
	"tumbler/physics"
)

const skunk = "player = { cast = 'skunk' }\ncamera = { kind = 'orbit', distance = 3.7 }\nbody = [" + floor + "]\n"

// breadth is that of the skunk's skin between two places along it, in its model's own metres.
func breadth(f *gfx.Frame, from, to float32) (widest float32) {
	for _, in := range f.Instances {
		if len(in.Bones) == 0 {
			continue
		}
		for i, point := range in.Mesh.Skinned(nil, in.Bones) {
			if along := in.Mesh.Vertices[i].Position[2]; along > from && along < to {
				widest = max(widest, 2*point[0])
			}
		}
	}
	return widest
}

func TestWhatASkunkEatsCirclesAboveItAndSwellsOnlyItsBelly(t *testing.T) {
	const level, worth = skunk + "food = [{ at = [0, 0, -0.55], worth = 20 }]", 20
	thin, fat := newStage(t, level), newStage(t, level)
	fat.play(60, game.Input{Buttons: game.Use})
	before, after := thin.play(300, game.Input{}), fat.play(300, game.Input{})
	if was, is := breadth(before, 0.04, 0.1), breadth(after, 0.04, 0.1); is < 1.5*was {
		t.Errorf("its belly has gone from %v m across to %v", was, is)
	}
	if was, is := breadth(before, -0.2, -0.14), breadth(after, -0.2, -0.14); is > 1.1*was {
		t.Errorf("its head has gone from %v m across to %v", was, is)
	}
	above := func(f *gfx.Frame) []gfx.Instance {
		return slices.DeleteFunc(slices.Clone(f.Instances), func(in gfx.Instance) bool { return in.Position[1] < 0.9 || physics.Flat(in.Position).Len() > 1 })
	}
	first, next := above(after), above(fat.play(10, game.Input{}))
	if len(above(before)) != 0 || len(first) != worth || first[0].Position == next[0].Position || first[0].Rotation == next[0].Rotation {
		t.Errorf("%d carrots are above it, or they keep still", len(first))
	}
}

func TestASprayLeavesBehindTheSkunkAndFades(t *testing.T) {
	s := newStage(t, skunk+"sky = { wind = [0, 0, 0] }\nfood = [{ at = [0, 0, -0.55], worth = 3 }]")
	s.play(60, game.Input{Buttons: game.Use})
	puffs := s.play(60, game.Input{Buttons: game.Spray}).Sprites[particle.Puff]
	if len(puffs) < 10 || slices.ContainsFunc(puffs, func(p particle.Sprite) bool { return p.Position[2] < 0 }) {
		t.Errorf("the cloud is %v", puffs)
	}
	if left := len(s.play(180, game.Input{}).Sprites[particle.Puff]); left > 0 {
		t.Errorf("%d puffs are left", left)
	}
}

func TestTheCameraKeepsItsDistanceFromASkunkThatLooksUpOrIsAtHome(t *testing.T) {
	for name, c := range map[string]struct {
		level        string
		pitch, least float32
	}{
		"looking up": {skunk, 30, 3.6},
		"at home":    {skunk + "den = [{ at = [0, 0, 0], days = [{ food = 1, seconds = 60 }] }]", -9, 2.3},
	} {
		s := newStage(t, c.level)
		for yaw := 0.0; yaw < 360; yaw += 15 {
			eye := s.play(20, game.Input{Aim: game.AimAt(yaw, float64(c.pitch))}).Camera.Eye
			if hidden, _ := s.game.Hidden(physics.Ray{From: s.state.Players[0].Eye, Motion: eye.Sub(s.state.Players[0].Eye)}); hidden || eye.Len() < c.least {
				t.Errorf("%s, at a yaw of %v, it is at %.2f; hidden: %v", name, yaw, eye, hidden)
			}
		}
	}
}

func TestOnlyAShrubThatWouldHideTheSkunkTurnsClear(t *testing.T) {
	f := newStage(t, skunk+"plant = [{ kind = 'shrub', at = [0, 0, 2] }, { kind = 'shrub', at = [0, 0, -3] }]").play(5, game.Input{})
	for z, want := range map[float32]bool{2: true, -3: false} {
		shrub := f.Instances[slices.IndexFunc(f.Instances, func(in gfx.Instance) bool { return in.Position[2] == z })]
		if shrub.Clearness > 0.5 != want {
			t.Errorf("the shrub at %v has a clearness of %v", z, shrub.Clearness)
		}
	}
}

func TestAFilmMayHaveMoreThanItsLevel(t *testing.T) {
	g := newStage(t, skunk).game
	film := g.Snapshot()
	for _, look := range []game.Appearance{{Model: "crate", Size: vec3{1, 1, 1}}, {Model: game.WreathLook, Size: vec3{0, 0, 1e5}}} {
		film.Entities = append(film.Entities, game.Entity{Look: look})
	}
	if f := frameOf(t, NewScene(g, &film), 1, game.Aim{}); len(f.Instances) > 2*game.MostFood {
		t.Errorf("it is drawn as %d things", len(f.Instances))
	}
}

func TestAGhostMayHaveMoreWreathsThanItsHost(t *testing.T) {
	s := newStage(t, skunk+"food = [{ at = [0, 0, -3] }]")
	pair, err := game.New(s.Level(), game.Options{Players: 2})
	if err != nil {
		t.Fatal(err)
	}
	defer pair.Close()
	s.Ghost = NewGhost(s.Scene, pair)
	s.Ghost.Opacity = 1
	if !slices.ContainsFunc(s.play(1, game.Input{}).Instances, func(in gfx.Instance) bool { return in.Ghostly }) {
		t.Error("it is not drawn")
	}
}
