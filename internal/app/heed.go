package app

import (
	"tumbler/game"
	"tumbler/internal/input"
)

// This file is the keys that ask something of a level, rather than move its player.

// heed opens and closes the level's own menu.
func (p *playing) heed(a *App, e *input.Events) {
	// The player has this many ticks to see the pin lift, or what went wrong.
	const celebration, mourning, overrunning = 170, 45, 330
	state, lingers := p.game.State(), mourning
	if len(state.Swarmers) > 0 && state.Showcase.Share > 0 {
		lingers = overrunning
	} else if state.Outcome == game.Won {
		lingers = celebration
	}
	pause := a.hit(e, input.Pause) || e.Hit(input.Escape, input.PadStart) // which no binding can take away
	left := e.Blurred || e.Away || e.Hidden || e.PadLeft && e.Device == input.Pad
	over := !state.InPlay() && state.Time > p.endedAt+lingers
	over = over && (state.Outcome == game.Lost || p.level.Outro == "" || a.sound.Subtitle() == "") // an outro is heard out
	switch top := a.sheets.top(); {
	case top == nil && p.wanted != 0:
	case top == nil && (pause || over) && p.ends && state.Outcome == game.Won:
		a.goTo(Ending)
	case top == nil && (pause || left || over):
		p.ownMenu = p.company.menu(a)
		if a.sheets.push(p.ownMenu); pause {
			a.sound.MenuMoved()
		}
	case top == nil && state.Outcome == game.Playing && a.hit(e, input.Hint):
		p.hint(a)
	case top != nil && top.leave != nil && pause:
		top.leave()
	case len(a.sheets.open) != 1 || !p.company.leads(): // the rest are for one who can go back, from the level's own menu
	case a.hit(e, input.Restart):
		p.restart(a)
	case state.Outcome == game.Lost && p.game.CanRewind() && a.hit(e, input.Rewind):
		a.sheets.clear()
		p.endedAt = state.Time // so that the menu stays away until the rewind has begun
	}
	p.heedEchoes(a, e)
	if a.sheets.top() == nil && p.level.Swarm != nil && a.hit(e, input.Unleash) {
		p.wanted, p.uncounted = game.Unleash, true
		a.notices.say("Every enemy at once. This run sets no record")
	}
}

// turns tells whether the player is turning something, with what may also be the button that points.
func (p *playing) turns(a *App, e *input.Events) bool {
	return (a.hit(e, input.Turn) || a.settings.Bindings.Held(e, input.Turn)) && p.game.State().Players[p.game.Seat()].Grip.Held != game.Nothing
}

func (p *playing) restart(a *App) {
	if !p.company.shared() && p.level.Draws() && !p.game.State().InPlay() { // a new play, with new secrets
		a.goTo(Play(p.level))
		return
	}
	p.goBack(a, game.Restart)
}

func (p *playing) goBack(a *App, by game.Buttons) {
	a.sheets.clear()
	p.wanted, p.blur, p.aside = by, 0, 0
	p.endedAt = p.game.State().Time // so that the menu stays away until that is done, which a server takes a while over
}
