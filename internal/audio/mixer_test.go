package audio_test

import (
	"math"
	"path/filepath"
	"runtime"
	"testing"
	"weak"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"tumbler/internal/audio"
	"tumbler/internal/audio/audiotest"
	"tumbler/internal/seeded"
)

func TestMain(m *testing.M) { seeded.Run(m, 100) }

func tone(hertz float64, bus audio.Bus) audio.Sound {
	return audio.Sound{Clip: audiotest.Sine(hertz, 1, 44100), Bus: bus, Tone: audio.Tone{Gain: 1}, Loop: true}
}

func playing(sounds ...audio.Sound) *audio.Mixer {
	m := audio.NewMixer(audio.FullVolumes())
	for _, s := range sounds {
		m.Play(s)
	}
	return m
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.4f, not %.4f within %v", what, got, want, within)
	}
}

func TestPanningFollowsTheListenerAtASteadyPower(t *testing.T) {
	// At the side, the pan law's angle is 0.9 of a right angle.
	loud, faint, even := math.Sin(0.45*math.Pi), math.Cos(0.45*math.Pi), math.Sqrt(0.5)
	for name, c := range map[string]struct {
		at               mgl32.Vec3
		yaw, left, right float64
	}{
		"ahead":             {mgl32.Vec3{0, 0, -2}, 0, even, even},
		"right":             {mgl32.Vec3{2, 0, 0}, 0, faint, loud},
		"left":              {mgl32.Vec3{-2, 0, 0}, 0, loud, faint},
		"after a left turn": {mgl32.Vec3{0, 0, -2}, 90, faint, loud},
		"overhead":          {mgl32.Vec3{0, 2, 0}, 30, even, even},
		"inside the head":   {mgl32.Vec3{}, 0, even, even},
		"four times as far": {mgl32.Vec3{0, 0, -8}, 0, even / 4, even / 4},
	} {
		ears, s := mgl32.Vec3{5, 1, -7}, tone(200, audio.Effects)
		s.Place = audio.Place{At: ears.Add(c.at), Near: 2}
		m := playing(s)
		m.Listen(audio.Listener{At: ears, Yaw: c.yaw})
		tape := audiotest.Record(m, 0.2)
		near(t, name+", on the left", tape.Amplitude(audiotest.Left, 200), c.left/2, 0.002)
		near(t, name+", on the right", tape.Amplitude(audiotest.Right, 200), c.right/2, 0.002)
	}
}

func TestWhatIsBehindIsDuller(t *testing.T) {
	treble := func(z float32) float64 {
		s := tone(8000, audio.Effects)
		s.Place = audio.Place{At: mgl32.Vec3{0, 0, z}, Near: 2}
		return audiotest.Record(playing(s), 0.1).Amplitude(audiotest.Left, 8000)
	}
	if ahead, behind := treble(-2), treble(2); behind > ahead/2 {
		t.Errorf("8 kHz is %v from ahead and %v from behind", ahead, behind)
	}
}

func TestACrossFadeKeepsItsPower(t *testing.T) {
	m, track := playing(), audio.Track{Bus: audio.Music}
	first, second := audiotest.Sine(400, 1, 22050), audiotest.Sine(1000, 1, 48000)
	m.CrossFade(&track, first, 0)
	audiotest.Record(m, 0.5)
	m.CrossFade(&track, second, 2)
	tape := audiotest.Record(m, 1)
	m.CrossFade(&track, second, 2) // which is already on its way
	tape = append(tape, audiotest.Record(m, 1.2)...)
	for _, at := range []float64{0.25, 0.5, 1, 1.5, 2.1} {
		in, out := math.Sincos(min(at/2, 1) * math.Pi / 2)
		part := tape.Cut(at-0.05, at+0.05)
		near(t, "the old tune", part.Amplitude(audiotest.Left, 400), out/2, 0.006)
		near(t, "the new tune", part.Amplitude(audiotest.Left, 1000), in/2, 0.006)
	}
	m.CrossFade(&track, nil, 0.1)
	near(t, "silence", audiotest.Record(m, 0.3).Cut(0.15, 0.3).Peak(), 0, 1e-9)
}

