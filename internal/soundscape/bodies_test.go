package soundscape

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/internal/audio"
	"tumbler/internal/audio/audiotest"
)

const left, right = audiotest.Left, audiotest.Right

func drop(t *testing.T, height, mass float64, more string) audiotest.Tape {
	crate := fmt.Sprintf("{ id = 'crate', shape = 'box', size = [0.5, 0.5, 0.5], at = [2, %v, 0], mass = %v }", height+0.25, mass)
	return listen(t, unscored+"body = ["+floor+", "+crate+"]\n"+more, nil).run(1.5)
}

func TestAnImpactIsHeardWhenAndWhereItHappens(t *testing.T) {
	tape, falling := drop(t, 1, 10, ""), math.Sqrt(2*1/9.81)
	if times := onsets(tape); len(times) != 1 || math.Abs(times[0]-falling) > 2*game.TickSeconds {
		t.Errorf("it lands at %.3f s, and is heard at %v", falling, times)
	}
	if tape.Level(right) < 4*tape.Level(left) {
		t.Errorf("it is on the right, but the levels are %v and %v", tape.Level(left), tape.Level(right))
	}
}

func TestImpactsSoundByMaterialMassAndSpeed(t *testing.T) {
	like := func(material string) string { return "timbre = [{ like = '" + material + "', bodies = ['crate'] }]" }
	tail := func(tape audiotest.Tape) float64 { return tape.Cut(0.75, 0.85).Level(right) }
	plain, gentle, light := drop(t, 1, 10, ""), drop(t, 0.03, 10, ""), drop(t, 1, 0.5, "")
	onRug := drop(t, 1, 10, "prop = [{ look = 'rug', size = [2, 0.02, 2], at = [2, 0, 0] }]")
	for claim, holds := range map[string]bool{
		"a gentle one is fainter": gentle.Peak() > 0 && gentle.Level(right) < plain.Level(right)/2,
		"a gentle one is duller":  gentle.Brightness() < plain.Brightness(),
		"a light one is fainter":  light.Level(right) < plain.Level(right)/2,
		"a light one is higher":   light.Brightness() > 1.5*plain.Brightness(),
		"a rug deadens":           onRug.Level(right) < plain.Level(right) && onRug.Brightness() < plain.Brightness()/2,
		"metal rings on":          tail(drop(t, 1, 10, like("metal"))) > 10*tail(plain),
		"glass is brighter":       drop(t, 1, 10, like("glass")).Brightness() > plain.Brightness(),
	} {
		if !holds {
			t.Errorf("it is not so that %s", claim)
		}
	}
}

func crates() string {
	var level strings.Builder
	level.WriteString(unscored + "player = { at = [0, 0, 0] }\nbody = [" + floor)
	for i := range 200 {
		fmt.Fprintf(&level, ", { shape = 'box', size = [0.6, 0.6, 0.6], at = [%v, 3, %v], mass = 30, bounce = 0.5 }", 0.8*float64(i%20)-7.6, 1+0.8*float64(i/20))
	}
	return level.String() + "]"
}

func TestTwoHundredCratesNeitherClipNorClick(t *testing.T) {
	if peak := listen(t, crates(), nil).run(2.5).Peak(); peak < 0.3 || peak > audio.Ceiling+1e-9 {
		t.Errorf("the peak is %v", peak)
	}

	// A real impact is itself a sharp edge. With a long, loud swell in its place, which fills the
	// voices and drives the limiter, any corner is a click.
	l, swell := listen(t, crates(), nil), audiotest.Sine(60, 4, audio.Rate)
	for i, sample := range swell.Samples {
		swell.Samples[i] = int16(1.9 * float64(sample) * min(float64(i)/480, float64(len(swell.Samples)-i)/480, 1))
	}
	for _, name := range []string{"thud-wood", "thud-stone", "slide-wood", "roll-wood"} {
		l.tune(name, swell)
	}
	var tape audiotest.Tape
	most := 0
	for range 180 {
		tape, most = append(tape, l.run(game.TickSeconds)...), max(most, l.mixer.Voices(audio.Effects))
	}
	if peak, kink := tape.Peak(), tape.Kink(); most != audio.MaxVoices || math.Abs(peak-audio.Ceiling) > 0.01 || peak > audio.Ceiling+1e-9 || kink > 0.01 {
		t.Errorf("with up to %d voices the peak is %v, and the sharpest corner %v", most, peak, kink)
	}
}

