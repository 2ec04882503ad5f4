package soundscape

import (
	"bytes"
	"io"
	"io/fs"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"tumbler/assets"
	"tumbler/assets/sound"
	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/game/replay"
	"tumbler/game/script"
	"tumbler/internal/audio"
	"tumbler/internal/audio/audiotest"
	"tumbler/internal/library"
)

var ownFiles = fstest.MapFS{
	"sounds/hum.wav": {Data: wav(audiotest.Sine(300, 1, 8000))},
	"ping.wav":       {Data: wav(audiotest.Sine(1000, 0.1, 22050))},
	"words.wav":      {Data: wav(audiotest.Sine(700, 2, 22050))},
	"torn.wav":       {Data: wav(audiotest.Sine(700, 2, 22050))[:99]},
}

func TestEveryNameHasASound(t *testing.T) {
	names := slices.Concat(slices.Collect(maps.Values(deeds)), slices.Collect(maps.Values(happenings)), slices.Collect(maps.Keys(captions)))
	for _, theme := range themes {
		names = append(names, theme.music, theme.ambience)
	}
	for _, c := range calls {
		names = append(names, c.name)
	}
	for _, m := range append(slices.Collect(maps.Values(madeOf)), earth, grass, hollow) {
		names = append(names, m.knock, m.thud, m.step, m.roll, m.slide)
	}
	for _, w := range workings {
		names = append(names, w.running, w.stopping, w.lighting, w.darkened, w.glowing, w.turning)
	}
	for _, name := range names {
		if name != "" && decodedBank().builtIn[name] == nil {
			t.Errorf("there is no %s", name)
		}
	}
}

func TestALevelHasItsWingsThemeUnlessItNamesAnother(t *testing.T) {
	for keys, want := range map[string]theme{
		"wing = 'Hinges and Ropes '":                       {"mill-shanty", "rigging"},
		"wing = 'Hinges and ropes'\nmusic = 'first-waltz'": {"first-waltz", "rigging"},
		"day = {}":        {"long-grass", "pasture"},
		"wing = 'My own'": {"first-waltz", "courtyard"},
	} {
		l := listen(t, "format = 1\nplayer = {}\n"+keys, nil)
		if l.soundtrack.music != l.bank.builtIn[want.music] || l.soundtrack.ambience != l.bank.builtIn[want.ambience] {
			t.Errorf("%s: wanted %v", keys, want)
		}
	}
}

func TestEachRoomIsNarratedAndSoundsAsItIsSolved(t *testing.T) {
	rooms, err := fs.Sub(assets.Rooms, "rooms")
	must(t, err)
	names, err := fs.Glob(rooms, "*.toml")
	must(t, err)
	for _, name := range names {
		text, err := fs.ReadFile(rooms, name)
		must(t, err)
		level, err := levelfile.ParseWith(library.New(rooms, io.Discard), name, text)
		must(t, err)
		if level.Intro != "" && decodedBank().builtIn[sound.LineName(level.Intro)] == nil {
			t.Errorf("%s: the intro has changed; `make assets` records it again", name)
		}
		solution, err := level.Script(level.MainScript())
		must(t, err)
		level.Survive = min(level.Survive, 20) // which has all the kinds of sound in much less time
		solve := func(each func(*game.Game)) *game.State {
			const longest = 30 * game.TicksPerSecond
			g, err := level.Start(solution)
			must(t, err)
			defer g.Close()
			for runner, played := script.NewRunner(solution, g), true; played && g.Ticks() < longest; {
				each(g)
				played, err = runner.Step()
				must(t, err)
			}
			return g.State()
		}
		var l *listening
		var tape audiotest.Tape
		heard := solve(func(g *game.Game) {
			if l == nil {
				l = listenTo(t, g, g.State())
			}
			l.Listen(g.State().Players[0].Eye, g.State().Players[0].Aim.Direction())
			tape = append(tape, l.tick()...)
		})
		chimes := 0
		if heard.Outcome == game.Won {
			chimes = 1
		}
		if (name == names[0] || level.IsChapter()) && heard.Hash() != solve(func(*game.Game) {}).Hash() {
			t.Errorf("%s: listening changed the game", name)
		}
		if level := 20 * math.Log10(tape.Level(left)); level < -32 || level > -18 || l.mixer.Voices(audio.Menu) != chimes {
			t.Errorf("%s is at %.1f dB, with %d chimes", name, level, l.mixer.Voices(audio.Menu))
		}
	}
}

