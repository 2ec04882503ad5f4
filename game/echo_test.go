package game_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/game/script"
	"tumbler/game/source"
)

// playground is walled, and has things to carry, push, climb, ride and work.
const playground = `
format = 1
rewind = true
echoes = 3
bounds = [[-9, -3, -9], [9, 20, 9]]
player = {}
body = [
  { shape = "box", size = [16, 1, 16], at = [0, -0.5, 0] },
  { shape = "box", size = [16, 9, 1], at = [0, 4, 7.5] },
  { shape = "box", size = [16, 9, 1], at = [0, 4, -7.5] },
  { shape = "box", size = [1, 9, 16], at = [7.5, 4, 0] },
  { shape = "box", size = [1, 9, 16], at = [-7.5, 4, 0] },
  { shape = "box", size = [2, 0.3, 2], at = [0, 0.15, 4] },
  { shape = "box", size = [2, 0.9, 2], at = [0, 0.45, 6] },
  { id = "crate", shape = "box", size = [0.5, 0.5, 0.5], at = [0, 0.25, -2], mass = 8 },
  { id = "brick", shape = "box", size = [0.4, 0.3, 0.4], at = [-2, 0.15, 1], mass = 3 },
  { id = "block", shape = "box", size = [1, 1, 1], at = [-4, 0.5, -3], mass = 70 },
  { id = "wheel", shape = "cylinder", radius = 2, height = 0.2, at = [4.5, 0.1, 4], kinematic = true, spin = [0, 40, 0] },
  { id = "raft", shape = "box", size = [2.5, 0.2, 2.5], at = [4.5, 0.1, -5], kinematic = true, velocity = [0, 0.02, 0.2] },
]
lever = [{ id = "lever", at = [-5, 0, 4], signal = "lit" }]
logic = [{ none = ["lit"], sends = "dark" }]
wire = [{ signal = "dark", points = [[0, 0, 0], [1, 0, 0]] }]
`

var (
	echo     = game.Input{Buttons: game.Echo}
	takeBack = game.Input{Buttons: game.TakeBack}
)

var romps = flag.Int("romps", 12, "how many random runs an echo is to repeat")

// windBack gives a command, and another input until play goes on.
func windBack(t tester, g *game.Game, command, meanwhile game.Input) (events []game.Event) {
	t.Helper()
	for events = play(t, g, 1, command); g.State().Rewinding.On; {
		events = append(events, play(t, g, 1, meanwhile)...)
	}
	return events
}

// romp is some seconds of all that a player does in the playground.
func romp(random *rand.Rand, moves int) (steps []script.Step) {
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	spot := func() *game.Vec3 { return &game.Vec3{float32(between(-6, 6)), 0.5, float32(between(-6, 6))} }
	type held = []source.Word
	for range moves {
		gait := [...]held{nil, nil, {"hop"}, {"sprint"}, {"sprint", "hop"}, {"crouch"}}[random.IntN(6)]
		fetch := script.Step{Take: [...]string{"crate", "brick"}[random.IntN(2)]}
		steps = append(steps, [...][]script.Step{
			{{Goto: spot(), Hold: gait}},
			{fetch, {Put: spot()}},
			{fetch, {Look: &[2]float64{between(-180, 180), between(-20, 50)}, Seconds: 0.3}, {Hold: append(gait, "forward", "throw"), Seconds: between(0.05, 0.8)}},
			{{Face: "block"}, {Hold: held{"forward"}, Seconds: between(1, 3)}},
			{{Face: [...]string{"wheel", "raft"}[random.IntN(2)]}, {Hold: append(gait, "forward"), Seconds: between(0.7, 1.5)}, {Wait: new(between(0, 1))}},
			{{Operate: "lever"}},
			{{Hold: append(gait, "rewind"), Seconds: between(0.1, 1.5)}},
		}[random.IntN(7)]...)
	}
	return append(steps, script.Step{Wait: new(1.0)})
}

