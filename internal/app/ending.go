package app

import (
	"time"

	"tumbler/game"
	"tumbler/internal/input"
	"tumbler/internal/ui"
	"tumbler/internal/view"
)

// passage is one of the ending's, which follow in this order.
type passage uint8

const (
	unlocking passage = iota
	reckoning
	rolling
	parting
)

// seconds is how long each lasts if it is left alone.
func (p passage) seconds() float32 { return [...]float32{view.OpeningSeconds, 16, 70, 9}[p] }

// ending opens the great lock, gives the player's figures, and rolls the credits.
type ending struct {
	acts    *acts // nil until they have been built
	closed  bool
	passage passage
	seconds float32 // of that
	clock   clock
	lifted  int     // pins that have been heard to rise
	dazzle  float32 // from 0 to 1
	drifted float32 // how far the view has followed the credits, likewise
	unmoved float32 // seconds since the player last did anything
	tallies []ui.Tally
	credits []ui.Credit
}

// Ending starts the game's ending, which goes by the player's own progress, whatever that is. It leads to the title.
func Ending(a *App) (Stage, error) {
	e := &ending{tallies: a.tallies(), credits: rollingCredits()}
	standing := a.standingOfPins()
	a.title = name
	a.errands.start(func() func() {
		built, err := buildActs(standing)
		return func() {
			if e.acts = built; err != nil {
				a.complain(err)
				a.goTo(Title)
			} else if e.closed {
				built.close()
			} else {
				e.turnTo(a, unlocking)
			}
		}
	})
	return e, nil
}

func (a *App) endingLine() line { return button("Watch the ending", func() { a.goTo(Ending) }) }

func (e *ending) act() *act { return pick(e.passage == unlocking, &e.acts.hall, &e.acts.beyond) }

func (e *ending) turnTo(a *App, next passage) {
	if next > parting {
		a.goTo(Title)
		return
	}
	if e.passage, e.seconds = next, 0; next <= reckoning {
		g := e.act().game
		a.complain(a.sound.Enter(g, g.State()))
		a.fresh, e.dazzle = true, e.acts.opening.Dazzle()
		a.curtain.shut = 1 - e.dazzle // what is skipped ends in the dark, and not with a flash
	}
}

func (e *ending) update(a *App, events *input.Events, elapsed time.Duration) error {
	const deaf = 0.4 // seconds, so that a double click skips one passage, and not two
	if e.acts == nil {
		a.curtain.shut = 1
		a.want(gentle)
		return nil
	}
	away := events.Away || events.Hidden
	if a.sound.Pause(away); away {
		return nil
	}
	a.want(brisk)
	took := float32(elapsed.Seconds())
	e.unmoved = pick(events.Stirred(), 0, e.unmoved+took)
	e.advance(a, events, took)
	if verb := ui.EndingVerb(events); verb == ui.Leave {
		a.goTo(Title)
	} else if verb == ui.Choose && e.seconds > deaf || e.seconds >= e.passage.seconds() {
		e.turnTo(a, e.passage+1)
	}
	a.ease(&e.dazzle, 0, 0.7, elapsed)
	e.drifted += (e.rolled() - e.drifted) * min(1.2*took, 1)
	for range e.clock.advance(elapsed) {
		if err := e.act().step(); err != nil {
			return err
		}
		a.sound.Tick()
	}
	return nil
}

// advance lets the player wind the credits either way, and sounds each pin as it comes up.
func (e *ending) advance(a *App, events *input.Events, took float32) {
	const wound, notch = 7, 1.5 // times their own pace; seconds
	switch e.seconds += took; e.passage {
	case rolling:
		way, notches := ui.Winding(events)
		e.seconds = max(e.seconds+wound*way*took+notch*float32(notches), 0)
	case unlocking:
		opening := e.acts.opening
		if lifted := opening.Lifted(); lifted > e.lifted {
			e.lifted = lifted
			a.sound.PinRose(float64(lifted) / float64(len(opening.Lifts)))
		}
	}
}

// rolled is the share of the credits that have gone by.
func (e *ending) rolled() float32 {
	return pick(e.passage == rolling, min(e.seconds/rolling.seconds(), 1), truth(e.passage > rolling))
}

func (e *ending) compose(a *App) error {
	const prompted, fades = 4, 0.6 // seconds
	if e.acts == nil {
		return nil
	}
	scene, opening, page := e.act().scene, e.acts.opening, &a.page
	if scene.Taste = a.settings.Taste; e.passage == unlocking {
		opening.Show(e.seconds, a.aspect())
	} else {
		e.acts.drift.Show(e.drifted, page.EndingShare()*a.aspect())
	}
	if err := scene.Compose(&a.frame, e.clock.share(), game.Aim{}); err != nil {
		return err
	}
	switch e.passage {
	case unlocking:
		opening.Compose(&a.frame)
	case reckoning:
		page.Tallies("The lock is open", e.tallies, e.seconds/fades-2)
	case rolling:
		page.Roll(e.credits, e.rolled(), a.sound.Subtitle() != "")
	case parting:
		page.Farewell("Thank you", "for playing "+name+".", e.seconds/fades)
	}
	if light := pick(e.passage == unlocking, opening.Dazzle(), e.dazzle); a.settings.Taste.Flashes {
		page.Dazzle(light)
	} else {
		page.Curtain(light)
	}
	if page.Opacity = min((prompted-e.unmoved)/fades, 1); page.Opacity > 0 {
		page.EndingPrompts(&a.legend, pick(e.passage == parting, "Finish", "Skip"), e.passage == rolling)
	}
	page.Opacity = 1
	a.spellOutSounds("")
	return nil
}

func (e *ending) close(*App) error {
	if e.closed = true; e.acts != nil {
		e.acts.close()
	}
	return nil
}
