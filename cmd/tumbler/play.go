//go:build !bulletonly

package main

import (
	"context"
	"errors"
	"image"
	"os"
	"os/signal"
	"syscall"

	"tumbler/internal/app"
	"tumbler/internal/playback"
)

type playCommand struct {
	Level string `arg:"" optional:"" help:"A built-in level's name or a file's path; the menu by default."`
	scriptFlags
	pictureFlags
	Record string `placeholder:"FILE" help:"Record the level's replay there, rather than as last.replay in your state folder."`
	Trace  bool   `help:"Print a state line for every tick."`
}

func (c *playCommand) Run() error {
	options := app.Options{Record: c.Record}
	if c.Seed != nil {
		options.Seed = *c.Seed
	}
	if c.Trace {
		options.Trace = os.Stdout
	}
	if c.Script != "" && (c.Level == "" || c.Record != "") {
		return errors.New("--script needs a level, and takes no --record; `tumbler run` records a script")
	}
	if c.Level == "" {
		return c.window(options, app.Title)
	}
	level, s, err := c.open(c.Level)
	if err != nil {
		return err
	}
	if c.Script != "" {
		return c.window(options, app.Watch(playback.Script(level, s)))
	}
	return c.window(options, app.Play(level))
}

// window takes an interrupt as a request to close, so that the replay is finished.
func (f *pictureFlags) window(options app.Options, start app.Start) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	options.Size, options.Set = image.Point(f.Size), f.Set
	return app.Run(ctx, options, start)
}
