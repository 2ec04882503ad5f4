package game_test

import (
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tumbler/game"
)

const rewindable = "rewind = true\nbounds = [[-50, -3, -50], [50, 50, 50]]\n" + workshop

var rewind = game.Input{Buttons: game.Rewind}

// timeless is a state's hash without what no rewind undoes.
func timeless(g *game.Game) game.Hash {
	s := g.Snapshot()
	s.Clock, s.Rewinds, s.Falls, s.Rewinding = 0, 0, 0, game.Rewinding{}
	for i := range s.Players {
		s.Players[i].Buttons, s.Players[i].Grip.WindUp = 0, 0
	}
	return s.Hash()
}

func TestRewindingGivesTheStateOfThen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := start(t, rewindable)
		then := []game.Hash{timeless(g)}
		for range rapid.IntRange(1, 6).Draw(t, "rewinds") {
			in := game.Input{
				Forward: rapid.Int8().Draw(t, "forward") / 2, Aim: game.AimAt(rapid.Float64Range(-90, 90).Draw(t, "yaw"), -35),
				Buttons: game.Buttons(rapid.Uint16().Draw(t, "buttons")) &^ (game.Restart | game.Rewind | game.StopClock),
			}
			for range rapid.IntRange(0, 100).Draw(t, "ticks") {
				play(t, g, 1, in)
				then = append(then, timeless(g))
			}
			var events []game.Event
			for range rapid.IntRange(1, 120).Draw(t, "rewound") {
				events, then = append(events, play(t, g, 1, rewind)...), then[:max(len(then)-1, 1)]
				if timeless(g) != then[len(then)-1] {
					t.Fatalf("what is shown at %d is not how it was", g.State().Time)
				}
			}
			events = append(events, play(t, g, 1)...)
			if s := g.State(); timeless(g) != then[len(then)-1] || s.Time != len(then)-1 || s.Clock != g.Ticks() {
				t.Fatalf("it goes on from %d, with the clock at %d after %d ticks", s.Time, s.Clock, g.Ticks())
			}
			if len(events) != 2 || events[0].Kind != game.Reversed || events[1].Kind != game.Resumed {
				t.Fatalf("the events were %+v", events)
			}
		}
	})
}

func TestTwoGamesRewindAlikeWhateverCameBeforeARestart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fresh, used := start(t, rewindable), start(t, rewindable)
		playAtRandom(t, used)
		play(t, used, 1, game.Input{Buttons: game.Restart})
		for range 4 {
			if playAtRandom(t, fresh, used); fresh.State().Hash() != used.State().Hash() {
				t.Fatal("the two differ")
			}
		}
	})
}

func TestOnlyALevelThatAllowsItRewinds(t *testing.T) {
	g := start(t, workshop)
	if play(t, g, 10, rewind); g.State().Time != 10 {
		t.Errorf("the time is %d", g.State().Time)
	}
}

func TestAWinStands(t *testing.T) {
	g := start(t, "format = 1\nrewind = true\nplayer = {}\nexit = [{ at = [0, 0, 0] }]")
	play(t, g, 5)
	if play(t, g, 10, rewind); g.State().Outcome != game.Won {
		t.Errorf("the attempt is %s", g.State().Outcome)
	}
}

func TestAButtonHeldThroughARewindIsNotPressed(t *testing.T) {
	g, aim := start(t, rewindable), game.AimAt(0, -35)
	play(t, g, 60, game.Input{Aim: aim})
	play(t, g, 20, game.Input{Aim: aim, Buttons: game.Rewind | game.Use | game.Jump})
	for _, e := range play(t, g, 20, game.Input{Aim: aim, Buttons: game.Use | game.Jump}) {
		if e.Kind == game.Took || e.Kind == game.Jumped {
			t.Errorf("there was the event %+v", e)
		}
	}
}

func TestFallsNeverLoopForEver(t *testing.T) {
	for name, level := range map[string]string{
		"no ground, and no bounds": "",
		"ground that is knocked away": `bounds = [[-50, -3, -50], [50, 50, 50]]
body = [
  { shape = "box", size = [1, 1, 1], at = [0, -0.5, 0] },
  { shape = "box", size = [1, 2, 4], at = [-21, 1.1, 0], kinematic = true, velocity = [2, 0, 0] },
]`,
	} {
		g := start(t, "format = 1\nrewind = true\nplayer = {}\n"+level)
		events := play(t, g, 60*game.TicksPerSecond)
		if s := g.State(); s.Outcome != game.Lost || s.Falls == 0 || !slices.ContainsFunc(events, func(e game.Event) bool { return e.Kind == game.Fell }) {
			t.Errorf("with %s the attempt is %s after %d falls", name, s.Outcome, s.Falls)
		}
	}
}

func TestNeitherRememberingNorRewindingAllocates(t *testing.T) {
	g := start(t, rewindable)
	play(t, g, 400)
	for _, in := range []game.Input{{Right: 20}, rewind} {
		if allocations := testing.AllocsPerRun(200, func() { _ = g.Step(in) }); allocations != 0 {
			t.Errorf("a tick of %+v allocates %v times", in, allocations)
		}
	}
}

