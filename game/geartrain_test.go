package game_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"tumbler/game"
)

func TestAHeldGearIsOfferedToAnAxle(t *testing.T) {
	// The axles are 0.75 apart, and one has a gear of radius 0.5, which leaves room for ten teeth.
	for teeth, want := range map[int]game.Refusal{10: 0, 15: game.Cramped} {
		g := start(t, fmt.Sprintf(`format = 1
player = { at = [0, 0, 2] }
body = [{ shape = "box", size = [40, 1, 40], at = [0, -0.5, 0] }]
gear = [{ teeth = %d, at = [0, 0.07, 3.5] }, { teeth = 20, at = [0.75, 1.65, 0] }]
axle = [{ id = "bare", at = [0, 1.65, 0] }, { at = [0.75, 1.65, 0] }]`, teeth))
		play := func(in game.Input) game.Player {
			for range 30 {
				if err := g.Step(in); err != nil {
					t.Fatal(err)
				}
			}
			return g.State().Players[0]
		}
		if p := play(game.Input{Aim: game.AimAt(180, -46), Buttons: game.Use}); p.Grip.Held == game.Nothing || p.Focus != game.Nothing {
			t.Fatalf("%d teeth: facing away, it holds %v and looks at %v", teeth, p.Grip.Held, p.Focus)
		}
		if p := play(game.Input{}); p.Verb != game.Fit || p.Refusal != want || g.Describe(p.Focus) != "bare" {
			t.Errorf("%d teeth: verb %v, refusal %v and focus %v; want Fit, %v and the bare axle", teeth, p.Verb, p.Refusal, p.Focus, want)
		}
	}
}

func TestTheLastAxlesOfAFullLevelDriveEachOther(t *testing.T) {
	var bare strings.Builder
	for i := range 62 {
		fmt.Fprintf(&bare, "{ at = [%d, 9, 0] }, ", 3*i)
	}
	g := start(t, `format = 1
gear = [{ teeth = 10, at = [0, 2, 0] }, { teeth = 20, at = [0.75, 2, 0] }]
axle = [`+bare.String()+`{ at = [0, 2, 0], motor = { speed = 90, force = 500 } }, { id = "last", at = [0.75, 2, 0], ratchet = true }]`)
	play(t, g, 60)
	if got, err := g.Read("last.wz"); err != nil || math.Abs(got+90*10/20) > 1 {
		t.Errorf("with twice the teeth it turns at %v degrees a second, not -45 (%v)", got, err)
	}
}