func TestAnUndisturbedEchoEndsWhereThePlayerDid(t *testing.T) {
	var farthest float32
	for seed := range uint64(*romps) {
		g := start(t, playground)
		run := &script.Script{Steps: romp(rand.New(rand.NewPCG(seed, 1)), 6), Manner: script.Manner{Heedless: true}}
		must(t, script.Run(run, g, script.UntilDone, g.Step))
		then := g.Snapshot()
		windBack(t, g, echo, absent)
		play(t, g, then.Time, absent)
		was, now := &then.Players[0], &g.State().Players[1]
		miss := now.Position.Sub(was.Position).Len()
		if farthest = max(farthest, miss); miss > 0.05 || now.Grip.Held != was.Grip.Held || !slices.Equal(g.State().Signals, then.Signals) {
			t.Errorf("seed %d: after %d ticks and %d rewinds the echo is %.3f m off and %.2f s behind, holding %d for %d", seed, then.Time, then.Rewinds, miss, read(t, g, "echo1.behind"), now.Grip.Held, was.Grip.Held)
		}
	}
	t.Logf("the farthest was %.4f m off", farthest)
}

func TestEchoesAreMadeRefusedAndTakenBack(t *testing.T) {
	g := start(t, playground)
	if got := kinds(play(t, g, 3, takeBack)); !slices.Equal(got, []game.EventKind{game.Declined}) {
		t.Errorf("taking back nothing gave %v", got)
	}
	for made := 1; made <= 3; made++ {
		play(t, g, 30*made, game.Input{Right: game.FullTilt / 2})
		before, length := g.Ticks(), g.State().Time
		got := kinds(windBack(t, g, echo, echo)) // a key that stays down makes only one
		s := g.State()
		if !slices.Equal(got, []game.EventKind{game.Reversed, game.Resumed, game.Echoed}) || g.Ticks()-before != 61 {
			t.Errorf("it took %d ticks, with the events %v", g.Ticks()-before, got)
		}
		if s.Time != 0 || s.Clock != g.Ticks() || s.EchoesMade() != made || s.Echoes()[made-1].Ticks != length+1 || !s.Has(made) {
			t.Fatalf("at %d on the clock %d there are the echoes %+v", s.Time, s.Clock, s.Echoes())
		}
		play(t, g, 2, echo)
	}
	play(t, g, 1)
	if play(t, g, 1, echo); g.State().Rewinding.On || g.State().Notice.Text != game.NoRoomForEcho {
		t.Error("a fourth was not refused")
	}
	if windBack(t, g, takeBack, game.Input{}); g.State().EchoesMade() != 2 || g.State().Has(3) || !g.State().Has(2) || g.State().Time != 0 {
		t.Error("the last was not taken back")
	}
	if play(t, g, 1, game.Input{Buttons: game.Restart}); g.State().Hash() != start(t, playground).State().Hash() {
		t.Error("a restart left something of them")
	}
}

func TestTheHashCoversATrackAndARestoreNeedsIt(t *testing.T) {
	made := func(glance float64) *game.Game {
		g := start(t, playground)
		play(t, g, 1, game.Input{Aim: game.AimAt(0, 0)})
		play(t, g, 1, game.Input{Aim: game.AimAt(glance, 0)})
		play(t, g, 40, back)
		windBack(t, g, echo, game.Input{})
		return g
	}
	g, same, other := made(1), made(1), made(2)
	if g.State().Hash() != same.State().Hash() || g.State().Hash() == other.State().Hash() {
		t.Error("the hash does not follow from the track")
	}
	play(t, g, 20)
	snapshot := g.Snapshot()
	if err := other.Restore(&snapshot); err == nil {
		t.Error("a game with another track took the snapshot")
	}
	for _, g := range []*game.Game{g, same} {
		must(t, g.Restore(&snapshot))
		play(t, g, 30, game.Input{Right: game.FullTilt})
	}
	if g.State().Hash() != same.State().Hash() {
		t.Error("two restores with an echo continue differently")
	}
	// The history no longer reaches the start, and nor does the run.
	windBack(t, g, echo, absent)
	if play(t, g, 20, absent); g.State().Time != 20 || g.State().Has(2) {
		t.Errorf("at tick %d the second echo is there before its run began", g.State().Time)
	}
	if play(t, g, 60, absent); read(t, g, "echo2.x") < 1.7 {
		t.Errorf("it came only to x = %v", read(t, g, "echo2.x"))
	}
}

