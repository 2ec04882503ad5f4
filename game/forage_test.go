package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/physics"
)

const glade = `format = 1
player = { cast = "skunk" }
body = [{ shape = "box", size = [200, 1, 200], at = [0, -0.5, 0] }]
`

func TestAnEagleCriesAtUnevenTimesAboutTwentySecondsApart(t *testing.T) {
	const cries = 25
	g := start(t, glade+`plant = [{ kind = "shrub", at = [0, 0, 0] }]
eagle = [{ at = [0, 14, 0] }]`)
	var gaps []float64
	for last := 0; len(gaps) < cries && g.State().Outcome == game.Playing; {
		if slices.ContainsFunc(play(t, g, 1), func(e game.Event) bool { return e.Kind == game.Cried }) {
			gaps, last = append(gaps, float64(g.Ticks()-last)*game.TickSeconds), g.Ticks()
		}
	}
	// Gaps that are even from 14 to 26 have a deviation of 3.5, and so their mean has one of 0.7.
	shortest, longest, mean := slices.Min(gaps), slices.Max(gaps), float64(g.Ticks())*game.TickSeconds/cries
	if len(gaps) < cries || shortest < 14 || longest > 26 || longest-shortest < 6 || mean < 18 || mean > 22 {
		t.Errorf("its cries are %.1f s apart", gaps)
	}
}

func TestAnEaglesShadowCirclesNearThePlayer(t *testing.T) {
	for _, hour := range []float32{7.8, 12, 16.5} {
		g := start(t, glade+fmt.Sprintf("day = { hour = %v }\neagle = [{ id = 'eagle', at = [0, 14, 0], every = 100 }]", hour))
		eagle, err := g.Find("eagle")
		must(t, err)
		play(t, g, 8*game.TicksPerSecond)
		sides := map[[2]bool]bool{}
		for range 28 {
			play(t, g, game.TicksPerSecond/4)
			bird, sun := g.State().Entities[eagle].Position, game.SunAt(hour)
			shadow := physics.Flat(bird.Sub(sun.Mul(bird[1] / sun[1])))
			if sides[[2]bool{shadow[0] > 0, shadow[2] > 0}] = true; shadow.Len() > 7 {
				t.Fatalf("at %v o'clock its shadow is at %.1f", hour, shadow)
			}
		}
		if len(sides) < 4 {
			t.Errorf("at %v o'clock its shadow keeps to %d sides of the player", hour, len(sides))
		}
	}
}

func TestALeanDayRegrowsItsShareOfFood(t *testing.T) {
	g := start(t, `format = 1
player = { cast = "skunk" }
terrain = { size = 70, clearings = [{ at = [0, 0, 0], radius = 6 }] }
food = [{ at = [0.5, 0, 0] }, { scatter = { apart = 3, count = 100 } }]
den = [{ at = [0, 0, 0], days = [{ food = 1, seconds = 60 }, { food = 2, seconds = 60, plenty = 0.4 }] }]`)
	ripe := func() (count int) {
		for _, part := range g.State().Parts {
			if food, is := part.(*game.Food); is && food.Ripe {
				count++
			}
		}
		return count
	}
	before := ripe()
	for g.State().Outing.Day == 1 && g.State().Outcome == game.Playing {
		play(t, g, 1, game.Input{Buttons: game.Use})
	}
	if after := ripe(); before != 101 || after < 40 || after > 43 {
		t.Errorf("of %d carrots, %d grew again", before, after)
	}
}

func TestASkunkWakesFacingTheMouthOfItsDen(t *testing.T) {
	g := start(t, glade+`food = [{ at = [0.5, 0, 0] }]
den = [{ at = [0, 0, 0], yaw = 90, days = [{ food = 1, seconds = 60 }, { food = 2, seconds = 60 }] }]`)
	for g.State().Outing.Day == 1 && g.State().Outcome == game.Playing {
		play(t, g, 1, game.Input{Buttons: game.Use, Aim: g.State().Players[0].Aim})
	}
	if way := g.State().Players[0].Aim.Direction(); way[0] < 0.95 {
		t.Errorf("it looks along %v, and the mouth is along X", way)
	}
}

