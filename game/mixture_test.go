package game_test

import (
	"slices"
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/game/stateline"
)

// These tests put parts together as none of the built-in levels does.

const field = `format = 1
body = [{ shape = "box", size = [2000, 1, 2000], at = [0, -0.5, 0] }]
`

func TestALossInTheNightStopsIt(t *testing.T) {
	for _, lasts := range []string{"3", "7"} { // which is before its middle, and after
		g := start(t, field+"time_limit = "+lasts+`
player = { cast = "skunk" }
food = [{ at = [0, 0, 0.5] }]
den = [{ at = [0, 0, 0], days = [{ food = 1, seconds = 60 }, { food = 1, seconds = 60 }] }]`)
		for g.State().InPlay() {
			play(t, g, 1, game.Input{Buttons: game.Use})
		}
		night := g.State().Outing.Night
		if play(t, g, 10*game.TicksPerSecond); night == 0 || g.State().Outing.Night != night {
			t.Errorf("the night went from tick %d to %d after the loss", night, g.State().Outing.Night)
		}
	}
}

func TestEveryPerilEndsOvertime(t *testing.T) {
	for _, peril := range []string{
		`eagle = [{ at = [0, 14, 0], every = 5, warning = 1 }]`,
		`guard = [{ route = [[0, 0, -12], [0, 0, 12]] }]`,
	} {
		g := start(t, field+"survive = 1\nplayer = {}\n"+peril)
		play(t, g, 15*game.TicksPerSecond)
		if s := g.State(); s.Outcome != game.Won || s.InPlay() {
			t.Errorf("with %s the outcome is %s, and in play is %v", peril, s.Outcome, s.InPlay())
		}
	}
}

func TestARetryLeavesNoPlayerUnderTheHills(t *testing.T) {
	g := startWith(t, `format = 1
player = { at = [0, -50, 0] }
terrain = { size = 40, hills = 4, wavelength = 20 }
checkpoint = [{ at = [0, -9, 6], radius = 0.5 }, { at = [0, -2, 3], radius = 9, yaw = 180 }]
eagle = [{ at = [0, 14, 0], every = 5, warning = 1 }]`, game.Options{Players: game.MaxPlayers})
	for !g.CanRetry() {
		play(t, g, 1)
	}
	play(t, g, 1, game.Input{Buttons: game.Retry})
	for i, p := range g.State().Players {
		if ground := g.GroundHeight(p.Position[0], p.Position[2]); p.Position[1] < ground-0.01 {
			t.Errorf("player %d is at %v, and the ground at %v", i+1, p.Position, ground)
		}
	}
}

func TestEitherOfTwoEaglesBesetsItsPrey(t *testing.T) {
	g := start(t, glade+`eagle = [{ id = "quick", at = [0, 14, 0], every = 9, warning = 2 }, { at = [0, 14, 0], every = 5, warning = 60 }]`)
	for near := 0.0; near == 0; near, _ = g.Read("quick.near") {
		play(t, g, 1)
	}
	quick, err := g.Find("quick")
	if must(t, err); !g.State().Players[0].Beset || g.State().Threat.At != g.State().Entities[quick].Position {
		t.Errorf("beset is %v, and the threat is at %v", g.State().Players[0].Beset, g.State().Threat.At)
	}
}

func TestMixturesThatCannotWorkAreRefused(t *testing.T) {
	many := func(table, keys string, count int) string {
		return table + " = [" + strings.Repeat("{ "+keys+" },", count) + "]"
	}
	const button = `button = [{ at = [0, 0, 0], signal = "s" }]` + "\n"
	for text, want := range map[string]string{
		"survive = 9\nexit = [{ at = [0, 0, 0] }]":                                                                 "no other way to win",
		"survive = 9\ngoal = [{ shape = 'sphere', radius = 1 }]":                                                   "no other way to win",
		"survive = 9\nden = [{ at = [0, 0, 0], days = [{ food = 1, seconds = 9 }] }]":                              "no other way to win",
		"survive = 9\ncheckpoint = [{ at = [0, 0, 0] }]":                                                           "let the clock run",
		"survive = 9\ntime_limit = 8":                                                                              "time runs out",
		button + "reset = [{ signal = 's', things = [] }]":                                                         "at least one",
		button + "marble = [{ at = [0, 1, 0] }]\nreset = [{ signal = 's', things = [''] }]":                        "nothing with a mass",
		button + "dispenser = [{ id = 'd', at = [0, 0, 0] }]\norder = [{ from = 'd', signal = 's', things = [] }]": "at least one",
		"terrain = {}\nfood = [{ scatter = { apart = 5, round = [40, 0, 0] } }]":                                   "takes no round",
		"terrain = { size = 20 }\nscatter = [{ kind = 'rock', apart = 5, size = [30, 9, 30] }]":                    "too large",
		"swarm = {}\n" + many("spawner", "at = [0, 9, 0], broods = [1]", 257):                                      "256 spawners",
		many("sail", "at = [0, 9, 0], size = [1, 1]", 257):                                                         "256 sails",
		many("tiles", "radius = 1", 65):                                                                            "64 floors",
	} {
		_, err := levelfile.Parse("test.toml", []byte(field+text))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.120s\ngave %v, which does not say %q", text, err, want)
		}
	}
}