func TestRewindingTakesAnEchoAlong(t *testing.T) {
	g := start(t, playground)
	play(t, g, 90, game.Input{Right: -game.FullTilt})
	play(t, g, 20)
	end := g.State().Players[0].Position
	windBack(t, g, echo, game.Input{})
	play(t, g, 40)
	then := timeless(g)
	play(t, g, 30)
	if play(t, g, 30, rewind); timeless(g) != then {
		t.Error("the rewind does not show the echo as it was")
	}
	if play(t, g, 75); g.State().Players[1].Position.Sub(end).Len() > 0.05 || read(t, g, "echo1.ended") != 1 {
		t.Errorf("it went on to %v, not %v", g.State().Players[1].Position, end)
	}
}

func TestEchoesAllocateNothingOnceTheRunHasGrown(t *testing.T) {
	g, circle := start(t, playground), game.Input{Right: game.FullTilt / 3, Aim: game.AimAt(0, -40)}
	play(t, g, 1, game.Input{Aim: circle.Aim, Buttons: game.Use})
	play(t, g, 200, circle)
	windBack(t, g, echo, game.Input{})
	play(t, g, 60, back)
	if allocations := testing.AllocsPerRun(100, func() { _ = g.Step() }); allocations != 0 {
		t.Errorf("a tick allocates %v times", allocations)
	}
}

func TestAnEchoKeepsTheFirstFiveMinutes(t *testing.T) {
	g := start(t, "format = 1\nrewind = true\nechoes = 1\nplayer = {}\nbody = [{ shape = 'box', size = [9, 1, 9], at = [0, -0.5, 0] }]")
	play(t, g, game.LongestEcho)
	play(t, g, 30, back)
	windBack(t, g, echo, game.Input{})
	if s := g.State(); s.Echoes()[0].Ticks != game.LongestEcho+1 || s.Time != 0 || !strings.Contains(s.Notice.Text, "five minutes") {
		t.Errorf("it has %d ticks, and the notice is %q", s.Echoes()[0].Ticks, s.Notice.Text)
	}
}

func TestALevelThatCannotHaveEchoesSaysWhy(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"echoes = 1\nplayer = {}", "needs rewind"},
		{"echoes = 1\nrewind = true", "needs a [player]"},
		{"echoes = 4\nrewind = true\nplayer = {}", "echoes"},
		{"echoes = 1\nrewind = true\nplayer = {}\ngun = {}", "no guard"},
		{"echoes = 1\nrewind = true\nplayer = {}\nkey = [{ id = 'echo1', at = [0, 0, 0] }]", "already used"},
		{"player = {}\nscript = [{ name = 'a', steps = [{ press = 'echo' }] }]", "no key echoes"},
	} {
		if _, err := levelfile.Parse("test.toml", []byte("format = 1\n"+c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q gave the error %v", c.text, err)
		}
	}
}

func TestAnEchoUndoesALossAndBeginsAtACheckpoint(t *testing.T) {
	g := start(t, playground+`hazard = [{ shape = "box", size = [1, 2, 2], at = [3, 1, 0], reason = "Hot." }]
checkpoint = [{ at = [1.5, 0, 0], radius = 0.5 }]`)
	right := game.Input{Right: game.FullTilt}
	play(t, g, 60, right)
	if windBack(t, g, echo, game.Input{}); g.State().Outcome != game.Playing {
		t.Fatal("the loss stands")
	}
	if events := kinds(play(t, g, 100)); !slices.Contains(events, game.Faded) || slices.Contains(events, game.Passed) || g.State().Has(1) || g.State().Outcome != game.Playing {
		t.Fatalf("the echo of a loss gave the events %v", events)
	}

	play(t, g, 60, right)
	play(t, g, 1, game.Input{Buttons: game.Retry})
	retried := g.State().Time
	play(t, g, 20, back)
	play(t, g, 20)
	end := g.State().Players[0].Position
	windBack(t, g, echo, game.Input{})
	if play(t, g, retried); g.State().Has(2) {
		t.Error("the second echo is there before the player went back")
	}
	if play(t, g, 40); g.State().Players[2].Position.Sub(end).Len() > 0.05 {
		t.Errorf("it came to %v, not %v", g.State().Players[2].Position, end)
	}
}