func TestPitchesOfVoiceAndBusMultiply(t *testing.T) {
	s := tone(400, audio.Effects)
	s.Pitch, s.Gain = 1.5, 0.5
	m := playing(s, tone(1000, audio.Music))
	near(t, "a fifth up", audiotest.Record(m, 0.2).Amplitude(audiotest.Left, 600), 0.25, 0.002)
	m.Treat(audio.Effects, audio.Treatment{Pitch: 0.5})
	tape := audiotest.Record(m, 1.2).Cut(1, 1.2)
	near(t, "an octave under that", tape.Amplitude(audiotest.Left, 300), 0.25, 0.002)
	near(t, "the old pitch", tape.Amplitude(audiotest.Left, 600), 0, 0.002)
	near(t, "the other bus", tape.Amplitude(audiotest.Left, 1000), 0.5, 0.002)
}

func TestAnEchoRepeatsAndDiesAway(t *testing.T) {
	m := playing()
	m.Treat(audio.Effects, audio.Treatment{Echo: 0.6})
	audiotest.Record(m, 0.3)
	m.Play(audio.Sound{Clip: audiotest.Sine(500, 0.1, 48000), Tone: audio.Tone{Gain: 1}})
	tape := audiotest.Record(m, 1)
	for i, want := range []float64{0.5, 0.5 * 0.6, 0.5 * 0.6 * 0.45, 0.5 * 0.6 * 0.45 * 0.45} {
		at := float64(i) * audio.EchoSeconds
		near(t, "a repeat", tape.Cut(at+0.02, at+0.1).Peak(), want, 0.002)
		near(t, "the gap after it", tape.Cut(at+0.12, at+0.23).Peak(), 0, 1e-9)
	}
}

func TestAHeldBusGoesOnWhereItWas(t *testing.T) {
	s := tone(500, audio.Speech)
	s.Loop = false
	m := playing(s)
	audiotest.Record(m, 0.4)
	m.Treat(audio.Speech, audio.Treatment{Held: true})
	near(t, "while held", audiotest.Record(m, 2).Cut(0.03, 2).Peak(), 0, 1e-9)
	m.Treat(audio.Speech, audio.Treatment{})
	tape := audiotest.Record(m, 1)
	near(t, "the rest of it", tape.Cut(0.5, 0.58).Peak(), 0.5, 0.002)
	near(t, "after its end", tape.Cut(0.62, 1).Peak(), 0, 1e-9)
}

func TestEachVolumeHasItsBuses(t *testing.T) {
	m := playing(tone(300, audio.Music), tone(500, audio.Effects), tone(700, audio.Speech), tone(900, audio.Menu))
	volumes := audio.Volumes{Master: 0.5, Music: 1, Effects: 0.5, Voice: 0.8}
	m.SetVolumes(volumes)
	tape := audiotest.Record(m, 1.5).Cut(1.3, 1.5)
	for hertz, volume := range map[float64]float64{300: 0.5, 500: 0.25, 700: 0.4, 900: 0.25} {
		near(t, "a bus", tape.Amplitude(audiotest.Right, hertz), volume*volume/2, 0.001)
	}
	volumes.Muted = true
	m.SetVolumes(volumes)
	near(t, "muted", audiotest.Record(m, 0.3).Cut(0.15, 0.3).Peak(), 0, 0)
}

func TestALoudEffectTakesAFaintOnesPlace(t *testing.T) {
	m, faint, loud := playing(tone(100, audio.Effects)), tone(300, audio.Effects), tone(700, audio.Effects)
	faint.Loop, faint.Gain, loud.Loop, loud.Gain = false, 0.001, false, 0.5
	for range 500 {
		m.Play(faint)
	}
	m.Play(loud)
	m.Play(audio.Sound{Clip: audiotest.Sine(900, 1, 8000), Bus: audio.Speech, Tone: audio.Tone{Gain: 0.1}})
	if got := m.Voices(audio.Effects); got != audio.MaxVoices {
		t.Errorf("%d effects are playing", got)
	}
	tape := audiotest.Record(m, 0.2)
	for hertz, want := range map[float64]float64{100: 0.5, 300: (audio.MaxVoices - 2) * 0.0005, 700: 0.25, 900: 0.05} {
		near(t, "a tone", tape.Amplitude(audiotest.Left, hertz), want, 0.001)
	}
}

func TestAnEndedVoiceLeavesItsSuccessorAlone(t *testing.T) {
	m := playing()
	old := m.Play(audio.Sound{Clip: audiotest.Sine(500, 0.01, 48000)})
	audiotest.Record(m, 0.05)
	m.Play(tone(500, audio.Effects))
	if m.Stop(old, 0); m.Tune(old, audio.Tone{}) {
		t.Error("it is said to be playing")
	}
	near(t, "the successor", audiotest.Record(m, 0.1).Peak(), 0.5, 0.002)
}

