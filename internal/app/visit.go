package app

import (
	"github.com/adrg/xdg"

	"tumbler/game"
	"tumbler/game/replay"
	"tumbler/internal/campaign"
	"tumbler/internal/catalog"
	"tumbler/internal/recording"
	"tumbler/internal/version"
	"tumbler/internal/view"
)

// visit is one version of a level being played, with its scene and what records it.
type visit struct {
	level    catalog.Level
	listed   *campaign.Level
	game     *game.Game
	scene    *view.Scene
	step     replay.Step
	recorder *recording.Recorder // nil if there is nowhere to record
	attempt  *recording.Attempt  // nil if the level keeps no records
	path     string              // that the player asked for, so that a failure to record is the game's

	guide      guide
	touchedKey bool
}

// newVisit does what takes time, and may be called on any goroutine.
func newVisit(level catalog.Level, seed uint64, report func(step)) (*visit, error) {
	const read = 0.35 // of the whole
	report(step{"Winding the works", read})
	g, err := game.New(&level.Level, game.Options{Seed: seed})
	if err != nil {
		return nil, err
	}
	_, _ = version.Build() // which reads the whole program once; recording reports any failure
	return visitOf(level, g, report), nil
}

func visitOf(level catalog.Level, g *game.Game, report func(step)) *visit {
	const wound = 0.5 // of the whole
	v := &visit{level: level, listed: campaign.Of(level), game: g, scene: view.NewScene(g, g.State()), step: g.Step}
	v.scene.Build(func(share float32) { report(step{"Painting the scenery", wound + (1-wound)*share}) })
	return v
}

// begin starts the sound and the recordings. With no path, the replay goes with the player's other state.
func (v *visit) begin(a *App, path string) (err error) {
	if v.path = path; path == "" {
		path, err = xdg.StateFile("tumbler/last.replay")
	}
	if err == nil {
		v.recorder, err = recording.Start(path, v.level, v.game, 1)
	}
	if err == nil {
		v.step = v.recorder.Step
	} else if err := v.recordingFailed(a, err); err != nil {
		return err
	}
	if v.listed.Key != "" {
		if v.attempt, err = recording.StartAttempt(v.level, v.game, v.step); err != nil {
			return err
		}
		v.step = v.attempt.Step
	}
	v.open(a)
	return nil
}

func (v *visit) open(a *App) {
	a.title, a.fresh = name+": "+v.listed.Title, true
	a.complain(a.sound.Enter(v.game, v.game.State()))
}

func (v *visit) recordingFailed(a *App, err error) error {
	if err != nil && v.path == "" {
		a.log(wrap("no replay is kept", err))
		return nil
	}
	return err
}

func (v *visit) end(a *App) error {
	defer v.game.Close()
	v.guide.close()
	if v.recorder == nil {
		return nil
	}
	return v.recordingFailed(a, v.recorder.Close())
}