// busyRoom has some 500 entities: 150 bodies, of which so many turn on motors, and 15 plates and gates.
func busyRoom(turning int, rewinds bool) string {
	var level strings.Builder
	fmt.Fprintf(&level, "format = 1\nrewind = %v\nplayer = {}\n[[body]]\nshape = 'box'\nsize = [200, 1, 200]\nat = [0, -0.5, 0]\n", rewinds)
	for i := range 275 {
		fmt.Fprintf(&level, "[[body]]\nid = 'b%d'\nshape = 'box'\nsize = [1, 1, 1]\n", i)
		switch x, z := 3+i%20*3, i/20*3; {
		case i < turning:
			fmt.Fprintf(&level, "at = [%d, 2, %d]\nmass = 5\n[[joint]]\nkind = 'hinge'\na = 'b%d'\naxis = [1, 2, 3]\nmotor = { speed = 90, force = 50 }\n", x, z, i)
		case i < 120:
			fmt.Fprintf(&level, "at = [%d, 0.5, %d]\nmass = 5\n", x, z)
		default:
			fmt.Fprintf(&level, "at = [%d, 0.5, %d]\n", x, z)
		}
	}
	for i := range 15 {
		fmt.Fprintf(&level, "[[plate]]\nat = [-5, 0, %d]\nmass = 20\nsignal = 's'\n[[gate]]\nat = [-10, 0, %[1]d]\nsignal = 's'\n", 3*i)
	}
	return level.String()
}

// churn changes more than any room does: every number of 60 bodies, 60 joints and 40 pieces of
// dressing, and 15 parts.
func churn(s *game.State) {
	s.Time++
	s.Clock++
	v := 1 / float32(s.Time)
	all := game.Vec3{v, v, v}
	for i := range 100 {
		e := &s.Entities[1+4*i]
		if e.Position, e.Rotation, e.Look.Glow = all, (game.Quat{W: v, V: all}), v; i < 60 {
			e.Velocity, e.Spin = all, all
			j := &s.Joints[i]
			j.Position, j.Speed, j.Force, j.Torque, j.Motor.Speed = v, v, v, v, v
		}
	}
	for _, part := range s.Parts {
		if plate, is := part.(*game.Plate); is {
			plate.Load, plate.Dial.Facing = v, game.Quat{W: v, V: all}
		}
	}
}

func heapBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestTenMinutesOfTheBusiestRoomTakeUnder64MB(t *testing.T) {
	g := start(t, busyRoom(60, true))
	before := heapBytes()
	for range game.LongestRewind + 600 {
		churn(g.State())
		g.Remember()
	}
	taken := heapBytes() - before
	if t.Logf("%d entities took %d bytes", len(g.State().Entities), taken); len(g.State().Entities) < 500 || taken > 64e6 {
		t.Fail()
	}
	const widestGap = 16
	play(t, g, 25*game.TicksPerSecond, rewind)
	if s := g.State(); !s.Rewinding.Spent() || s.Time < 600 || s.Time >= 600+widestGap || s.Entities[1].Position[0] != 1/float32(s.Time) {
		t.Errorf("it reached the time %d, with %+v", s.Time, s.Entities[1])
	}
}

func BenchmarkRewind(b *testing.B) {
	for _, rewinds := range []bool{false, true} {
		b.Run(fmt.Sprint("tick/rewind=", rewinds), func(b *testing.B) {
			g := start(b, busyRoom(10, rewinds))
			play(b, g, 300)
			for b.ReportAllocs(); b.Loop(); {
				must(b, g.Step())
			}
		})
	}
	b.Run("remember-the-busiest", func(b *testing.B) {
		g := start(b, busyRoom(60, true))
		for b.ReportAllocs(); b.Loop(); {
			churn(g.State())
			g.Remember()
		}
	})
	b.Run("let-go", func(b *testing.B) { // with a tick each way before it
		g := start(b, busyRoom(60, true))
		play(b, g, 300)
		for b.Loop() {
			play(b, g, 1)
			play(b, g, 1, rewind)
			play(b, g, 1)
		}
	})
}

func TestALossIsUndoneUnlessTimeRanOut(t *testing.T) {
	for level, want := range map[string]game.Outcome{
		"hazard = [{ shape = 'sphere', radius = 2, at = [0, -5, 0], reason = 'No.' }]": game.Playing,
		"time_limit = 1": game.Lost,
	} {
		g := start(t, "format = 1\nrewind = true\nplayer = {}\n"+level)
		if play(t, g, 90); g.State().Outcome != game.Lost {
			t.Fatalf("%s did not lose", level)
		}
		play(t, g, 1, rewind)
		if play(t, g, 1); g.State().Outcome != want {
			t.Errorf("with %s the attempt is %s", level, g.State().Outcome)
		}
	}
}

func TestALargeLevelIsShownSmoothlyBetweenTheMomentsThatItKeeps(t *testing.T) {
	g := start(t, "format = 1\nrewind = true\nbody = [{ id = 'lift', shape = 'sphere', radius = 1, kinematic = true, velocity = [0, 6, 0] }]\n"+
		"prop = ["+strings.Repeat("{ look = 'cog', size = [1, 1, 1], at = [0, 0, 0] },", 6000)+"]")
	play(t, g, 30)
	for time := 29; time > 20; time-- {
		if play(t, g, 1, rewind); math.Abs(float64(g.State().Entities[0].Position[1])-0.1*float64(time)) > 1e-4 {
			t.Errorf("at %d the lift is at %v", time, g.State().Entities[0].Position)
		}
	}
	if play(t, g, 1); g.State().Time != 20 { // it keeps every fourth
		t.Errorf("it goes on from %d", g.State().Time)
	}
}
