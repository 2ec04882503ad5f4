package view

import (
	"fmt"
	"slices"
	"testing"

	"tumbler/game"
	"tumbler/gfx"
)

func TestOnlyAGateThatWouldHideThePinFadesAtAWin(t *testing.T) {
	s := newStage(t, `player = {}
		exit = [{ at = [0, 0, 0] }]
		gate = [{ at = [0, 0, 2], raised = true }, { at = [0, 0, -3] }, { at = [9, 0, 2] }]
		body = [`+floor+`]`)
	pieces := map[[2]bool]int{}
	for _, in := range s.play(60, game.Input{}).Instances {
		if at := in.Position; max(at[2], -at[2]) > 1 && in.Clearness == 0 {
			pieces[[...]bool{at[2] > 0, at[0] > 5}]++
		}
	}
	if before, behind, beside := pieces[[...]bool{true, false}], pieces[[...]bool{false, false}], pieces[[...]bool{true, true}]; before > 0 || behind == 0 || beside != behind {
		t.Errorf("%d pieces are before the keyhole, %d behind it, and %d beside it", before, behind, beside)
	}
}

func TestAWinIsShownFromTheSideThatThePlayerCameIn(t *testing.T) {
	for _, yaw := range []int{0, 180} {
		s := newStage(t, fmt.Sprintf(`player = { at = [0, 0, 2] }
			exit = [{ at = [0, 0, 0], yaw = %d }]
			body = [`+floor+`]`, yaw))
		if eye := s.play(120, game.Input{Forward: game.FullTilt}).Camera.Eye; eye[2] < 4 {
			t.Errorf("with the keyhole turned by %d degrees, the camera is at %v", yaw, eye)
		}
	}
}

func TestARoofThatThePinLiftsThroughFadesAtAWin(t *testing.T) {
	for height, fades := range map[float32]bool{3.6: true, 8: false} {
		s := newStage(t, fmt.Sprintf(`player = {}
			exit = [{ at = [0, 0, 0] }]
			body = [`+floor+`, { shape = "box", size = [4, 0.4, 4], at = [0, %v, 1] }]`, height))
		shown := func(f *gfx.Frame) bool {
			return slices.ContainsFunc(f.Instances, func(in gfx.Instance) bool { return in.Position == vec3{0, height, 1} })
		}
		if before, after := shown(s.play(1, game.Input{})), shown(s.play(60, game.Input{})); !before || after == fades {
			t.Errorf("a roof at %v m is shown: %v before, and %v after", height, before, after)
		}
	}
}

func TestTheBeadsOfAThrowFadeAtAWin(t *testing.T) {
	s := newStage(t, `player = {}
		exit = [{ at = [0, 0, 0] }]
		springpad = [{ at = [20, 0, 0], speed = 12, shows = 1 }]
		body = [`+floor+`]`)
	shown := func(f *gfx.Frame) bool {
		return slices.ContainsFunc(f.Instances, func(in gfx.Instance) bool { return in.Position[0] > 19 && in.Position[1] > 2 })
	}
	if before, after := shown(s.play(1, game.Input{})), shown(s.play(60, game.Input{})); !before || after {
		t.Errorf("they are shown: %v before, and %v after", before, after)
	}
}
