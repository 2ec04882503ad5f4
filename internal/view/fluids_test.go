package view

import (
	"testing"

	"tumbler/game"
	"tumbler/gfx/particle"
)

func TestStreaksStopAtShelterAndASockHangsThere(t *testing.T) {
	// The wall covers the jet's +X half, 4 m along it.
	s := newStage(t, `
fan = [{ at = [0, 3, 0], radius = 2, speed = 20, reach = 15 }]
body = [{ shape = "box", size = [3, 6, 0.2], at = [1.5, 3, 4] }]
prop = [{ look = "windsock", size = [0.4, 3, 0.4], at = [-1, 1.5, 7] }, { look = "windsock", size = [0.4, 3, 0.4], at = [1, 1.5, 7] }]`)
	var passing, sheltered int
	for _, streak := range s.play(60, game.Input{}).Sprites[particle.Puff] {
		if streak.Position[2] > 4.1 && streak.Position[0] > 0.05 {
			sheltered++
		} else if streak.Position[2] > 4.1 {
			passing++
		}
	}
	if passing < 10 || sheltered > 0 {
		t.Errorf("%d streaks pass the wall, and %d are behind it", passing, sheltered)
	}
	if open, lee := s.fluids.windsocks[0].air[2], s.fluids.windsocks[1].air.Len(); open < 19 || lee > 0 {
		t.Errorf("the socks feel %v m/s in the open, and %v in the lee", open, lee)
	}
}

func TestASplashRingsItsBasinAndThenDiesAway(t *testing.T) {
	s := newStage(t, `
basin = [{ at = [20, -9, 0], size = [4, 4], depth = 9 }, { at = [0, -9, 0], size = [4, 4], depth = 9 }]
body = [{ shape = "box", size = [4, 1, 4], at = [0, -9.5, 0] }, { shape = "sphere", radius = 0.2, at = [1, 1, 0], mass = 200 }]`)
	f := s.play(40, game.Input{}) // it falls 1 m in 27 ticks
	if len(f.Waters) != 2 || len(f.Waters[0].Rings) > 0 || len(f.Waters[1].Rings) == 0 || f.Waters[1].Rings[0].X != 1 || len(f.Sprites[particle.Puff]) == 0 {
		t.Fatalf("there are %d drops, and the waters are %+v", len(f.Sprites[particle.Puff]), f.Waters)
	}
	if f = s.play(150, game.Input{}); len(f.Waters[1].Rings) > 0 {
		t.Errorf("it still has the rings %+v", f.Waters[1].Rings)
	}
}

func TestAStreamFallsToTheLowerSurface(t *testing.T) {
	s := newStage(t, `
basin = [{ id = "high", at = [0, 2, -10], size = [20, 20], depth = 2 }, { id = "low", at = [0, 0, 10], size = [20, 20], depth = 1 }]
sluice = [{ at = [0, 3, 0], between = ["high", "low"] }]`)
	lowest := vec3{0, 9, 0}
	for _, in := range s.play(10, game.Input{}).Instances {
		if in.Mesh.Material.Clearness > 0 && in.Position[1] < lowest[1] {
			lowest = in.Position
		}
	}
	if lowest[1] < 1 || lowest[1] > 1.4 || lowest[2] < 0.5 {
		t.Errorf("the middle of its last length is at %v", lowest)
	}
}

func TestStreaksFollowAJetThatASailHasTurned(t *testing.T) {
	s := newStage(t, "fan = [{ at = [0, 0, 0], radius = 1, speed = 20, reach = 15 }]\nsail = [{ at = [0, 0, 4], size = [4, 2], turn = [0, -45, 0] }]")
	turned := 0
	for _, streak := range s.play(30, game.Input{}).Sprites[particle.Puff] {
		if streak.Position[0] > 2 && streak.Streak[0] > 0 {
			turned++
		}
	}
	if turned < 10 {
		t.Errorf("%d streaks go on along the sail", turned)
	}
}
