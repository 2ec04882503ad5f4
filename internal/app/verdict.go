package app

import (
	"tumbler/game"
	"tumbler/internal/campaign"
	"tumbler/internal/progress"
	"tumbler/internal/ui"
)

// headline names the ending.
func (p *playing) headline() string {
	switch state := p.game.State(); {
	case p.survives():
		return "You lasted " + ui.Time(state.Clock)
	case state.Outcome == game.Won:
		return pick(p.level.IsChapter(), "You made it", "Solved")
	case state.OutOfTime() && p.level.IsChapter():
		return "Out of time"
	default:
		return "Lost"
	}
}

// win saves at once, before the pin has lifted.
func (p *playing) win(a *App) {
	state := p.game.State()
	if state.Overtime {
		p.outlast(a)
		return
	}
	p.ends = p.listed.IsFinale() && !campaign.Ended(a.ledger)
	p.endedAt, p.verdict = state.Time, p.listed.Title+" took you "+ui.Time(state.Clock)+"."
	if p.level.Outro != "" {
		p.verdict = p.level.Outro + "\n" + p.verdict
	}
	if p.attempt == nil {
		return
	}
	win, before := progress.Win{Key: p.listed.Key}, a.ledger.Records[p.listed.Key]
	if !p.uncounted {
		replay, err := p.attempt.Finish()
		a.complain(wrap("The run's replay is lost", err))
		win.Record.Ticks, win.Replay = max(state.Clock, 1), replay
	}
	switch best := a.ledger.Records.Add(win.Key, win.Record); {
	case p.uncounted:
		p.verdict += "\nThis run sets no record."
	case best && before.Ticks > 0:
		p.verdict += "\nThat beats your best, " + ui.Time(before.Ticks) + "."
	case !best:
		p.verdict += "\nYour best is " + ui.Time(before.Ticks) + "."
	}
	a.keep(win)
}
