package main

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"tumbler/game/script"
	"tumbler/gfx"
	"tumbler/internal/catalog"
	"tumbler/internal/picture"
	"tumbler/internal/settings"
)

// scriptFlags choose a script and its seed.
type scriptFlags struct {
	Script string  `placeholder:"NAME" help:"The script to play; none by default."`
	Seed   *uint64 `placeholder:"N" help:"The seed; the script's own, or 0, by default."`
}

func (f *scriptFlags) open(name string) (catalog.Level, *script.Script, error) {
	level, err := catalog.Open(name)
	if err != nil {
		return level, nil, err
	}
	s, err := level.Script(f.Script)
	if err == nil && f.Seed != nil {
		s.Seed = *f.Seed
	}
	return level, s, err
}

// simulationFlags say what a headless command simulates.
type simulationFlags struct {
	Level string `arg:"" help:"A built-in level's name or a file's path."`
	scriptFlags
	Seconds *float64 `placeholder:"S" help:"Simulate exactly this long, cutting the script or idling after it."`
}

func (f *simulationFlags) Validate() error {
	const day = 24 * 60 * 60
	if f.Seconds != nil && !(*f.Seconds >= 0 && *f.Seconds <= day) {
		return fmt.Errorf("--seconds is %v; it must be from 0 to %d", *f.Seconds, day)
	}
	return nil
}

func (f *simulationFlags) ticks() int {
	if f.Seconds == nil {
		return script.UntilDone
	}
	return script.Ticks(*f.Seconds)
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
