package app

import (
	"fmt"

	"tumbler/game"
	"tumbler/internal/input"
	"tumbler/internal/netplay"
)

// heedEchoes passes on the keys that make and take back echoes. They also work from the menu of a loss.
func (p *playing) heedEchoes(a *App, e *input.Events) {
	lost := p.game.State().Outcome == game.Lost && len(a.sheets.open) == 1
	if p.level.Echoes == 0 || p.scene.Flight != nil || a.sheets.top() != nil && !lost {
		return
	}
	switch {
	case a.hit(e, input.Echo) && !a.stopsClock(e):
		p.goBack(a, game.Echo)
	case a.hit(e, input.TakeBack) && p.mayTakeBack(a):
		p.goBack(a, game.TakeBack)
	}
}

// mayTakeBack says why not, if the last echo is another player's.
func (p *playing) mayTakeBack(a *App) bool {
	may := netplay.MayTakeBack(p.game.State(), p.game.Seat(), p.company.leads())
	if !may {
		a.refuse("The last echo is another player's")
	}
	return may
}

// takesBack tells whether a press is for taking an echo back, and so not for what else has its button.
func (a *App) takesBack(e *input.Events) bool {
	p, inLevel := a.stage.(*playing)
	return inLevel && p.level.Echoes > 0 && a.sheets.top() == nil && a.hit(e, input.TakeBack)
}

// echoLines are those of the menu that can do anything.
func (p *playing) echoLines(a *App) (lines []line) {
	state := p.game.State()
	if p.level.Echoes == 0 || !p.game.CanRewind() || state.Rewinding.On {
		return nil
	}
	made := state.EchoesMade()
	if made < p.level.Echoes {
		lines = append(lines, button("Make an echo", func() { p.goBack(a, game.Echo) }).aside(fmt.Sprintf("%d of %d", made+1, p.level.Echoes)))
	}
	if made > 0 && netplay.MayTakeBack(state, p.game.Seat(), p.company.leads()) {
		lines = append(lines, button(fmt.Sprint("Take back echo ", made), func() { p.goBack(a, game.TakeBack) }))
	}
	return lines
}
