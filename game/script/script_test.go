package script_test

import (
	"math"
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/game/script"
)

const room = `format = 1
player = {}
body = [
  { shape = "box", size = [40, 1, 40], at = [0, -0.5, 0] },
  { id = "wall", shape = "box", size = [1, 4, 40], at = [5, 2, 0] },
]
exit = [{ at = [0, 0, -5] }]
[[script]]
name = "s"
`

func run(t *testing.T, keys string) (*game.Game, error) {
	t.Helper()
	file, err := levelfile.Parse("room.toml", []byte(room+keys))
	if err != nil {
		t.Fatal(err)
	}
	g, err := file.Start(&file.Scripts[0])
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	return g, script.Run(&file.Scripts[0], g, script.UntilDone, g.Step)
}

func TestStepsTakeTheirTicks(t *testing.T) {
	for steps, want := range map[string]int{
		`{ wait = 0.5 }, { wait = 0.009 }, { wait = 0.008 }`:                     31,
		`{ press = "jump" }, { hold = ["left"], seconds = 0.1 }`:                 7,
		`{ look = [90, 0] }, { face = "wall" }, { remove = "wall" }`:             0,
		`{ look = [90, 0], seconds = 0.25 }, { expect = "player.y", below = 1 }`: 15,
		`{ until = "world.time", above = 0.49, seconds = 9 }`:                    30,
		`{ always = "player.y", below = 1, seconds = 1 }`:                        60,
	} {
		if g, err := run(t, "steps = ["+steps+"]"); err != nil || g.Ticks() != want {
			t.Errorf("%s took %d ticks, not %d (%v)", steps, g.Ticks(), want, err)
		}
	}
}

func TestFailuresSayWhatHappened(t *testing.T) {
	for keys, want := range map[string]string{
		`steps = [{ goto = [9, 0, 0] }]`:                                                "expected to reach [9 0 0], but got stuck at [4.20 ",
		`steps = [{ press = "jump" }, { always = "player.y", below = 1, seconds = 1 }]`: "expected player.y below 1, but it was 1.01",
		`steps = [{ until = "player.y", above = 1, seconds = 1 }]`:                      "at tick 60",
		`steps = [{ remove = "wall" }, { expect = "wall.y", above = 0 }]`:               "but it had been removed",
		`steps = [{ goto = [0, 0, -9] }, { expect = "player.z", below = -8 }]`:          "expected player.z below -8",
		"steps = []\noutcome = 'won'":                                                   "room.toml:11: expected the outcome won, but it was playing",
		"steps = [{ goto = [0, 0, -9] }]\noutcome = 'not-won'":                          "expected the outcome not-won, but it was won",
	} {
		if _, err := run(t, keys); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n gave %v\n want %s", keys, err, want)
		}
	}
}

func TestGotoEndsWithinTenCentimetres(t *testing.T) {
	for _, hold := range []string{"", `, hold = ["sprint"]`, `, hold = ["crouch"]`} {
		g, err := run(t, "steps = [{ goto = [-7, 0, 6]"+hold+" }, { wait = 1 }]")
		if at := g.State().Players[0].Position; err != nil || at.Sub(game.Vec3{-7, 0, 6}).Len() > 0.1 {
			t.Errorf("with%s it came to %v (%v)", hold, at, err)
		}
	}
}

func TestARestartAlsoResetsTheAim(t *testing.T) {
	g, err := run(t, `steps = [{ look = [90, 40] }, { wait = 1 }, { press = "restart" }, { wait = 1 }]`)
	if yaw, pitch := g.State().Players[0].Aim.Degrees(); err != nil || math.Hypot(yaw, pitch) > 0 {
		t.Errorf("the aim is %v, %v (%v)", yaw, pitch, err)
	}
}
