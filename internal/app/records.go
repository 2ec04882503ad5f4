package app

import (
	"errors"

	"tumbler/internal/campaign"
	"tumbler/internal/progress"
)

// keep saves wins, and learns of any that another copy of the game has saved.
func (a *App) keep(wins ...progress.Win) {
	a.errands.inTurn(func() func() {
		records, err := a.book.Save(wins...)
		if !errors.Is(err, progress.ErrNewer) && a.book.Unsaved() {
			err = wrap("Your progress is not saved yet, and will be tried again", err)
		}
		saved := progress.Ledger{Records: records, Marks: a.book.Marks()}
		return func() {
			a.ledger.Merge(saved)
			a.complain(err)
		}
	})
}

// mark saves a deed, unless its level keeps no records.
func (a *App) mark(level *campaign.Level, deed progress.Deed) {
	if mark := (progress.Mark{Key: level.Key, Deed: deed}); level.Key != "" {
		a.ledger.Marks[mark] = true
		a.errands.inTurn(func() func() {
			a.book.Mark(mark)
			return func() {}
		})
		a.keep()
	}
}