// Every clip is a 50 Hz sine that swells from nothing and back, so a sharp corner is the mixer's.
func TestNothingThatIsDoneToAMixerClipsOrClicks(t *testing.T) {
	clip := audiotest.Sine(50, 0.3, 48000)
	for i := range clip.Samples {
		clip.Samples[i] = int16(float64(clip.Samples[i]) * math.Sin(math.Pi*float64(i)/float64(len(clip.Samples))))
	}
	rapid.Check(t, func(t *rapid.T) {
		m, tape, voices := playing(), audiotest.Tape{}, []audio.Voice{{}}
		share := func() float64 { return rapid.Float64Range(0, 1).Draw(t, "share") }
		anyTone := func() audio.Tone {
			at := mgl32.Vec3{float32(6*share() - 3), 0, float32(6*share() - 3)}
			return audio.Tone{Gain: 2 * share(), Pitch: 0.5 + share(), Muffle: share(), Place: audio.Place{At: at, Near: 2}}
		}
		for range 12 {
			bus, voice := audio.Bus(rapid.IntRange(0, 1).Draw(t, "bus")), rapid.SampledFrom(voices).Draw(t, "voice")
			switch rapid.IntRange(0, 6).Draw(t, "deed") {
			case 0, 1:
				s := audio.Sound{Clip: clip, Bus: bus, Tone: anyTone(), Loop: share() > 0.7, Delay: share() / 60}
				for range rapid.IntRange(1, 40).Draw(t, "copies") {
					voices = append(voices, m.Play(s))
				}
			case 2:
				m.Stop(voice, 0)
			case 3:
				m.Tune(voice, anyTone())
			case 4:
				m.Listen(audio.Listener{Yaw: 360 * share()})
			case 5:
				m.Treat(bus, audio.Treatment{Pitch: 0.5 + share(), Echo: share(), Duck: share(), Held: share() > 0.5})
			case 6:
				m.SetVolumes(audio.Volumes{Master: 1, Music: float32(share()), Effects: float32(share()), Muted: share() > 0.8})
			}
			tape = append(tape, audiotest.Record(m, share()/20)...)
		}
		if peak, kink := tape.Peak(), tape.Kink(); !(peak <= audio.Ceiling+1e-9 && kink < 0.02) {
			t.Fatalf("the peak is %v, and the sharpest corner %v", peak, kink)
		}
	})
}

func TestAnOutputThatIsNotThereIsAnError(t *testing.T) {
	t.Setenv("HOME", t.TempDir()) // where PulseAudio's library leaves its cookie
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(t.TempDir(), "nobody"))
	if err := audio.PulseAudio.Play(t.Context(), playing()); err == nil {
		t.Error("it played")
	}
}

func busy() func() {
	m, s, buffer := playing(), tone(300, audio.Effects), make(audiotest.Tape, audio.Rate/100)
	s.Loop, s.Place = false, audio.Place{Near: 1}
	m.Treat(audio.Effects, audio.Treatment{Pitch: 0.9, Echo: 0.3})
	return func() {
		m.Tune(m.Play(s), s.Tone)
		m.Stream(buffer)
	}
}

func TestMixingAllocatesNothing(t *testing.T) {
	if testing.AllocsPerRun(100, busy()) != 0 {
		t.Error("it allocates")
	}
}

// BenchmarkTenMilliseconds has every voice in use.
func BenchmarkTenMilliseconds(b *testing.B) {
	mix := busy()
	for b.Loop() {
		mix()
	}
}

func TestWithNoDeviceOnlyLoopsAndWhatIsHeldAreKept(t *testing.T) {
	once := func(bus audio.Bus) audio.Sound {
		s := tone(440, bus)
		s.Loop = false
		return s
	}
	m := playing(tone(220, audio.Music), once(audio.Effects), once(audio.Speech))
	m.Treat(audio.Speech, audio.Treatment{Held: true})
	old := tone(330, audio.Music)
	clip := weak.Make(old.Clip)
	m.Stop(m.Play(old), 1)
	m.Skip()
	if runtime.GC(); clip.Value() != nil {
		t.Error("the stopped music is still in memory")
	}
	if got := [...]int{m.Voices(audio.Music), m.Voices(audio.Effects), m.Voices(audio.Speech)}; got != [...]int{1, 0, 1} {
		t.Errorf("music, effects and speech have %v voices", got)
	}
}
