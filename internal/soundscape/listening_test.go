package soundscape

import (
	"bytes"
	"encoding/binary"
	"io"
	"io/fs"
	"slices"
	"sync"
	"testing"

	"tumbler/assets/sound"
	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/internal/audio"
	"tumbler/internal/audio/audiotest"
	"tumbler/internal/library"
)

var decodedBank = sync.OnceValue(func() bank {
	b := newBank()
	for _, t := range b.builtIn {
		t.prepare()
	}
	b.decoding.Wait()
	return b
})

// listening is a real game, heard through a real mixer.
type listening struct {
	*Soundscape
	t    testing.TB
	game *game.Game
}

const (
	unscored = "format = 1\nmusic = 'none'\nambience = 'none'\n"
	floor    = "{ id = 'floor', shape = 'box', size = [80, 1, 80], at = [0, -0.5, 0] }"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func listen(t testing.TB, level string, folder fs.FS) *listening {
	t.Helper()
	file, err := levelfile.ParseWith(library.New(folder, io.Discard), "test.toml", []byte(level))
	must(t, err)
	g, err := game.New(&file.Level, game.Options{})
	must(t, err)
	t.Cleanup(g.Close)
	return listenTo(t, g, g.State())
}

func listenTo(t testing.TB, g *game.Game, state *game.State) *listening {
	t.Helper()
	l := &listening{newSoundscape(audio.NewMixer(audio.FullVolumes()), decodedBank()), t, g}
	must(t, l.Enter(g, state))
	return l
}

// tune puts a pure tone in place of a built-in sound, so that it can be told in the mix. Nil silences it.
func (l *listening) tune(name string, clip *sound.Clip) {
	builtIn := map[string]*takes{name: ready(clip)}
	for other, t := range l.bank.builtIn {
		if other != name {
			builtIn[other] = t
		}
	}
	l.bank.builtIn = builtIn
}

func (l *listening) tick() audiotest.Tape {
	l.Tick()
	return audiotest.Record(l.mixer, game.TickSeconds)
}

func (l *listening) run(seconds float64, inputs ...game.Input) (tape audiotest.Tape) {
	for range int(seconds*game.TicksPerSecond + 0.5) {
		must(l.t, l.game.Step(inputs...))
		tape = append(tape, l.tick()...)
	}
	return tape
}

// humming tells whether a built-in loop is playing.
func (l *listening) humming(name string) bool {
	return slices.ContainsFunc(l.hums.playing, func(h hum) bool { return h.clip == l.bank.builtIn[name].clip(0) })
}

// onsets counts the sounds that start after at least 20 ms of silence.
func onsets(tape audiotest.Tape) (times []float64) {
	quiet := audio.Rate
	for i := range tape {
		if tape[i:i+1].Peak() < 1e-4 {
			quiet++
			continue
		}
		if quiet > audio.Rate/50 {
			times = append(times, float64(i)/audio.Rate)
		}
		quiet = 0
	}
	return times
}

func wav(clip *sound.Clip) []byte {
	var file bytes.Buffer
	size := uint32(2 * len(clip.Samples))
	for _, field := range []any{
		[]byte("RIFF"), 36 + size, []byte("WAVEfmt "), uint32(16),
		[2]uint16{1, 1},
		[2]uint32{uint32(clip.Rate), 2 * uint32(clip.Rate)},
		[2]uint16{2, 16},
		[]byte("data"), size, clip.Samples,
	} {
		_ = binary.Write(&file, binary.LittleEndian, field) // to memory
	}
	return file.Bytes()
}
