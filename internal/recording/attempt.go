package recording

import (
	"tumbler/game"
	"tumbler/game/replay"
	"tumbler/internal/catalog"
)

// Attempt records only what has been played since the last restart, in memory, for a best run.
type Attempt struct {
	game     *game.Game
	step     replay.Step
	header   replay.Header
	file     replay.Buffer
	recorder *replay.Recorder // nil once it is finished
}

// StartAttempt begins on a game that has not yet stepped, and plays its ticks through step.
func StartAttempt(level catalog.Level, g *game.Game, step replay.Step) (_ *Attempt, err error) {
	a := &Attempt{game: g, step: step}
	if a.header, err = headerOf(level, 1); err != nil {
		return nil, err
	}
	return a, a.begin()
}

func (a *Attempt) begin() (err error) {
	a.file = replay.Buffer{}
	if a.recorder, err = replay.Record(&a.file, a.game, a.header); err == nil {
		a.recorder.Play, a.recorder.Lazy = a.step, true
	}
	return err
}

// Step is the game's Step.
func (a *Attempt) Step(inputs ...game.Input) error {
	restarts := len(inputs) > 0 && inputs[0].Buttons&game.Restart != 0
	if a.recorder != nil && !restarts {
		return a.recorder.Step(inputs...)
	}
	if err := a.step(inputs...); err != nil || !restarts {
		return err
	}
	return a.begin()
}

// Finish gives the replay. Until a restart nothing more is recorded, and it must not be called again.
func (a *Attempt) Finish() ([]byte, error) {
	err := a.recorder.Close()
	a.recorder = nil
	return a.file.Bytes(), err
}