func TestACheckpointFreesASkunkFromAnEagleButNotFromTheSunset(t *testing.T) {
	const checkpoint = "checkpoint = [{ at = [0, 0, 0] }]\nfood = [{ at = [0.5, 0, 0] }]\n"
	caught := start(t, glade+checkpoint+"eagle = [{ at = [0, 14, 0], every = 10 }]")
	for caught.State().Outcome == game.Playing {
		play(t, caught, 1, game.Input{Buttons: game.Use})
	}
	play(t, caught, 1, game.Input{Buttons: game.Retry})
	play(t, caught, 10)
	if s := caught.State(); s.Outcome != game.Playing || !s.Players[0].Grounded || s.Players[0].Food != 1 {
		t.Errorf("after a retry the attempt is %s, and the player is %+v", s.Outcome, s.Players[0])
	}
	late := start(t, glade+checkpoint+"den = [{ at = [0, 0, 9], days = [{ food = 1, seconds = 1 }] }]")
	if play(t, late, game.TicksPerSecond); late.State().Outcome != game.Lost || late.CanRetry() {
		t.Errorf("at sunset the attempt is %s; it can be retried: %v", late.State().Outcome, late.CanRetry())
	}
}

func TestAPressOfUseOutlastsASpray(t *testing.T) {
	const meal, use, spray = game.TicksPerSecond, game.Use, game.Spray
	for _, presses := range [][2]game.Buttons{{use, spray}, {spray, use}} {
		g := start(t, glade+"food = [{ at = [0, 0, -0.55], worth = 4 }, { at = [0.8, 0, 0], worth = 2 }]")
		play(t, g, 1, game.Input{Buttons: use})
		play(t, g, meal)
		for _, press := range presses {
			play(t, g, 1, game.Input{Buttons: press})
			play(t, g, 5)
		}
		if p := g.State().Players[0]; p.Gain != -game.SprayCost {
			t.Errorf("a spray changes its food by %d", p.Gain)
		}
		if play(t, g, 2*meal); g.State().Players[0].Food != 4+2-game.SprayCost || g.State().Players[0].Gain != 2 {
			t.Errorf("after %v it has %+v", presses, g.State().Players[0].Vitals)
		}
		play(t, g, 1, game.Input{Buttons: use})
		if play(t, g, meal/2); g.State().Notice.Text != "Nothing to eat within reach" {
			t.Errorf("with no food left it is told %q", g.State().Notice.Text)
		}
	}
}

func TestAdviceEndsWithItsTask(t *testing.T) {
	for _, cache := range []string{"log", "nest"} {
		g := start(t, glade+fmt.Sprintf("food = [{ at = [0, 0, -1.5], cache = %q }]", cache))
		for freed := false; !freed && g.Ticks() < 300; {
			freed = slices.ContainsFunc(play(t, g, 1, game.Input{Forward: game.FullTilt}), func(e game.Event) bool { return e.Kind == game.Freed })
		}
		play(t, g, 1)
		if s := g.State(); !strings.HasPrefix(s.Notice.Text, "Push") || s.Time-s.Notice.Time <= game.NoticeSeconds*game.TicksPerSecond+1 {
			t.Errorf("at tick %d, with the %s open, the notice is %+v", s.Time, cache, s.Notice)
		}
	}
}

func TestFaultsOfForagingAreNamed(t *testing.T) {
	const den = "{ at = [0, 0, 0], days = [{ food = 1, seconds = 9 }] }"
	for text, want := range map[string]string{
		"food = [{ worth = 2 }]":                              "needs the key at, or else scatter",
		"food = [{ scatter = { apart = 3 } }]":                "no [terrain]",
		"food = [{ scatter = { apart = 3 }, cache = 'log' }]": "takes no cache",
		"food = [{ at = [0, 0, 0], yaw = 9 }]":                "takes no yaw",
		"den = [" + den + ", " + den + "]":                    "only one den",
		"den = [{ at = [0, 0, 0], days = [] }]":               "has 0 days",
		"eagle = [{ at = [0, 9, 0], reason = ' ' }]":          "reason is empty",
		"player = { cast = 'skunk', speed = 9 }":              "a skunk takes no speed",
	} {
		_, err := levelfile.Parse("test.toml", []byte("format = 1\n"+text))
		if err == nil || !strings.HasPrefix(err.Error(), "test.toml:2:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", text, err)
		}
	}
}
