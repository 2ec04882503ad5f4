package app

import (
	"cmp"

	"tumbler/game"
	"tumbler/internal/input"
	"tumbler/internal/reload"
)

// workbench follows a level's file while it is played.
type workbench struct {
	watcher  *reload.Watcher // nil if it cannot be followed, or no longer is
	building bool
	built    *visit
	fault    string // in the file as it was last saved
}

func (p *playing) watch(a *App) {
	watcher, err := reload.Watch(p.level)
	a.complain(err)
	p.watcher = watcher
}

func (w *workbench) unwatch() {
	if w.watcher != nil {
		w.watcher.Close()
	}
}

// followSaves puts the menu aside after a save, for as long as the maker is still in the editor.
func (p *playing) followSaves(a *App, e *input.Events) error {
	a.sheets.hidden = a.sheets.hidden && e.Away || p.posing && a.curious.screenshot
	if p.built != nil {
		a.sheets.hidden = e.Away
		return p.swap(a)
	}
	if p.watcher == nil || p.building {
		return nil
	}
	select {
	case result := <-p.watcher.Results():
		p.building = true
		a.errands.start(func() func() {
			var v *visit
			if result.Err == nil {
				v, result.Err = newVisit(result.Level, a.Seed, func(step) {})
			}
			return func() {
				if p.building, p.built, p.fault = false, v, ""; result.Err != nil {
					a.log(result.Err)
					p.fault = briefly(result.Err, p.level.Name)
				}
			}
		})
	default:
	}
	return nil
}

// swap goes on in the new version, where the player stood in the old.
func (p *playing) swap(a *App) error {
	old, was := p.visit, p.game.State()
	p.visit, p.built, p.intro, p.uncounted = p.built, nil, false, true
	p.scene.Flight, p.scene.Zoom, p.scene.Overview.Yaw = old.scene.Flight, old.scene.Zoom, old.scene.Overview.Yaw
	if err := cmp.Or(old.end(a), p.begin(a, old.path)); err != nil {
		return err
	}
	a.sound.SkipIntro()
	a.sound.Pause(p.paused)
	a.notices.say("Reloaded")
	a.want(gentle)
	if players := p.game.State().Players; len(players) == 0 || len(was.Players) == 0 || was.Outcome != game.Playing {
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
