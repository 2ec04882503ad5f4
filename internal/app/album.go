package app

import (
	"context"
	"maps"

	"tumbler/assets/mesh"
	"tumbler/internal/campaign"
	"tumbler/internal/catalog"
	"tumbler/internal/postcard"
)

// album has the previews that have been asked for, by the levels' keys. Each is empty until it comes.
type album map[string]preview

// preview is a level's picture or, for one of the player's own, why it will not open.
type preview struct {
	picture *mesh.Texture
	fault   error
}

// previewOf gives up on drawing one when the context is done, and may then be asked again.
func (a *App) previewOf(ctx context.Context, level *campaign.Level) preview {
	if _, asked := a.album[level.Key]; !asked {
		a.album[level.Key] = preview{}
		a.errands.start(func() func() {
			var found preview
			if found.picture, _ = postcard.Of(ctx, level, a.Program); found.picture == nil && ctx.Err() == nil {
				_, found.fault = catalog.Open(level.Name)
			}
			return func() {
				if a.album[level.Key] = found; found.picture == nil && ctx.Err() != nil {
					delete(a.album, level.Key)
				}
			}
		})
	}
	return a.album[level.Key]
}

// forgetFaults has those levels looked at again, since what was wrong may have been in another of their files.
func (b album) forgetFaults() {
	maps.DeleteFunc(b, func(_ string, p preview) bool { return p.fault != nil })
}
