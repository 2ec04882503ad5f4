package app

import (
	"tumbler/internal/progress"
	"tumbler/internal/ui"
)

// survives tells whether the level is won by lasting, so that its best time is its longest.
func (p *playing) survives() bool { return p.level.Survive > 0 }

// outlast saves the win as the pin lifts. Its time comes when the run has ended.
func (p *playing) outlast(a *App) {
	if p.attempt != nil {
		a.ledger.Records.Add(p.listed.Key, progress.Record{})
		a.keep(progress.Win{Key: p.listed.Key})
	}
}

// endRun keeps the time of a run that ends in any way, be that a fall, a restart or leaving, and
// however short it was. It gives a verdict on that.
func (p *playing) endRun(a *App) string {
	state, key := p.game.State(), p.listed.BestKey()
	before := a.ledger.Records[key].Ticks
	switch {
	case !p.survives() || p.attempt == nil:
		return ""
	case p.uncounted:
		return "\nThis run sets no record."
	case state.Clock <= before:
		return "\nYour best is " + ui.Time(before) + "."
	}
	replay, err := p.attempt.Finish()
	a.complain(wrap("The run's replay is lost", err))
	record := progress.Record{Ticks: state.Clock}
	a.ledger.Records.Add(key, record)
	a.keep(progress.Win{Key: key, Record: record, Replay: replay})
	return pick(before > 0, "\nThat beats your best, "+ui.Time(before)+".", "")
}