func TestTheMostThatKeysAllowStillPlays(t *testing.T) {
	fans := "fan = [" + strings.Repeat("{ at = [0, 1, -3], radius = 50, speed = 80, reach = 200, gusts = 1 },", 64) + "]\n"
	const gale = "sky = { wind = [100, 0, 100], drags = true }\n"
	const litter = "marble = [{ at = [2, 1, 0], radius = 5, mass = 0.01 }]\nsail = [{ at = [-9, 6, 0], size = [9, 9], mass = 0.1 }]\n"
	for _, text := range []string{
		gale + "player = { speed = 40, sprint = 2, yaw = -135 }",
		gale + fans + litter + "player = { cast = 'skunk' }",
		"sky = { wind = [1e-30, 0, 0] }\nplayer = { pitch = -20 }\nknob = [{ at = [0, 0, -1.2], sets = 'wind' }]",
	} {
		g := start(t, field+text)
		in := game.Input{Aim: g.State().Players[0].Aim, Buttons: game.Use | game.Sprint}
		play(t, g, 5, in)
		in.Forward = game.FullTilt
		if play(t, g, 40, in); !(g.State().Weather.Wind.Len() < 1000) {
			t.Errorf("with %.120s the wind is %v", text, g.State().Weather.Wind)
		}
	}
}

func TestABasinNeverHoldsLessThanNoWater(t *testing.T) {
	g := start(t, field+`basin = [{ id = "tub", at = [0, 0, 0], size = [1, 1], depth = 0.5 }]
ice = [{ at = [0, 0.5, 0], size = [2, 1, 2], mass = 9000 }]`)
	if water, err := g.Read("tub.water"); err != nil || water < 0 {
		t.Errorf("it holds %v cubic metres (%v)", water, err)
	}
}

func TestTheAirCanBeFeltBeforeAnyTickAndAfterARestart(t *testing.T) {
	g := start(t, field+`sky = { wind = [4, 0, 0], drags = true }
fan = [{ at = [0, 5, 0], speed = 20 }]`)
	want := func(when string) {
		gusts := g.State().Weather.Field().Gusts()
		if air := g.AirAt(game.Vec3{0, 5, 2}, game.Nothing); air != (game.Vec3{4 * gusts.Share(0, 2), 0, 20}) {
			t.Errorf("%s the air moves at %v", when, air)
		}
	}
	want("at first")
	play(t, g, 200)
	play(t, g, 1, game.Input{Buttons: game.Restart})
	want("after a restart")
}

func TestAStateLineCallsOnlyPlayersPlayers(t *testing.T) {
	g := start(t, field+`player = { at = [0, 0.2, 0] }
springpad = [{ id = "pad", at = [0, 0.2, 0], speed = 5 }]`)
	play(t, g, 1)
	if want, events := (stateline.Event{Kind: game.Sprang, Body: "pad", Other: "player"}), stateline.Of(g).Events; !slices.Contains(events, want) {
		t.Errorf("the events are %+v", events)
	}
}

func TestANestPlaysOnWithoutItsCarrot(t *testing.T) {
	g := start(t, field+`food = [{ id = "prize", at = [0, 0, 0], cache = "nest" }]`)
	must(t, g.TakeAway("prize"))
	play(t, g, 5)
	if cached, err := g.Read("prize.cached"); err != nil || cached != 1 {
		t.Errorf("its nest holds %v (%v)", cached, err)
	}
}