func TestRollingAndSlidingLastAsLongAsTheMotion(t *testing.T) {
	// The ball has the spin of its speed. Friction stops the crate in 3 / (0.5 x 9.81) = 0.61 s.
	ball := "{ shape = 'sphere', radius = 0.5, at = [0, 0.5, 0], mass = 5, velocity = [2, 0, 0], spin = [0, 0, -229.18] }"
	crate := "{ shape = 'box', size = [1, 1, 1], at = [0, 0.5, 0], mass = 5, velocity = [3, 0, 0] }"
	belt := "{ shape = 'box', size = [9, 1, 9], at = [0, -0.5, 0], kinematic = true, velocity = [3, 0, 0] }"
	for _, c := range []struct {
		bodies           string
		seconds          float64
		rolling, sliding bool
	}{
		{floor + "," + ball, 1, true, false},
		{floor + "," + crate, 0.5, false, true},
		{floor + "," + crate, 0.7, false, false},
		{belt + "," + crate, 0.3, false, false},
		{ball, 0.3, false, false},
	} {
		l := listen(t, unscored+"body = ["+c.bodies+"]", nil)
		heard := l.run(c.seconds).Cut(c.seconds-0.02, c.seconds).Peak() > 0.002
		if l.humming("roll-wood") != c.rolling || l.humming("slide-wood") != c.sliding || heard != (c.rolling || c.sliding) {
			t.Errorf("%+v: heard %v, with %d loops", c, heard, len(l.hums.playing))
		}
	}
}

func TestStepsFollowTheFloor(t *testing.T) {
	// At 4 m/s: stone for 2 s, boards for 2 s with a rug over their second half, and then a wall.
	l := listen(t, unscored+`player = {}
body = [`+floor+`, { shape = 'box', size = [4, 3, 1], at = [0, 1.5, -16.5] }]
prop = [{ look = 'rug', size = [2, 0.02, 4], at = [0, 0.03, -14] }, { look = 'boards', size = [2, 0.1, 8], at = [0, -0.02, -12] }]`, nil)
	floors := map[string]float64{"step-stone": 500, "step-wood": 2000, "step-felt": 8000}
	for name, hertz := range floors {
		l.tune(name, audiotest.Sine(hertz, 0.05, audio.Rate))
	}
	if standing := l.run(1); standing.Peak() > 1e-9 {
		t.Error("standing still is heard")
	}
	tape := l.run(6, game.Input{Forward: game.FullTilt})
	times := onsets(tape)
	if len(times) < 13 || len(times) > 14 || times[0] > 2*game.TickSeconds || times[len(times)-1] > 4.1 {
		t.Fatalf("4 s of walking, at two steps in 0.6 s, is heard at %v", times)
	}
	for _, at := range times {
		want := floors[[]string{"step-stone", "step-stone", "step-wood", "step-felt", "step-felt"}[int(at)]]
		if got := tape.Cut(at, at+0.04).Brightness(); math.Abs(at-math.Round(at)) > 0.1 && math.Abs(got/want-1) > 0.15 {
			t.Errorf("the step at %.2f s is at %.0f Hz, not %v", at, got, want)
		}
	}
}

func TestTheTownSoundsAsItLooks(t *testing.T) {
	for look, want := range map[string]*material{
		"cobbles": stone, "brick": stone, "crag": stone, "deck": wood, "beam": wood, "truss": wood, "timbered": wood, "sacks": felt, "bell": metal,
	} {
		l := listen(t, unscored+"player = {}\nbody = [{ shape = 'box', size = [9, 1, 9], at = [0, -0.5, 0], look = '"+look+"' }]", nil)
		l.tune(want.step, audiotest.Sine(7000, 0.05, audio.Rate))
		if got := l.run(0.5, game.Input{Forward: game.FullTilt}).Brightness(); math.Abs(got/7000-1) > 0.15 {
			t.Errorf("a step on %s is at %.0f Hz, so it is no %s", look, got, want.step)
		}
	}
}

