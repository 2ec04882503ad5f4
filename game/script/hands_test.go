package script_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/game/script"
	"tumbler/physics"
)

const yard = `format = 1
player = {}
body = [
  { shape = "box", size = [40, 1, 40], at = [0, -0.5, 0] },
  { id = "crate", shape = "box", size = [0.8, 0.8, 0.8], at = [4, 0.4, 4], turn = [0, 20, 0], mass = 20 },
  { id = "ball", shape = "sphere", radius = 0.12, at = [-5, 0.12, 1], mass = 2 },
  { id = "weight", shape = "box", size = [0.5, 0.4, 0.5], at = [-1, 0.2, 0.5], mass = 34 },
  { id = "stool", shape = "box", size = [0.6, 0.9, 0.6], at = [4, 0.45, 2], mass = 8 },
  { id = "anvil", shape = "box", size = [1, 1, 1], at = [0, 0.5, -6], mass = 90 },
  { id = "wall", shape = "box", size = [0.2, 4, 40], at = [9, 2, 0] },
  { id = "beyond", shape = "box", size = [0.5, 0.5, 0.5], at = [9.5, 0.25, 0], mass = 5 },
]
[[script]]
name = "s"
`

// play runs steps in the yard, and calls watch after each tick.
func play(t *testing.T, steps string, manner script.Manner, watch func(*game.Game)) (*game.Game, error) {
	t.Helper()
	file, err := levelfile.Parse("yard.toml", []byte(yard+"steps = ["+steps+"]"))
	if err != nil {
		t.Fatal(err)
	}
	s := &file.Scripts[0]
	s.Manner = manner
	g, err := file.Start(s)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	return g, script.Run(s, g, script.UntilDone, func(inputs ...game.Input) error {
		if watch != nil {
			defer watch(g)
		}
		return g.Step(inputs...)
	})
}

func centre(g *game.Game, name string) game.Vec3 {
	id, _ := g.Find(name) // the tests name only what is there
	return g.Centre(id)
}

func list(v game.Vec3) string { return fmt.Sprintf("[%v, %v, %v]", v[0], v[1], v[2]) }

func TestPutLeavesAThingWhereItIsToldAndTurnsSmoothly(t *testing.T) {
	for _, thing := range []string{"crate", "ball", "weight"} {
		for _, to := range []game.Vec3{{-3, 0.6, -3}, {0, 1.45, -6}, {0, 0.7, 0}, {3, 1.9, 3}} {
			var last game.Aim
			var fastest float64
			g, err := play(t, fmt.Sprintf(`{ take = %q }, { put = %s }`, thing, list(to)), script.Manner{}, func(g *game.Game) {
				aim := g.State().Players[0].Aim
				fastest, last = max(fastest, math.Hypot(game.Aim{Yaw: aim.Yaw - last.Yaw, Pitch: aim.Pitch - last.Pitch}.Degrees())), aim
			})
			if miss := centre(g, thing).Sub(to).Len(); err != nil || miss > 0.05 || g.State().Players[0].Grip.Held != game.Nothing {
				t.Errorf("%s was left %.3f m from %v (%v)", thing, miss, to, err)
			}
			if fastest > 6.1 || g.Ticks() > 6*game.TicksPerSecond {
				t.Errorf("with %s and %v it turned %.1f degrees in a tick, and took %d ticks", thing, to, fastest, g.Ticks())
			}
		}
	}
}

func TestPutGoesAsHighAsTheArmsAllow(t *testing.T) {
	g, err := play(t, `{ take = "crate", hold = ["crouch"] }, { put = [0, 9, 3] }`, script.Manner{}, nil)
	if at := centre(g, "crate"); err != nil || physics.Flat(at.Sub(game.Vec3{0, 0, 3})).Len() > 0.05 || at[1] < 2.2 {
		t.Errorf("it was left at %v (%v)", at, err)
	}
}

func TestTossPassesThroughItsPoint(t *testing.T) {
	for thing, points := range map[string][]game.Vec3{
		"ball": {{-3, 2, -4}, {3, 0.5, 0}, {-3, 3.5, 3}}, "crate": {{0, 1, 1.5}}, "weight": {{0, 0.6, 2}},
	} {
		for _, through := range points {
			nearest, last := float32(math.Inf(1)), game.Vec3{}
			_, err := play(t, fmt.Sprintf(`{ take = %q }, { toss = %s }, { expect = "player.holding", below = 1 }, { wait = 2 }`, thing, list(through)),
				script.Manner{}, func(g *game.Game) {
					now := centre(g, thing)
					for share := float32(0); share < 1; share += 0.1 {
						nearest = min(nearest, last.Add(now.Sub(last).Mul(share)).Sub(through).Len())
					}
					last = now
				})
			if err != nil || nearest > 0.05 {
				t.Errorf("%s passed %.3f m from %v (%v)", thing, nearest, through, err)
			}
		}
	}
}