// A crate falls on the plate in 0.45 s, and the gate then takes 0.9 s to rise.
const gated = unscored + `player = { at = [0, 0, 3] }
body = [` + floor + `, { shape = 'box', size = [0.5, 0.5, 0.5], at = [2, 1.33, 0], mass = 20 }]
plate = [{ at = [2, 0, 0], mass = 10, signal = 'open' }]
gate = [{ at = [-3, 0, 0], signal = 'open' }]
`

// A film has a pose for each 0.1 s, so its gate may start and stop that much out.
func gateIsHeard(t *testing.T, l *listening, step func()) {
	t.Helper()
	sounds := []struct {
		name               string
		hertz, from, until float64
	}{{"thud-wood", 3000, 0.4, 0.8}, {"switch-on", 7000, 0.4, 0.8}, {"clank", 11000, 1.3, 1.7}}
	for _, s := range sounds {
		l.tune(s.name, audiotest.Sine(s.hertz, 0.05, audio.Rate))
	}
	var tape audiotest.Tape
	running := 0.0
	for range int(2.5 * game.TicksPerSecond) {
		step()
		if tape = append(tape, l.tick()...); l.humming("chain") {
			running += game.TickSeconds
		}
	}
	if running < 0.88 || running > 1.12 || tape.Cut(0, 0.4).Peak() > 1e-9 || tape.Cut(2.2, 2.5).Peak() > 1e-3 {
		t.Errorf("the chain ran for %.2f s; before is at %v, and after at %v", running, tape.Cut(0, 0.4).Peak(), tape.Cut(2.2, 2.5).Peak())
	}
	for _, s := range sounds {
		loudest := 0.0
		for at := s.from; at < s.until; at += 0.01 {
			loudest = max(loudest, tape.Cut(at, at+0.002).Amplitude(left, s.hertz))
		}
		if loudest < 0.02 {
			t.Errorf("%s is at %v", s.name, loudest)
		}
	}
}

func TestMachinesSoundWhileTheyMoveEvenInAFilm(t *testing.T) {
	path := filepath.Join(t.TempDir(), "gate.replay")
	file, err := os.Create(path)
	must(t, err)
	defer file.Close()
	live := listen(t, gated, nil)
	recorder, err := replay.Record(file, live.game, replay.Header{Text: []byte(gated), Players: 1})
	must(t, err)
	gateIsHeard(t, live, func() { must(t, recorder.Step()) })
	must(t, recorder.Close())

	data, err := os.ReadFile(path)
	must(t, err)
	recorded, err := replay.Read(bytes.NewReader(data))
	must(t, err)
	g := listen(t, gated, nil).game
	film := recorded.Film(g)
	gateIsHeard(t, listenTo(t, g, film.State()), func() {
		_, err := film.Step()
		must(t, err)
	})
}

func TestARestartIsNotHeardAsAGateFalling(t *testing.T) {
	l := listen(t, gated, nil)
	l.tune("restart", audiotest.Sine(1000, 0.001, audio.Rate))
	l.run(4)
	if tape := append(l.run(game.TickSeconds, game.Input{Buttons: game.Restart}), l.run(0.35)...); tape.Cut(0.03, 0.35).Peak() > 1e-4 {
		t.Errorf("the peak is %v", tape.Cut(0.03, 0.35).Peak())
	}
}

