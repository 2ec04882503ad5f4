package soundscape

import (
	"math"
	"os"
	"slices"
	"testing"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/game/script"
	"tumbler/internal/audio"
	"tumbler/internal/audio/audiotest"
)

// rehearse plays a script of a part's regression scene, and calls back after hearing each tick.
func rehearse(t *testing.T, scene, name string, start, each func(*listening)) {
	t.Helper()
	text, err := os.ReadFile("../../regression/parts/" + scene + ".toml")
	must(t, err)
	level, err := levelfile.Parse(scene, text)
	must(t, err)
	s, err := level.Script(name)
	must(t, err)
	g, err := level.Start(s)
	must(t, err)
	defer g.Close()
	l := listenTo(t, g, g.State())
	start(l)
	for runner, played := script.NewRunner(s, g), true; played; {
		if played, err = runner.Step(); played {
			l.Tick()
			each(l)
		}
		must(t, err)
	}
}

func (l *listening) captioned(sound string) bool {
	return slices.ContainsFunc(l.Captions(), func(c Caption) bool { return c.Text == captions[sound] })
}

func TestEachPartSoundsAsOftenAsItActs(t *testing.T) {
	for _, c := range []struct {
		scene, script, sound string
		times                int
	}{
		{"button", "pressed", "button-in", 1},
		{"button", "pressed", "button-out", 1},
		{"button", "out-of-reach", "button-in", 0},
		{"lever", "pulled", "lever-on", 1},
		{"lever", "pulled", "lever-off", 1},
		{"timer", "late-and-long", "ding", 2},
		{"timer", "a-break-starts-it-again", "ding", 1},
		{"lift", "rises", "halt", 1},
		{"lift", "stalls", "halt", 0},
		{"turntable", "there-and-back", "halt", 3},
		{"gear", "idler-then-strong", "seat", 4},
		{"gear", "fast-is-too-weak", "bind", 1},
		{"latch", "binds", "bind", 2},
		{"latch", "binds", "bolt", 0},
		{"latch", "relieved", "bolt", 1},
		{"breakable", "stands", "crash", 0},
		{"breakable", "falls", "crash", 1},
		{"dispenser", "both-fall", "pop", 2},
		{"chute", "round-two-bends-and-home", "nestle", 1},
		{"chute", "round-two-bends-and-home", "seat", 0},
		{"piston", "leaves-at-the-rams-speed", "piston", 1},
		{"domino", "all-fall-and-stand-again", "set-up", 1},
		{"domino", "not-through-a-ball", "set-up", 0},
		{"key", "found", "fanfare", 1},
		{"key", "found", "find", 0},
	} {
		var tape audiotest.Tape
		captioned := false
		rehearse(t, c.scene, c.script, func(l *listening) {
			l.bank.builtIn, l.soundtrack = map[string]*takes{c.sound: ready(audiotest.Sine(1000, 0.02, audio.Rate))}, new(soundtrack)
			l.mixer.StopSounds(audio.Music, 0)
			l.Listen(vec3{0, 1.6, 3}, vec3{0, 0, -1})
			audiotest.Record(l.mixer, 2*crossFade)
		}, func(l *listening) {
			tape, captioned = append(tape, audiotest.Record(l.mixer, game.TickSeconds)...), captioned || l.captioned(c.sound)
		})
		if heard := onsets(tape); len(heard) != c.times || captioned != (c.times > 0 && captions[c.sound] != "") {
			t.Errorf("%s, %s: %s is heard at %v, and not %d times; captioned is %v", c.scene, c.script, c.sound, heard, c.times, captioned)
		}
	}
}

