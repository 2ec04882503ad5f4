// Package postcard finds a picture of each level, without holding up a frame.
package postcard

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // the built-in ones
	_ "image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"

	"github.com/adrg/xdg"
	"github.com/cespare/xxhash/v2"

	"tumbler/assets"
	"tumbler/assets/mesh"
	"tumbler/internal/campaign"
	"tumbler/internal/settings"
)

// The built-in ones are of this size too.
const size = "768x432"

var oneAtATime sync.Mutex

// Of reads a level's picture, which may take seconds. One of the player's own is drawn by program,
// in a process of its own so that no level can stall the menu, and kept until the level is saved again.
func Of(ctx context.Context, level *campaign.Level, program string) (*mesh.Texture, error) {
	if level.BuiltIn {
		return decode(assets.Postcards, "postcards/"+level.Name+".jpg")
	}
	folder, name := filepath.Join(xdg.CacheHome, "tumbler", "postcards"), fmt.Sprintf("%016x.png", xxhash.Sum64String(level.Name))
	saved, err := os.Stat(level.Name)
	if err != nil {
		return nil, err
	}
	if drawn, err := os.Stat(filepath.Join(folder, name)); err == nil && drawn.ModTime().After(saved.ModTime()) {
		if picture, err := decode(os.DirFS(folder), name); err == nil {
			return picture, nil
		}
	}
	oneAtATime.Lock()
	defer oneAtATime.Unlock()
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	shot := exec.CommandContext(ctx, program, "shot", level.Name, "--size", size, "--set", settings.HUD+"=off", "--out", filepath.Join(folder, name))
	if err := errors.Join(os.MkdirAll(folder, 0o777), shot.Run()); err != nil {
		return nil, err
	}
	return decode(os.DirFS(folder), name)
}

func decode(folder fs.FS, name string) (*mesh.Texture, error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	picture, _, err := image.Decode(file)
	if err != nil {
		return nil, err
	}
	opaque := image.NewRGBA(picture.Bounds()) // which draw has a fast way into
	draw.Draw(opaque, opaque.Rect, picture, opaque.Rect.Min, draw.Src)
	return &mesh.Texture{Levels: []*image.NRGBA{(*image.NRGBA)(opaque)}}, nil
}