func TestEveryActionAnswersAtOnce(t *testing.T) {
	level := unscored + "player = { pitch = -30 }\nbody = [" + floor + ", { shape = 'box', size = [1, 1, 1], at = [0, 0.5, -2], mass = %d }]"
	for _, c := range []struct {
		name    string
		mass    int
		presses []game.Buttons
	}{
		{"jump", 5, []game.Buttons{game.Jump}},
		{"take", 5, []game.Buttons{game.Use}},
		{"refuse", 50, []game.Buttons{game.Use}},
		{"drop", 5, []game.Buttons{game.Use, 0, game.Use}},
		{"throw", 5, []game.Buttons{game.Use, game.Throw, 0}},
		{"restart", 5, []game.Buttons{game.Restart}},
	} {
		l := listen(t, fmt.Sprintf(level, c.mass), nil)
		l.tune(c.name, audiotest.Sine(6000, 0.1, audio.Rate))
		var tape audiotest.Tape
		for _, buttons := range c.presses {
			tape = l.run(game.TickSeconds, game.Input{Aim: game.AimAt(0, -30), Buttons: buttons})
		}
		if tape.Brightness() < 3000 || tape.Peak() < 0.1 {
			t.Errorf("%s: its own tick peaks at %v, round %.0f Hz", c.name, tape.Peak(), tape.Brightness())
		}
	}
}

func TestAJumpLandsOnceAndHasNoSteps(t *testing.T) {
	l := listen(t, unscored+"player = {}\nbody = ["+floor+"]", nil)
	for _, name := range []string{"jump", "land", "step-stone"} {
		l.tune(name, audiotest.Sine(1000, 0.05, audio.Rate))
	}
	tape := append(l.run(game.TickSeconds, game.Input{Buttons: game.Jump}), l.run(0.8, game.Input{Forward: 20})...)
	times, flight := onsets(append(tape, l.run(1)...)), 2*math.Sqrt(2*1.2/9.81)
	if len(times) != 2 || math.Abs(times[1]-flight) > 2*game.TickSeconds {
		t.Errorf("a flight of %.3f s is heard at %v", flight, times)
	}
}

func TestAHingeCreaksWhileItTurns(t *testing.T) {
	l := listen(t, unscored+`body = [{ id = 'door', shape = 'box', size = [1, 2, 0.1], at = [0.5, 0, -2], mass = 20 }]
joint = [{ kind = 'hinge', a = 'door', at = [0, 0, -2], axis = [0, 1, 0], limits = [0, 40], motor = { speed = 40, force = 100 } }]`, nil)
	if tape := l.run(2); tape.Cut(0.1, 0.9).Level(left) < 0.01 || tape.Cut(1.3, 2).Peak() > 1e-9 {
		t.Errorf("turning is at %v, and standing at %v", tape.Cut(0.1, 0.9).Level(left), tape.Cut(1.3, 2).Peak())
	}
}

func sliding(tb testing.TB) *listening {
	l := listen(tb, strings.ReplaceAll(crates(), "bounce = 0.5", "velocity = [9, 0, 0]"), nil)
	l.run(0.9)
	return l
}

func TestATickAllocatesNothing(t *testing.T) {
	l := sliding(t)
	if n := testing.AllocsPerRun(20, func() { l.Tick(); l.Listen(vec3{}, vec3{1, 0, 0}) }); n != 0 || len(l.hums.playing) != mostHums {
		t.Errorf("%v allocations, with %d loops", n, len(l.hums.playing))
	}
}

func BenchmarkATickOfTwoHundredSlidingCrates(b *testing.B) {
	l := sliding(b)
	for b.Loop() {
		l.Tick()
	}
}
