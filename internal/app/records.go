package app

import (
	"context"
	"errors"

	"tumbler/assets/mesh"
	"tumbler/internal/campaign"
	"tumbler/internal/postcard"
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

// album has the pictures that have been asked for, by the levels' keys. Each is nil until it comes.
type album map[string]*mesh.Texture

// pictureOf gives up on drawing one when the context is done, and may then be asked again.
func (a *App) pictureOf(ctx context.Context, level *campaign.Level) *mesh.Texture {
	if _, asked := a.album[level.Key]; !asked {
		a.album[level.Key] = nil
		a.errands.start(func() func() {
			picture, _ := postcard.Of(ctx, level, a.Program) // a level that cannot be drawn says why when it is opened
			return func() {
				if a.album[level.Key] = picture; picture == nil && ctx.Err() != nil {
					delete(a.album, level.Key)
				}
			}
		})
	}
	return a.album[level.Key]
}
