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
		p.ownMenu = p.menu(a)
		if a.sheets.push(p.ownMenu); pause {
			a.sound.MenuMoved()
		}
	case top == nil && state.Outcome == game.Playing && a.hit(e, input.Hint):
		p.hint(a)
	case !p.leads() && (a.hit(e, input.Restart) || a.hit(e, input.Rewind)):
		a.notices.say("Only " + p.together.roster.Names[p.together.roster.Leader] + " can rewind or restart")
	case top != nil && len(a.sheets.open) == 1 && a.hit(e, input.Restart):
		p.restart(a)
	case top != nil && len(a.sheets.open) == 1 && state.Outcome == game.Lost && p.game.CanRewind() && a.hit(e, input.Rewind):
		a.sheets.clear()
		p.endedAt = state.Time // so that the menu stays away until the rewind has begun
	case top != nil && top.leave != nil && pause:
		top.leave()
	}
	p.heedEchoes(a, e)
	if a.sheets.top() == nil && p.level.Swarm != nil && a.hit(e, input.Unleash) {
		p.wanted, p.uncounted = game.Unleash, true
		a.notices.say("Every enemy at once. This run sets no record")
	}
	if p.together != nil && a.sheets.top() == nil && a.hit(e, input.Point) && !p.turns(a, e) {
		p.wanted = game.Point
	}
	if !a.settings.Presentation || p.together != nil {
		p.hud.Stopped = false
	} else if a.hit(e, input.StopClock) {
		p.hud.Stopped = !p.hud.Stopped
		a.notices.say(pick(p.hud.Stopped, "The clock is stopped", "The clock runs on"))
	}
}

// turns tells whether the player is turning something, with what may also be the button that points.
func (p *playing) turns(a *App, e *input.Events) bool {
	return (a.hit(e, input.Turn) || a.settings.Bindings.Held(e, input.Turn)) && p.game.State().Players[p.game.Seat()].Grip.Held != game.Nothing
}

func (p *playing) restart(a *App) {
	if p.together == nil && p.level.Draws() && !p.game.State().InPlay() { // a new play, with new secrets
		a.goTo(Play(p.level))
		return
	}
	p.goBack(a, game.Restart)
}

func (p *playing) goBack(a *App, by game.Buttons) {
	a.sheets.clear()
	p.wanted, p.blur, p.aside = by, 0, 0
	if p.together != nil { // the menu stays away until the server has answered
		p.endedAt = p.game.State().Time
	}
}
