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
		return func() {
			a.takeRecords(records)
			a.complain(err)
		}
	})
}

func (a *App) takeRecords(records progress.Records) {
	for key, record := range records {
		a.records.Add(key, record)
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