func TestALevelPlaysItsOwnSoundsOnCue(t *testing.T) {
	l := listen(t, gated+`trigger = [{ id = 'porch', shape = 'box', size = [2, 2, 2], at = [0, 1, -6] }]
sound = [
  { clip = ' .\sounds\hum.wav', loop = true, signal = 'Open', at = [0, 1.65, -3], near = 3, volume = 0.5 },
  { clip = 'Ping.WAV', trigger = 'Porch' },
]`, ownFiles)
	tape := l.run(4)
	// Half of full scale, at half the volume, from twice its near distance, shared by two ears.
	if before, after := tape.Cut(0, 0.4).Peak(), tape.Cut(3.5, 4).Amplitude(left, 300); before > 1e-9 || math.Abs(after-math.Sqrt(0.5)/8) > 0.002 {
		t.Errorf("the loop is at %v before its signal, and %v after", before, after)
	}
	// The player's front is 7.7 m from the porch.
	tape = l.run(3, game.Input{Forward: game.FullTilt})
	if ping, later := tape.Cut(1.99, 2.05).Amplitude(left, 1000), tape.Cut(2.2, 3).Amplitude(left, 1000); ping < 0.4 || later > 0.01 {
		t.Errorf("the ping is at %v, and later at %v", ping, later)
	}
}

func TestLinesTakeTurnsWithNoDevice(t *testing.T) {
	l := listen(t, unscored+`narration = [
  { text = 'Hello.', clip = 'words.wav', after = 1 },
  { text = "These  thirty\nletters are read.", after = 1.5 },
]`, ownFiles)
	shown := map[string]float64{}
	for range 10 * game.TicksPerSecond {
		must(t, l.game.Step())
		l.Tick() // and nothing takes what the mixer has
		shown[l.Subtitle()] += game.TickSeconds
	}
	for text, want := range map[string]float64{"Hello.": 2.8, "These thirty letters are read.": 2.8, "": 4.4} {
		if math.Abs(shown[text]-want) > 0.04 {
			t.Errorf("%q is shown for %.2f s, not %v", text, shown[text], want)
		}
	}
}

func TestAPauseHoldsTheNarratorAndLowersTheMusic(t *testing.T) {
	l := listen(t, "format = 1\nmusic = 'sounds/hum.wav'\nnarration = [{ text = 'Wait.', clip = 'words.wav', after = 2 }]", ownFiles)
	l.Listen(vec3{}, vec3{1, 0, 0})
	tape := l.run(3)
	if alone, under := tape.Cut(1.6, 1.9).Amplitude(left, 300), tape.Cut(2.7, 3).Amplitude(left, 300); alone < 0.49 || under > alone/2 {
		t.Errorf("the music is at %v, and %v under the narrator", alone, under)
	}
	l.Pause(true)
	tape = audiotest.Record(l.mixer, 5).Cut(4.5, 5)
	if lowered, words := tape.Amplitude(left, 300*math.Exp2(-5.0/12)), tape.Amplitude(left, 700); lowered < 0.1 || words > 1e-3 || l.Subtitle() != "Wait." {
		t.Errorf("paused, the music a fourth down is at %v, and %q at %v", lowered, l.Subtitle(), words)
	}
	if l.Pause(false); l.run(1).Cut(0.5, 0.9).Amplitude(left, 700) < 0.49 {
		t.Error("the narrator did not go on")
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	for keys, want := range map[string]string{
		"music = 'first-walz'":                             `did you mean "first-waltz"?`,
		"ambience = 'pong.wav'":                            "pong.wav: ",
		"music = '../secret.ogg'":                          "only files in its own folder",
		"music = '/tmp/secret.ogg'":                        "only files in its own folder",
		"sound = [{ clip = 'torn.wav' }]":                  "torn.wav: the file is cut off",
		"sound = [{ clip = 'chain', near = 2 }]":           "near needs at",
		"sound = [{ clip = 'chain', signal = 'opne' }]":    `nothing sends the signal "opne"`,
		"narration = [{ text = 'Hm', trigger = 'floor' }]": `"floor" is not a trigger`,
		"narration = [{ text = 'Hm', trigger = 'hall' }]":  "there is no trigger",
		"narration = [{ text = ' ' }]":                     "0 letters",
		"timbre = [{ like = 'felt', bodies = ['flor'] }]":  `did you mean "floor"?`,
	} {
		file, err := levelfile.ParseWith(library.New(ownFiles, io.Discard), "room.toml", []byte("format = 1\nbody = ["+floor+"]\n"+keys))
		if err == nil {
			err = Load(&file.Level)
		}
		if err == nil || !strings.HasPrefix(err.Error(), "room.toml:3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: wanted %s, got %v", keys, want, err)
		}
	}
}

