//go:build !bulletonly

package main

import (
	"fmt"
	"image"
	"runtime/debug"
	"slices"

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
	Join    joinCommand    `cmd:"" help:"Join a co-op game."`
	Shot    shotCommand    `cmd:"" help:"Draw what the player would see, with no display."`
	Bench   benchCommand   `cmd:"" help:"Time the standard scenes, or levels."`
	Inspect inspectCommand `cmd:"" help:"Describe a model, a picture or a sound."`
}

// watchFlags let a recording be shown.
type watchFlags struct {
	Watch bool `help:"Show it in a window."`
	windowFlags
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
	read, err := settings.SizeIn(string(text))
	*s = size(read)
	return err
}

// pictureFlags say how frames are drawn.
type pictureFlags struct {
	Size *size    `placeholder:"WxH" help:"The picture's size; 1280x720, or in a window what the settings say."`
	Set  []string `placeholder:"KEY=VALUE" sep:"none" help:"A setting for this run, such as graphics.shadows=pcf, vsm or off, or graphics.quality=low, medium or high."`
}

// AfterApply is called by kong, for any command that draws. Their heap is mostly meshes and sounds,
// which cost a collection nothing, so it need not be left to double between two.
func (*pictureFlags) AfterApply() error { //nolint:unparam // kong wants one
	const growth = 20 // percent
	debug.SetGCPercent(growth)
	return nil
}

// assignments has the size among them.
func (f *pictureFlags) assignments() []string {
	if f.Size == nil {
		return f.Set
	}
	return append(slices.Clip(f.Set), fmt.Sprintf("%s=%dx%d", settings.WindowSize, f.Size.X, f.Size.Y))
}

func (f *pictureFlags) camera(usual settings.Settings) (*picture.Camera, error) {
	chosen, err := usual.With(f.assignments())
	if err != nil {
		return nil, err
	}
	return picture.NewCamera(chosen)
}
