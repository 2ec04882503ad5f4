package recording

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/game/replay"
	"tumbler/internal/catalog"
)

func TestAReplayOfAnotherBuildOpensUnverified(t *testing.T) {
	r, err := Open("../../game/replay/testdata/format-1.replay")
	if err != nil || !strings.Contains(r.Doubt, "another build") {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestAFailedTickLeavesItsReplayAndSparesTheOldOne(t *testing.T) {
	folder := t.TempDir()
	old := filepath.Join(folder, "last.replay")
	level, err := catalog.Open("first-step")
	must(t, errors.Join(err, os.WriteFile(old, []byte("yesterday's"), 0o600)))
	g, err := game.New(&level.Level, game.Options{})
	must(t, err)
	recorder, err := Start(old, level, g, 1)
	must(t, errors.Join(err, recorder.Step(), recorder.Step()))
	g.Close() // which makes the next tick fail
	failure := recorder.Step()

	// The file is read as a killed program would have left it.
	left, _ := filepath.Glob(filepath.Join(folder, "crash-*.replay"))
	if len(left) != 1 || failure == nil || !strings.HasSuffix(failure.Error(), left[0]) {
		t.Fatalf("the failure was %v, and it left %v", failure, left)
	}
	if r, err := Open(left[0]); err != nil || !r.Crashed || r.Ticks() != 3 || r.Doubt != "" {
		t.Errorf("got %v", err)
	}
	must(t, recorder.Close())
	if text, _ := os.ReadFile(old); string(text) != "yesterday's" {
		t.Error("the old replay was replaced")
	}
}

func TestAReplayCanBeReadByWhoeverCanReadAnyNewFile(t *testing.T) {
	path, plain := filepath.Join(t.TempDir(), "a.replay"), filepath.Join(t.TempDir(), "plain")
	level, err := catalog.Open("first-step")
	must(t, errors.Join(err, os.WriteFile(plain, nil, 0o666)))
	g, err := game.New(&level.Level, game.Options{})
	must(t, err)
	defer g.Close()
	recorder, err := Start(path, level, g, 1)
	must(t, err)
	must(t, recorder.Close())
	got, err := os.Stat(path)
	must(t, err)
	if want, err := os.Stat(plain); err != nil || got.Mode() != want.Mode() {
		t.Errorf("its mode is %v: %v", got.Mode(), err)
	}
}

func TestALevelIsLookedForOnlyBesideItsReplay(t *testing.T) {
	folder := t.TempDir()
	must(t, errors.Join(os.WriteFile(filepath.Join(folder, "room.toml"), nil, 0o600), os.Mkdir(filepath.Join(folder, "replays"), 0o700)))
	for _, name := range []string{"../room.toml", filepath.Join(folder, "room.toml")} {
		if _, found := levelToday(replay.Header{Level: name}, filepath.Join(folder, "replays")); found {
			t.Errorf("%s was read", name)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
