package game_test

import (
	"slices"
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/game/levelfile"
)

const arena = `
format = 1
survive = 5
player = { health = 10 }
gun = {}
tiles = [{ radius = 9 }]
swarm = { most = 9000 }
`

func TestAFightIsTheSameOnAnyThreadsAndAllocatesNothing(t *testing.T) {
	var hashes []game.Hash
	fire := game.Input{Aim: game.AimAt(0, 15), Buttons: game.Throw | game.Turn}
	for _, threads := range []int{1, 2, 16} {
		g := startWith(t, arena, game.Options{Threads: threads})
		play(t, g, 1, game.Input{Buttons: game.Unleash})
		play(t, g, 50, fire)
		if allocations := testing.AllocsPerRun(10, func() { _ = g.Step(fire) }); allocations != 0 || g.Swarm().Slain == 0 {
			t.Errorf("on %d threads a tick allocates %v times, and %d are slain", threads, allocations, g.Swarm().Slain)
		}
		hashes = append(hashes, g.State().Hash())
	}
	if len(slices.Compact(hashes)) != 1 {
		t.Errorf("the hashes are %v", hashes)
	}
}

func TestTheClockRunsOnAfterAWinByLastingUntilThePlayerFalls(t *testing.T) {
	g := start(t, arena+"spawner = [{ at = [0, 3, -25], broods = [30] }]")
	var ends []game.EventKind
	fell := 0
	for range 20 * game.TicksPerSecond {
		for _, e := range play(t, g, 1) {
			if e.Kind == game.Solved && g.Ticks() == 5*game.TicksPerSecond || e.Kind == game.Failed {
				ends, fell = append(ends, e.Kind), g.Ticks()
			}
		}
	}
	if s := g.State(); !slices.Equal(ends, []game.EventKind{game.Solved, game.Failed}) || s.Outcome != game.Won || s.InPlay() || s.Clock != fell || s.Health.Share != 0 {
		t.Errorf("after %v, the last at tick %d, the attempt is %s with %+v", ends, fell, s.Outcome, s.Status)
	}
}

func TestAnUnleashedAttemptCannotBeWonUntilItIsRestarted(t *testing.T) {
	g := start(t, "format = 1\nsurvive = 1\nplayer = {}\nswarm = { most = 50 }")
	play(t, g, 1, game.Input{Buttons: game.Unleash})
	if play(t, g, 90); g.State().Outcome != game.Playing || len(g.State().Swarmers) != 50 {
		t.Errorf("the attempt is %s, with %d swarmers", g.State().Outcome, len(g.State().Swarmers))
	}
	play(t, g, 1, game.Input{Buttons: game.Restart})
	if play(t, g, 60, game.Input{Buttons: game.Typing(9)}); g.State().Outcome != game.Won || len(g.State().Swarmers) != 0 {
		t.Errorf("after a restart it is %s, with %d swarmers", g.State().Outcome, len(g.State().Swarmers))
	}
}

func TestAFaultyFightIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"spawner = [{ at = [0, 0, 0], broods = [1] }]":                "test.toml:2: a spawner needs the level to have a [swarm]",
		"swarm = {}\nspawner = [{ at = [0, 0, 0], broods = [1, 2] }]": "test.toml:3: there are 2 broods; there must be from 1 to 1",
		"swarm = { waves = [{ after = 5 }, { after = 5 }] }":          "no later than the one before",
		"swarm = { most = 500001 }":                                   "it must be from 1 to 500000",
		"tiles = [{ radius = 500 }]":                                  "over the limit of 100",
		"survive = 9\nrewind = true":                                  "cannot allow rewind",
	} {
		if _, err := levelfile.Parse("test.toml", []byte("format = 1\n"+text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestShotsCrossTheLineOfSightHoweverThePlayerRuns(t *testing.T) {
	const sighted, spread = 20, 0.022 // metres; metres aside for each
	for _, right := range []int8{0, game.FullTilt} {
		g := start(t, `format = 1
player = { speed = 10 }
gun = {}
body = [{ shape = "box", size = [90, 1, 90], at = [0, -0.5, 0] }]`)
		in := game.Input{Right: right, Aim: game.AimAt(40, 15)}
		play(t, g, 30, in)
		in.Buttons = game.Throw
		play(t, g, 1, in)
		shot, target := g.State().Shots[0], g.State().Players[0].Eye.Add(in.Aim.Direction().Mul(sighted))
		if miss := target.Sub(shot.From).Cross(shot.Velocity.Normalize()).Len(); miss > sighted*spread {
			t.Errorf("with a tilt of %d it passes %v m from the crosshair", right, miss)
		}
	}
}
