package replay_test

import (
	"bytes"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/game/replay"
)

const level = `format = 1
player = {}
body = [
  { shape = "box", size = [40, 1, 40], at = [0, -0.5, 0] },
  { id = "ball", shape = "sphere", radius = 0.5, at = [3, 0.5, 0], velocity = [1, 0, 0], mass = 1, friction = 0 },
]`

const ball = 2 // its entity

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t testing.TB, text string) *game.Game {
	t.Helper()
	file, err := levelfile.Parse("test.toml", []byte(text))
	must(t, err)
	g, err := game.New(&file.Level, game.Options{})
	must(t, err)
	t.Cleanup(g.Close)
	return g
}

// record walks forward for 100 ticks, jumping at tick 41.
func record(t *testing.T, closed bool) ([]byte, *game.Game) {
	g, file := start(t, level), new(replay.Buffer)
	recorder, err := replay.Record(file, g, replay.Header{Text: []byte(level), Players: 1})
	must(t, err)
	for tick := range 100 {
		in := game.Input{Forward: game.FullTilt}
		if tick == 40 {
			in.Buttons = game.Jump
		}
		must(t, recorder.Step(in))
	}
	if closed {
		must(t, recorder.Close())
	}
	return file.Bytes(), g
}

func read(t *testing.T, data []byte) *replay.Replay {
	t.Helper()
	r, err := replay.Read(bytes.NewReader(data))
	must(t, err)
	return r
}

func toTheEnd(step func() (bool, error)) error {
	for {
		if more, err := step(); !more {
			return err
		}
	}
}

func TestAnUnclosedRecordingHasEveryTick(t *testing.T) {
	data, recorded := record(t, false)
	r, g := read(t, data), start(t, level)
	if must(t, toTheEnd(r.Simulate(g).Step)); !r.Crashed || g.Ticks() != 100 || g.State().Hash() != recorded.State().Hash() {
		t.Errorf("crashed is %v, and it came to tick %d", r.Crashed, g.Ticks())
	}
}

func TestTheFirstTickThatDiffersIsNamed(t *testing.T) {
	data, _ := record(t, true)
	g := start(t, level)
	simulation := read(t, data).Simulate(g)
	err := toTheEnd(func() (bool, error) {
		if g.Ticks() == 56 {
			must(t, g.Meddle(game.Push, ball, game.Vec3{1e-6, 0, 0}))
		}
		return simulation.Step()
	})
	if divergence, ok := errors.AsType[*replay.Divergence](err); !ok || divergence.Tick != 57 || !strings.HasSuffix(err.Error(), "at tick 57") {
		t.Errorf("got %v", err)
	}
}

func TestAFilmShowsWhatWasRecordedWithoutSimulating(t *testing.T) {
	data, recorded := record(t, true)
	g := start(t, level)
	film := read(t, data).Film(g)
	for tick := 1; tick <= 100; tick++ {
		more, err := film.Step()
		if x := film.State().Entities[ball].Position[0]; !more || err != nil || !mgl32.FloatEqualThreshold(x, 3+float32(tick)/60, 1e-4) {
			t.Fatalf("at tick %d the ball is at x = %v (%v)", tick, x, err)
		}
	}
	if more, _ := film.Step(); more || g.Ticks() != 0 || film.State().Players[0].Eye != recorded.State().Players[0].Eye {
		t.Errorf("it ended with the eye at %v", film.State().Players[0].Eye)
	}
}

func TestEveryCutAndEveryFlippedByteIsAnError(t *testing.T) {
	data, _ := record(t, true)
	whole := read(t, data)
	for i := range data {
		if _, err := replay.Read(bytes.NewReader(data[:i])); err == nil {
			t.Fatalf("cut to %d of %d bytes, it was read", i, len(data))
		}
		flipped := bytes.Clone(data)
		flipped[i] ^= 0x14
		// A few bits of the compression's own framing do not change what it unpacks to.
		if r, err := replay.Read(bytes.NewReader(flipped)); err == nil && !reflect.DeepEqual(r, whole) {
			t.Fatalf("with byte %d flipped, it was misread", i)
		}
	}
}

// The file was recorded with format 1, and must open in every later version.
func TestFormatOneOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/format-1.replay")
	must(t, err)
	r := read(t, data)
	film := r.Film(start(t, string(r.Text)))
	must(t, toTheEnd(film.Step))
	if at := film.State().Entities[1].Position; r.Ticks() != 60 || at.Sub(game.Vec3{2, 0, 0}).Len() > 1e-4 {
		t.Errorf("after %d ticks the lift is at %v", r.Ticks(), at)
	}
}
