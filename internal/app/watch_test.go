package app

import (
	"path/filepath"
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/internal/playback"
	"tumbler/internal/recording"
)

func TestAReplayThatStraysIsShownFromItsStoredPoses(t *testing.T) {
	newHome(t)
	level, path := ownLevel(t, corridor), filepath.Join(t.TempDir(), "old.replay")
	g, err := game.New(&level.Level, game.Options{})
	must(t, err)
	defer g.Close()
	recorder, err := recording.Start(path, level, g, 1)
	must(t, err)
	for range game.TicksPerSecond {
		must(t, recorder.Step(game.Input{Forward: game.FullTilt}))
	}
	must(t, recorder.Close())
	r, err := recording.Open(path)
	must(t, err)
	// This stands for a build whose physics differs.
	r.Level, r.Doubt = ownLevel(t, strings.Replace(corridor, "mass = 5", "mass = 5, velocity = [0, 9, 0]", 1)), "it is old"

	p := sitDown(t, Watch(playback.Replay(r)))
	p.awaitWords("the end")
	crate, _ := g.Find("crate")
	if shown, was := p.stage.(*watching).scene.State().Entities[crate], g.State().Entities[crate]; shown.Position.Sub(was.Position).Len() > 1e-3 {
		t.Errorf("the crate is shown at %v, and was at %v", shown.Position, was.Position)
	}
}
