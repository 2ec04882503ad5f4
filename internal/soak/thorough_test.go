package soak

import (
	"errors"
	"os"
	"runtime"
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/game/replay"
	"tumbler/internal/heap"
	"tumbler/internal/recording"
	"tumbler/physics"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAThoroughSoakVerifiesEachRoundAndWeighsTheLongOne(t *testing.T) {
	folder := t.TempDir()
	level := room(t, start+"rewind = true\nechoes = 2", floor+crate+cell(4, 6))
	report, err := Run(level, Options{Seconds: 180, Folder: folder, Thorough: true})
	must(t, err)
	const rounds, firstRing = 1 + 120/RoundSeconds, 10_500_000
	if files, _ := os.ReadDir(folder); len(files) > 0 || report.Verified != rounds || report.Heaviest < firstRing || report.Events[game.Echoed] == 0 {
		t.Errorf("it reported %v, and left %v", report, files)
	}
}

func TestARecordingThatIsCutOrPlaysOtherwiseFails(t *testing.T) {
	level := room(t, start, floor+crate)
	g, err := game.New(&level.Level, game.Options{})
	must(t, err)
	defer g.Close()
	var file replay.Buffer
	recorder, err := recording.StartInMemory(&file, level, g, 1)
	must(t, err)
	must(t, errors.Join(recorder.Step(), recorder.Step()))
	g.State().Falls++ // which no input did
	must(t, errors.Join(recorder.Step(), recorder.Close()))
	for want, recorded := range map[string][]byte{"differs from its recording at tick 3": file.Bytes(), "cut off": file.Bytes()[:file.Len()-1]} {
		if _, err := verify(level, recorded, false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("gave %v\n want %s", err, want)
		}
	}
}

// No level can be made to leak, so the test does.
func TestGrowthIsFoundInBothHeaps(t *testing.T) {
	const ticks = 32
	var blocks [][]byte
	var worlds []*physics.World
	inGo := func() { blocks = append(blocks, make([]byte, 1<<19)) }
	inC := func() {
		world, err := physics.NewWorld(physics.WorldDef{})
		must(t, err)
		worlds = append(worlds, world)
	}
	free := func() {
		for _, world := range worlds {
			world.Close()
		}
		blocks, worlds = nil, nil
	}
	always, once := func(int) bool { return true }, func(tick int) bool { return tick <= 2 }
	for _, c := range []struct {
		want  string
		leak  func()
		when  func(tick int) bool
		freed bool // with the game
	}{
		{"the Go heap has grown", inGo, always, true},
		{"the C heap has grown", inC, always, true},
		{"on the Go heap when it was closed", inGo, once, false},
		{"on the C heap when it was closed", inC, once, false},
		{"", inGo, once, true},
		{"", inGo, func(tick int) bool { return tick == ticks }, true},
	} {
		if heap.Weigh().C == 0 && strings.Contains(c.want, "C heap") {
			continue
		}
		level := room(t, "rewind = true", crate)
		_, err := weigh(ticks, func(note func(*game.Game) error) error {
			g, err := game.New(&level.Level, game.Options{})
			must(t, err)
			for g.Ticks() < ticks {
				if must(t, g.Step()); c.when(g.Ticks()) {
					c.leak()
				}
				must(t, note(g))
			}
			if g.Close(); c.freed {
				free()
			}
			return nil
		})
		runtime.KeepAlive(level)
		if free(); (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("gave %v\n want %q", err, c.want)
		}
	}
}

func TestAHistoryOverItsLimitFails(t *testing.T) {
	if err := new(scales).note(57_000_000, 0); err == nil || !strings.Contains(err.Error(), "57.0 MB, which is over its 56.0 MB") {
		t.Error(err)
	}
}
