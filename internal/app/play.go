package app

import (
	"time"

	"tumbler/game"
	"tumbler/internal/catalog"
	"tumbler/internal/input"
	"tumbler/internal/progress"
	"tumbler/internal/ui"
	"tumbler/internal/view"
)

// playing is a level in the player's hands. Played alone, it is paused while any sheet is open.
type playing struct {
	*visit
	workbench
	clock    clock
	controls controls
	inputs   [1]game.Input // kept here, since passing them on would allocate
	hud      ui.HUD
	company  company
	ownMenu  *sheet // as it was last opened

	intro     bool         // this attempt has one
	arrived   int          // State.Time as the player came in
	idled     int          // ticks from then until the first step
	stirred   bool         // that has been taken
	uncounted bool         // it sets no record
	endedAt   int          // State.Time of its win or loss
	verdict   string       // on that
	ends      bool         // that win leads to the game's ending, and not to a menu
	paused    bool         // as of the last frame
	blur      float32      // of the scene, from 0 to 1
	aside     float32      // how far the view has turned to keep the hero clear of the menu
	posing    bool         // for a picture, without its menu
	wanted    game.Buttons // by a menu, for the next tick
}

func prepare(level catalog.Level, seed uint64, report func(step)) (Start, error) {
	v, err := newVisit(level, seed, report)
	return func(a *App) (Stage, error) {
		p := newPlaying(a, v)
		p.company = &alone{playing: p}
		if p.watchFile(a); level.Draws() {
			a.mark(v.listed, progress.Played)
		}
		path := a.Record
		a.Record = ""
		return p, v.begin(a, path)
	}, err
}

func newPlaying(a *App, v *visit) *playing {
	p := &playing{visit: v, intro: true, hud: ui.HUD{Legend: &a.legend}, workbench: workbench{unwatch: func() {}}}
	p.takeAim()
	p.controls.resume()
	return p
}

func (p *playing) takeAim() { p.controls.yaw, p.controls.pitch = p.scene.Aim().Degrees() }

func (p *playing) update(a *App, e *input.Events, elapsed time.Duration) error {
	if goesOn, err := p.company.follow(a, e); !goesOn {
		return err
	}
	p.heed(a, e)
	const blurs = 0.25 // seconds
	top := a.sheets.top()
	p.posing = p.posing && a.curious.screenshot
	a.sheets.hidden = p.previewing || p.posing
	a.ease(&p.blur, truth(top != nil && !top.sharp && !a.sheets.hidden), 1/blurs, elapsed)
	a.ease(&p.aside, truth(top != nil && p.game.State().Outcome == game.Won && !p.game.State().InPlay()), 0.5/blurs, elapsed)
	stopped := top != nil && !p.company.shared()
	if p.paused != (top != nil) {
		p.paused = top != nil
		p.controls.resume()
		a.sound.Pause(stopped)
	}
	if stopped {
		return nil
	}

	a.capture = !p.paused
	a.want(brisk)
	if p.paused || a.steer(p.scene, e, elapsed) {
		p.controls.rest()
	} else {
		p.controls.read(&a.settings, e, p.scene.Magnification(), elapsed)
	}
	for range p.clock.advance(p.company.pace(a, e, elapsed)) {
		if err := p.tick(a, p.controls.next()); err != nil {
			return err
		}
	}
	return nil
}

func (p *playing) tick(a *App, in game.Input) error {
	if !p.game.State().InPlay() { // the player stands by while the end plays out
		in = game.Input{Aim: p.scene.Aim(), Buttons: in.Buttons & (game.Restart | game.Rewind)}
	}
	if p.wanted.Command() != 0 { // which cannot be combined with a digit
		in.Buttons &^= in.Buttons.Command()
	}
	in.Buttons |= pick(p.hud.Stopped, game.StopClock, 0) | p.wanted
	p.inputs[0], p.uncounted, p.wanted = in, p.uncounted || a.settings.Presentation, 0
	if in.Buttons&game.Restart != 0 {
		p.endRun(a)
	}
	began := time.Now()
	if err := p.step(p.inputs[:]...); err != nil {
		return err
	}
	a.curious.meter.ticked(p.game, time.Since(began))
	p.scene.Tick(p.game.State())
	if a.sound.Tick(); p.scene.Backwards() || p.game.State().Outing.Night > 0 { // the game has the aim
		p.takeAim()
	}
	p.keepKey(a)
	p.tickGuide(a)
	p.company.ticked(a)
	if p.stirred = p.stirred || in.Forward != 0 || in.Right != 0; !p.stirred {
		p.idled = p.game.State().Time - p.arrived
	}
	p.takeUpEvents(a)
	return a.trace(p.game)
}

func (p *playing) takeUpEvents(a *App) {
	for _, event := range p.game.Events() {
		switch event.Kind {
		case game.Restarted:
			p.takeAim()
			p.intro, p.uncounted, p.controls.toggled, a.curtain.shut = false, false, 0, 0.5
			p.restartGuide(a)
		case game.Retried:
			p.takeAim()
			p.intro, p.uncounted, a.curtain.shut = false, true, 0.8
		case game.Passed:
			if a.settings.Taste.Checkpoints {
				a.notices.say("Checkpoint: you can come back to this green ring")
				a.sound.CheckpointPassed()
			}
		case game.Failed:
			p.endedAt, p.verdict = p.game.State().Time, p.game.State().Reason+p.endRun(a)
		}
	}
}

func (p *playing) compose(a *App) error {
	p.scene.Taste = a.settings.Taste
	err := p.scene.Compose(&a.frame, p.clock.share(), p.controls.aim())
	effects := &a.frame.Effects
	if p.posing {
		return err
	}
	view.MakeWay(&a.frame.Camera, 0.6*a.sheets.share*a.aspect(), p.aside)
	effects.Blur, effects.Fade = max(effects.Blur, p.blur), max(effects.Fade, 0.15*p.blur)
	switch {
	case p.paused && !p.previewing || !a.settings.HUD:
	case p.scene.Flight != nil:
		a.flightPrompts()
	default:
		p.composeHUD(a)
	}
	if !p.paused {
		p.composeGuide(a)
	}
	return err
}

func (p *playing) composeHUD(a *App) {
	state, page := p.game.State(), &a.page
	p.hud.Timer, p.hud.Flashes, p.hud.Still = a.settings.Timer, a.settings.Taste.Flashes, !a.settings.Taste.Shake
	sight := ui.Sight{
		Level: p.game.Level(), State: state, Seat: p.game.Seat(), Camera: a.frame.Camera, InHands: true,
		Shared: p.company.shared(), Follows: !p.company.leads(), Intro: p.intro, Arrived: p.arrived, Idled: p.idled,
		KeyKept: p.hasKey(a), Longest: a.ledger.Records[p.listed.BestKey()].Ticks,
	}
	p.company.show(a)
	p.hud.Draw(page, sight)
	if !state.InPlay() {
		page.Opacity = min(float32(state.Time-p.endedAt)/10, 1)
		page.Card(p.headline(), p.verdict, pick(state.Outcome == game.Won, p.badges(a), ui.Badges{}))
		page.Opacity = 1
	}
	a.spellOutSounds(pick(sight.IntroOpacity() > 0, p.level.Intro, pick(p.survives(), "", p.level.Outro)))
}

func (p *playing) close(a *App) error {
	p.endRun(a)
	p.unwatch()
	p.discard()
	return p.end(a)
}