func TestAimLooksAtAPoint(t *testing.T) {
	g, err := play(t, `{ aim = [-2, 3.65, 0], seconds = 0.3 }`, script.Manner{}, nil)
	if yaw, pitch := g.State().Players[0].Aim.Degrees(); err != nil || math.Hypot(yaw-90, pitch-45) > 0.5 || g.Ticks() != 18 {
		t.Errorf("the aim is %v, %v after %d ticks (%v)", yaw, pitch, g.Ticks(), err)
	}
}

func TestTheHandsSayWhyTheyFail(t *testing.T) {
	for steps, want := range map[string]string{
		`{ take = "anvil" }`:                          "expected to take anvil, but it is too heavy",
		`{ take = "beyond" }`:                         "it was hidden",
		`{ take = "ball" }, { take = "crate" }`:       "ball was already in hand",
		`{ remove = "ball" }, { take = "ball" }`:      "it had been removed",
		`{ put = [1, 1, 1] }`:                         "nothing was in hand",
		`{ take = "crate" }, { put = [9.2, 1, 4] }`:   "expected to put crate at [9.20 1.00 4.00], but it got stuck",
		`{ take = "weight" }, { toss = [-9, 1, -9] }`: "out of range",
		`{ take = "weight", hold = ["left"] }`:        "expected to take weight",
		`{ operate = "ball" }`:                        "it is a loose thing",
	} {
		if _, err := play(t, steps, script.Manner{}, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n gave %v\n want %s", steps, err, want)
		}
	}
}

func TestPutLiftsAThingBeforeSwingingItRound(t *testing.T) {
	g, err := play(t, `{ take = "crate" }, { put = [4, 1.3, 2] }, { wait = 1 }`, script.Manner{}, nil)
	if at := centre(g, "crate"); err != nil || at.Sub(game.Vec3{4, 1.3, 2}).Len() > 0.05 {
		t.Errorf("the crate is at %v, and the stool at %v (%v)", at, centre(g, "stool"), err)
	}
}

func TestAStepThatWorksTheHandsCannotHoldTheirButtons(t *testing.T) {
	_, err := levelfile.Parse("yard.toml", []byte(yard+`steps = [{ take = "ball", hold = ["use"] }]`))
	if want := "a step with take works the hands itself, and cannot hold use"; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("gave %v\n want %s", err, want)
	}
}

func TestSloppyRunsFillTheirLimitsAndKeepWithinThem(t *testing.T) {
	var degrees, metres, ticks float64
	for seed := range uint64(100) {
		manner := script.Manner{Sloppy: seed + 1}
		g, _ := play(t, `{ look = [0, 0] }, { wait = 0.5 }`, manner, nil)
		degrees, ticks = max(degrees, math.Hypot(g.State().Players[0].Aim.Degrees())), max(ticks, math.Abs(float64(g.Ticks()-30)))
		g, _ = play(t, `{ goto = [0, 0, -1] }, { wait = 0.3 }`, manner, nil)
		metres = max(metres, float64(g.State().Players[0].Position.Sub(game.Vec3{0, 0, -1}).Len()))
	}
	// A goto stops within 5 cm of its target.
	if degrees < 1.9 || degrees > 2.01 || ticks != 6 || metres < 0.08 || metres > 0.15 {
		t.Errorf("the worst were %.2f degrees, %v ticks and %.3f m", degrees, ticks, metres)
	}
}

func TestASwimmerSaysWhyItCannotTake(t *testing.T) {
	const pond = `format = 1
player = { at = [0, 1.6, 0] }
basin = [{ at = [0, 0, 0], size = [8, 8], depth = 3 }]
body = [{ id = "float", shape = "sphere", radius = 0.2, at = [0, 3, -1], mass = 10 }]
script = [{ name = "s", steps = [{ wait = 1 }, { take = "float" }] }]`
	file, err := levelfile.Parse("pond.toml", []byte(pond))
	if err != nil {
		t.Fatal(err)
	}
	g, err := file.Start(&file.Scripts[0])
	if err != nil {
		t.Fatal(err)
	}
	defer g.Close()
	err = script.Run(&file.Scripts[0], g, script.UntilDone, g.Step)
	if want := "expected to take float, but the player was swimming"; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("gave %v\n want %s", err, want)
	}
}
