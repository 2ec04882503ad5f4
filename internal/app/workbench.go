package app

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path/filepath"

	"tumbler/game"
	"tumbler/internal/input"
	"tumbler/internal/reload"
)

// workbench follows a level's file while it is played.
type workbench struct {
	unwatch    context.CancelFunc
	built      *visit // from the last save, and still to be swapped in
	fault      string // in the file as it was last saved
	previewing bool
}

func (p *playing) watchFile(a *App) {
	var ctx context.Context
	ctx, p.unwatch = context.WithCancel(a.ctx)
	watcher, err := reload.Watch(p.level)
	if a.complain(err); err != nil {
		return
	}
	seed := p.game.State().Seed
	go func() {
		defer watcher.Close()
		for {
			select {
			case saved := <-watcher.Results():
				a.errands.run(func() func() { return p.rebuild(ctx, a, saved, seed) })
			case <-ctx.Done():
				return
			}
		}
	}()
}

// rebuild is an errand.
func (p *playing) rebuild(ctx context.Context, a *App, saved reload.Result, seed uint64) (then func()) {
	var built *visit
	if saved.Err == nil {
		built, saved.Err = newVisit(saved.Level, seed, func(step) {})
	}
	return func() {
		switch {
		case errors.Is(saved.Err, fs.ErrNotExist):
			p.fault = filepath.Base(p.level.Name) + " has been moved or deleted. This is how it last was."
		case saved.Err != nil:
			a.log(saved.Err)
			p.fault = briefly(saved.Err, p.level.Name)
		case ctx.Err() != nil:
			built.game.Close()
		default:
			p.discard()
			p.built, p.fault = built, ""
		}
	}
}

func (w *workbench) discard() {
	if w.built != nil {
		w.built.game.Close()
	}
}

// followSaves puts the menus aside after a save, for as long as the maker is still in the editor.
// Play then goes on, since the click that comes back to the window cannot have been meant for them.
func (p *playing) followSaves(a *App, e *input.Events) error {
	if p.previewing && !e.Away {
		a.sheets = sheets{}
	}
	if p.previewing = (p.previewing || p.built != nil) && e.Away; p.built == nil {
		return nil
	}
	return p.swap(a)
}

// swap goes on in the new version, where the player stood in the old, unless that was over or far down.
func (p *playing) swap(a *App) error {
	old, was := p.visit, p.game.State()
	p.visit, p.built, p.uncounted = p.built, nil, true
	p.intro = p.level.Title != old.level.Title || p.level.Intro != old.level.Intro
	p.scene.Flight, p.scene.Zoom, p.scene.Overview.Yaw = old.scene.Flight, old.scene.Zoom, old.scene.Overview.Yaw
	if err := cmp.Or(old.end(a), p.begin(a, "")); err != nil {
		return err
	}
	a.sound.SkipIntro()
	a.sound.Pause(p.paused)
	a.notices.say("Reloaded")
	if players := p.game.State().Players; len(players) == 0 || len(was.Players) == 0 || was.Outcome != game.Playing || was.Players[0].Plummets() {
		a.sheets.clear()
		p.controls.yaw, p.controls.pitch = p.scene.Aim().Degrees()
		return nil
	}
	if err := p.game.Meddle(game.Teleport, p.game.State().Players[0].Entity, was.Players[0].Position); err != nil {
		return err
	}
	err := p.tick(a, game.Input{Aim: p.controls.aim(), Buttons: p.controls.sent & game.Crouch})
	p.scene.Show(p.game, p.game.State()) // a cut, and not a glide from the start
	return err
}