func TestEachPartHumsForAsLongAsItRuns(t *testing.T) {
	for _, c := range []struct {
		scene, script, loop string
		seconds             float64
		voices              int
	}{
		{"crank", "winds-holds-and-unwinds", "ratchet", 4 + 3, 1},
		{"crank", "stalls", "ratchet", 0, 0},
		{"timer", "late-and-long", "ticking", 1 + 2, 1},
		{"lift", "rises", "rumble", 4 + 1/(2*(1200.0/110-9.81)), 1}, // it gathers speed slowly
		{"turntable", "there-and-back", "rumble", 4 + 3, 2},
		{"turntable", "there-and-back", "creak", 0, 0},
		{"winch", "up-and-down", "winch", 3/0.5 + 2, 2}, // the one with no brake runs too
		{"pulley", "atwood", "sheave", math.Sqrt(2 * 2 / (9.81 * 10 / 50)), 1},
		{"gear", "the-ratchet-holds", "meshing", 0, 0},
		{"chain", "swings-free", "links", math.Pi * math.Sqrt(6/9.81), 1},
		{"door", "opens-and-shuts", "creak", 2, 1},
	} {
		seconds, voices := 0.0, 0
		rehearse(t, c.scene, c.script, func(*listening) {}, func(l *listening) {
			others := slices.DeleteFunc(slices.Clone(l.hums.playing), func(h hum) bool { return h.clip != l.bank.builtIn[c.loop].clip(0) })
			if voices = max(voices, len(others)); len(others) > 0 {
				seconds += game.TickSeconds
			}
		})
		if math.Abs(seconds-c.seconds) > 0.2 || voices != c.voices {
			t.Errorf("%s, %s: %s has %d voices for %.2f s, not %d for %.2f", c.scene, c.script, c.loop, voices, seconds, c.voices, c.seconds)
		}
	}
}

// Teeth pass as fast as the rim goes: 0.5 m of radius at 2 radians a second is the recording's pace.
func TestGearsArePitchedByTheirSpeed(t *testing.T) {
	for degrees, want := range map[string]float64{"114.6": 1, "229.2": 1.3} {
		l := listen(t, unscored+"gear = [{ teeth = 20, at = [0, 1, 0] }]\naxle = [{ at = [0, 1, 0], motor = { speed = "+degrees+", force = 100 } }]", nil)
		if l.run(1); len(l.hums.playing) != 1 || !l.humming("meshing") || !l.captioned("meshing") || math.Abs(l.hums.playing[0].tone.Pitch-want) > 0.01 {
			t.Errorf("at %s degrees a second, it has %d loops, and wants one at a pitch of %v", degrees, len(l.hums.playing), want)
		}
	}
}

func TestALeverIsHeardFromItsPedestal(t *testing.T) {
	l := listen(t, unscored+"player = { at = [20, 0, 1.5], pitch = -20 }\nbody = ["+floor+"]\nlever = [{ at = [20, 0, 0], signal = 's' }]", nil)
	l.run(0.1, game.Input{Aim: game.AimAt(0, -20)})
	l.run(0.1, game.Input{Aim: game.AimAt(0, -20), Buttons: game.Use})
	if c := l.Captions(); len(c) != 1 || c[0].Place.At.Sub(vec3{20, 0.75, 0}).Len() > 0.1 {
		t.Errorf("the captions are %+v", c)
	}
}

func TestTheToysAreCaptionedAsTheyRun(t *testing.T) {
	for _, c := range []struct{ scene, script, sound string }{
		{"chute", "gathers-speed", "roll-rails"},
		{"domino", "a-gap-stops-them", "clack"},
		{"piston", "leaves-at-the-rams-speed", "slide-ice"},
		{"springpad", "a-thing", "boing"},
		{"conveyor", "at-its-speed", "conveyor"},
	} {
		captioned := false
		rehearse(t, c.scene, c.script, func(*listening) {}, func(l *listening) {
			captioned = captioned || l.captioned(c.sound) && l.bank.builtIn[c.sound] != nil
		})
		if !captioned {
			t.Errorf("%s, %s: there is no %s", c.scene, c.script, c.sound)
		}
	}
}
