package game_test

import (
	"slices"
	"testing"

	"tumbler/game"
	"tumbler/game/levelfile"
)

func TestSeedsDrawEveryChoiceAndNoOther(t *testing.T) {
	file, err := levelfile.Parse("test.toml", []byte(`format = 1
		digit = [
		  { id = "free", first = 9 },
		  { id = "red", first = 8, choices = [0, 2, 4, 6, 8] },
		  { id = "cyan", first = 4, choices = [2, 4] },
		  { id = "both", halves = ["red", "cyan"] },
		]`))
	must(t, err)
	seen := map[[2]float64]bool{}
	for seed := range uint64(1000) {
		g, err := game.New(&file.Level, game.Options{Seed: seed})
		must(t, err)
		var drawn [4]float64
		for i, id := range [...]string{"free", "red", "cyan", "both"} {
			drawn[i], err = g.Read(id + ".value")
			must(t, err)
		}
		g.Close()
		if seed == 0 && drawn != [4]float64{9, 8, 4, 6} || drawn[2] != 2 && drawn[2] != 4 || drawn[3] != drawn[1]/2+drawn[2]/2 {
			t.Fatalf("seed %d drew %v", seed, drawn)
		}
		seen[[2]float64(drawn[:2])] = true
	}
	if len(seen) != 10*5 {
		t.Errorf("the first two came in %d pairs", len(seen))
	}
}

func TestATypedDigitIsNoButton(t *testing.T) {
	const buttons = game.Jump | game.Rewind | game.StopClock
	for digit := range 10 {
		if got, typed := (buttons | game.Typing(digit)).Digit(); !typed || got != digit || game.Typing(digit)&(2*game.Rewind-1) != 0 {
			t.Errorf("%d came back as %d", digit, got)
		}
	}
	if _, typed := buttons.Digit(); typed {
		t.Error("buttons typed a digit")
	}
}

func TestGoingBackKeepsGlassesAndRecallsTheGuard(t *testing.T) {
	g := start(t, `format = 1
		player = { pitch = -10 }
		body = [{ shape = "box", size = [40, 1, 40], at = [0, -0.5, 0] }]
		glasses = [{ at = [0, 1.5, -0.9] }]
		checkpoint = [{ at = [0, 0, 0] }, { at = [1, 0, 0] }]
		guard = [{ id = "guard", route = [[0, 0, 6], [0, 0, -6]] }]`)
	play(t, g, 1, game.Input{Aim: game.AimAt(0, -10), Buttons: game.Use})
	if passed := slices.ContainsFunc(play(t, g, 240), func(e game.Event) bool { return e.Kind == game.Passed }); passed || g.State().Outcome != game.Lost {
		t.Fatalf("the outcome is %s, and standing still passed a checkpoint: %v", g.State().Outcome, passed)
	}
	play(t, g, 1, game.Input{Buttons: game.Retry})
	play(t, g, 10)
	if z, _ := g.Read("guard.z"); z < 5 || g.State().Outcome != game.Playing || g.State().Players[0].Eyewear != game.GlassesOff {
		t.Errorf("the guard is at %v, the outcome %s, and the eyewear %v", z, g.State().Outcome, g.State().Players[0].Eyewear)
	}
}
