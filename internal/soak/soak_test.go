package soak

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/internal/catalog"
	"tumbler/internal/recording"
)

const (
	floor = `{ shape = "box", size = [8, 1, 8], at = [0, -0.5, 0] },`
	crate = `{ id = "crate", shape = "box", size = [0.5, 0.5, 0.5], at = [2, 0.25, 0], mass = 5 },`
	start = "player = {}\nbounds = [[-4, -2, -4], [4, 6, 4]]\n"
)

// cell is four walls and a roof, so far from the middle and so high.
func cell(half, height float64) string {
	return fmt.Sprintf(`
		{ shape = "box", size = [1, 9, 9], at = [%[1]v, 4, 0] }, { shape = "box", size = [1, 9, 9], at = [-%[1]v, 4, 0] },
		{ shape = "box", size = [9, 9, 1], at = [0, 4, %[1]v] }, { shape = "box", size = [9, 9, 1], at = [0, 4, -%[1]v] },
		{ shape = "box", size = [9, 1, 9], at = [0, %[2]v, 0] },`, half+0.5, height+0.5)
}

func room(t *testing.T, keys, bodies string) catalog.Level {
	t.Helper()
	file, err := levelfile.Parse("room.toml", []byte("format = 1\nbody = ["+bodies+"]\n"+keys))
	if err != nil {
		t.Fatal(err)
	}
	return catalog.Level{File: file, Name: "room.toml"}
}

func TestEachBrokenInvariantIsFoundAndKept(t *testing.T) {
	for want, level := range map[string]catalog.Level{
		"player has escaped":     room(t, start, `{ shape = "box", size = [30, 1, 30], at = [0, -0.5, 0] }`),
		"player fell out":        room(t, start, cell(4, 6)+`{ shape = "box", size = [4, 1, 4], at = [0, -0.5, 0] }`),
		"player fell out of the": room(t, "player = {}", floor),
		"crate is lost: it left": room(t, "rewind = true\nplayer = {}\nbounds = [[-40, -2, -40], [40, 9, 40]]", floor+crate),
		"m deep in the":          room(t, start, floor+cell(0.15, 6)),
		"can neither walk, jump": room(t, start, floor+cell(0.31, 1.82)),
		"shot goes at 300 m/s":   room(t, "", `{ id = "shot", shape = "sphere", radius = 1, mass = 1, velocity = [300, 0, 0] }`),
	} {
		folder := t.TempDir()
		_, fault := Run(level, Options{Seconds: 300, Seed: 7, Folder: folder})
		path := filepath.Join(folder, "soak-room-7.replay")
		if fault == nil || !strings.Contains(fault.Error(), want) || !strings.HasSuffix(fault.Error(), path) {
			t.Errorf("gave %v\n want %s", fault, want)
			continue
		}
		if again := replayed(t, path); !strings.HasPrefix(fault.Error(), again) {
			t.Errorf("the soak found %v\n but its replay has %s", fault, again)
		}
	}
}

// replayed plays a replay under a fresh watch, and says what that finds at its end.
func replayed(t *testing.T, path string) string {
	t.Helper()
	r, err := recording.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.New(&r.Level.Level, r.Options())
	if err != nil {
		t.Fatal(err)
	}
	defer g.Close()
	for w, simulation := newWatch(g), r.Simulate(g); ; {
		played, err := simulation.Step()
		if err != nil {
			t.Fatal(err)
		}
		if !played {
			return fmt.Sprintf("at tick %d, the player is stuck", g.Ticks()) // which only a struggle shows
		}
		if err := w.look(); err != nil {
			return fmt.Sprintf("at tick %d, %v", g.Ticks(), err)
		}
	}
}

// No level can be made to break these two, so the test does.
func TestWhatIsNoNumberOrRemovedIsFound(t *testing.T) {
	for want, spoil := range map[string]func(*game.Entity){
		"crate has a value that is no number": func(e *game.Entity) { e.Spin[1] = float32(math.NaN()) },
		"crate is lost: it was removed":       func(e *game.Entity) { e.Gone = true },
	} {
		g, err := game.New(&room(t, "", crate).Level, game.Options{})
		if err != nil {
			t.Fatal(err)
		}
		spoil(&g.State().Entities[0])
		for w, i := newWatch(g), 0; err == nil && i <= longestLost; i++ {
			err = w.look()
		}
		if g.Close(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("gave %v\n want %s", err, want)
		}
	}
}

func TestASoundRoomIsWellExercisedAndLeavesNoFile(t *testing.T) {
	folder := t.TempDir()
	level := room(t, start+"rewind = true\nexit = [{ at = [-3, 0, -3] }]", floor+crate+cell(4, 6))
	report, err := Run(level, Options{Seconds: 600, Folder: folder})
	if files, _ := os.ReadDir(folder); err != nil || len(files) > 0 {
		t.Fatal(err, files)
	}
	for _, kind := range []game.EventKind{game.Took, game.Dropped, game.Threw, game.Jumped, game.Resumed, game.Restarted, game.Solved} {
		if report.Events[kind] == 0 {
			t.Errorf("there was no %s in ten minutes", kind)
		}
	}
	if again, _ := Run(level, Options{Seconds: 600, Folder: folder}); again.String() != report.String() {
		t.Errorf("one seed gave %v, and then %v", report, again)
	}
}

// The way on is too long and narrow to be found by chance, and ends at a drop.
func TestTheSolutionLeadsToTheFarSide(t *testing.T) {
	const way = `{ shape = "box", size = [1, 1, 150], at = [0, -0.5, -73] }, { shape = "box", size = [1, 9, 1], at = [0, 4, 2.5] },
		{ shape = "box", size = [1, 9, 150], at = [1, 4, -73] }, { shape = "box", size = [1, 9, 150], at = [-1, 4, -73] }`
	const solution = "\nscript = [{ name = 'solution', steps = [{ goto = [0, 0, -147] }] }]"
	for keys, want := range map[string]bool{"": false, solution: true} {
		if _, err := Run(room(t, "player = {}"+keys, way), Options{Seconds: 900, Folder: t.TempDir()}); (err != nil) != want {
			t.Errorf("with %q it found %v", keys, err)
		}
	}
}
