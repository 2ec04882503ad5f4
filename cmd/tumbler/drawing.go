//go:build !bulletonly

package main

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"tumbler/gfx"
	"tumbler/internal/app"
	"tumbler/internal/picture"
	"tumbler/internal/playback"
	"tumbler/internal/recording"
	"tumbler/internal/settings"
)

const description = "A clockmaker's cabinet of physics puzzles."

// drawingCommands need more than Bullet, so the bulletonly tag leaves them out.
type drawingCommands struct {
	Play    playCommand    `cmd:"" default:"withargs" help:"Open the menu, or a level; with --script, watch that."`
	Shot    shotCommand    `cmd:"" help:"Draw what the player would see, with no display."`
	Bench   benchCommand   `cmd:"" help:"Time the standard scenes, or levels."`
	Inspect inspectCommand `cmd:"" help:"Describe a model, a picture or a sound."`
}

// watchFlags let a recording be shown.
type watchFlags struct {
	Watch bool `help:"Show it in a window."`
	pictureFlags
}

func (f *watchFlags) watch(r *recording.Recording) (asked bool, err error) {
	if !f.Watch {
		return false, nil
	}
	return true, f.window(app.Options{}, app.Watch(playback.Replay(r)))
}

// size is WxH, in pixels.
type size image.Point

func (s *size) UnmarshalText(text []byte) error {
	const largest = 8192
	w, h, _ := strings.Cut(strings.ToLower(string(text)), "x")
	s.X, _ = strconv.Atoi(strings.TrimSpace(w)) // what is not a number reads as 0
	s.Y, _ = strconv.Atoi(strings.TrimSpace(h))
	if min(s.X, s.Y) < 1 || max(s.X, s.Y) > largest {
		return fmt.Errorf("%q is not a size like 1280x720, with sides from 1 to %d", text, largest)
	}
	return nil
}

// pictureFlags say how frames are drawn.
type pictureFlags struct {
	Size size     `default:"1280x720" placeholder:"WxH" help:"The picture's size (default: ${default})."`
	Set  []string `placeholder:"KEY=VALUE" help:"A setting, such as graphics.shadows=pcf, vsm or off, or graphics.quality=low, medium or high."`
}

func (f *pictureFlags) camera() (*picture.Camera, error) {
	chosen, err := settings.Default(gfx.Medium).With(f.Set)
	if err != nil {
		return nil, err
	}
	return picture.NewCamera(chosen.Graphics, image.Point(f.Size))
}
