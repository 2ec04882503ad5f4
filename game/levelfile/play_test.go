package levelfile_test

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/pelletier/go-toml/v2"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/game/script"
	"tumbler/game/source"
	"tumbler/internal/library"
)

// FuzzPlay twists the scenes of the parts. Each three bytes choose a key, and what becomes of it.
func FuzzPlay(f *testing.F) {
	scenes, err := filepath.Glob("../../regression/parts/*.toml")
	if err != nil || len(scenes) == 0 {
		f.Fatal("there are no scenes", err)
	}
	for i := range scenes {
		f.Add(uint8(i), []byte{})
	}
	f.Add(uint8(0), []byte{90, 0, 1, 140, 0, 2, 200, 0, 12})
	f.Fuzz(func(t *testing.T, scene uint8, twists []byte) {
		const mostTwists = 6
		level := tablesOf(t, scenes[int(scene)%len(scenes)])
		for i := 0; i < mostTwists && len(twists) >= 3; i, twists = i+1, twists[3:] {
			w := twisterOf(level, reflect.TypeFor[levelfile.File]())
			w.twist(w.slots[int(binary.LittleEndian.Uint16(twists))%len(w.slots)], int(twists[2]))
		}
		text, err := toml.Marshal(level)
		if err != nil {
			t.Fatal(err)
		}
		if err := refusedOrPlayed(text); err != nil {
			t.Errorf("%v, in\n%s", err, text)
		}
	})
}

func TestRubbleFliesFromTheHardestBlow(t *testing.T) {
	const level = `format = 1
breakable = [{ at = [0, 1.5, 0], size = [3, 3, 0.5], strength = 300 }]
body = [{ shape = "sphere", radius = 0.5, at = [0, 1.5, 3], mass = 1000, velocity = [0, 0, -1000] }]
script = [{ name = "s", steps = [{ wait = 1 }] }]`
	if _, err := levelfile.Parse("room.toml", []byte(level)); err != nil {
		t.Fatal(err)
	}
	if err := refusedOrPlayed([]byte(level)); err != nil {
		t.Error(err)
	}
}

func tablesOf(t *testing.T, path string) (level table) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err := errors.Join(err, toml.Unmarshal(text, &level)); err != nil {
		t.Fatal(err)
	}
	return level
}

// refusedOrPlayed fails unless a level is refused with its line, or else can be played and keeps to numbers.
func refusedOrPlayed(text []byte) error {
	file, err := levelfile.ParseWith(library.New(fstest.MapFS{}, io.Discard), "room.toml", text)
	if errors.As(err, new(*source.Error)) {
		return nil
	} else if err != nil {
		return err
	}
	s := new(script.Script)
	if len(file.Scripts) > 0 {
		s = &file.Scripts[0]
	}
	g, err := file.Start(s)
	if err != nil {
		return err
	}
	defer g.Close()
	step := func(inputs ...game.Input) error {
		if err := g.Step(inputs...); err != nil || !slices.ContainsFunc(g.State().Entities, isNoNumber) {
			return err
		}
		return errors.New(g.Describe(game.EntityID(slices.IndexFunc(g.State().Entities, isNoNumber))) + " has a value that is no number")
	}
	const ticks = 12
	if err := script.Run(s, g, ticks, step); err != nil && !errors.As(err, new(*script.Failure)) {
		return err
	}
	for _, buttons := range []game.Buttons{game.Use | game.Jump, game.Throw, game.Rewind, 0, game.Echo, game.Retry, game.Restart, 0} {
		if err := step(game.Input{Forward: game.FullTilt, Buttons: buttons}); err != nil {
			return err
		}
	}
	return nil
}

func isNoNumber(e game.Entity) bool {
	return math.IsNaN(0 * float64(e.Position.Len()+e.Rotation.Len()+e.Velocity.Len()+e.Look.Size.Len()))
}