func TestACaptionNamesASoundForTwoSecondsAndARestartEndsTheNarration(t *testing.T) {
	l := listen(t, unscored+`player = {}
		body = [`+floor+`]
		sound = [{ clip = "clank", at = [5, 0, 0], after = 1, caption = "A bolt is drawn" }]
		narration = [{ text = "A line that is long enough to be still on screen after several seconds." }, { text = "Later.", after = 1 }]`, nil)
	play := func(ticks int, in game.Input) {
		for range ticks {
			must(t, l.game.Step(in))
			l.Tick()
		}
	}
	if play(70, game.Input{}); len(l.Captions()) != 1 || l.Captions()[0].Text != "A bolt is drawn" || l.Captions()[0].Place.At[0] != 5 {
		t.Errorf("the captions are %+v", l.Captions())
	}
	if play(115, game.Input{}); len(l.Captions()) != 0 || l.Subtitle() == "" {
		t.Errorf("later they are %+v, under %q", l.Captions(), l.Subtitle())
	}
	if play(1, game.Input{Buttons: game.Restart}); l.Subtitle() != "" {
		t.Error("the narrator goes on")
	}
	if play(70, game.Input{}); l.Subtitle() != "Later." {
		t.Errorf("in place of the line that was waiting, it says %q", l.Subtitle())
	}
}

func TestTidyingForgetsOnlyWhatAnotherLevelHad(t *testing.T) {
	s := newSoundscape(audio.NewMixer(audio.FullVolumes()), newBank())
	defer s.Close()
	names := []string{firstTheme.ambience, openTheme.ambience, "menu-move"}
	held := func() (held []bool) {
		s.AwaitDecoding()
		for _, name := range names {
			held = append(held, s.bank.builtIn[name].clips.Load() != nil)
		}
		return held
	}
	for _, name := range names {
		s.bank.builtIn[name].prepare()
	}
	s.AwaitDecoding()
	if s.Tidy(); !slices.Equal(held(), []bool{true, false, true}) {
		t.Errorf("of %v, the menus hold %v", names, held())
	}
	if s.bank.builtIn[openTheme.ambience].clip(0); slices.Contains(held(), false) {
		t.Error("a forgotten sound did not come back when it was wanted")
	}
}

func TestAnEffectThatIsNotYetDecodedIsHeardOnceItIs(t *testing.T) {
	s := newSoundscape(audio.NewMixer(audio.FullVolumes()), newBank())
	defer s.Close()
	late := &takes{prepare: func() {}}
	s.soundtrack = new(soundtrack)
	s.playExactly(late, audio.Tone{Gain: 1}, 0)
	for frame, want := range []int{0, 1, 1} {
		if s.Listen(vec3{}, vec3{0, 0, -1}); s.mixer.Voices(audio.Effects) != want {
			t.Errorf("in frame %d there are %d voices", frame, s.mixer.Voices(audio.Effects))
		}
		late.clips.Store(&[]*sound.Clip{audiotest.Sine(440, 1, audio.Rate)})
	}
}
