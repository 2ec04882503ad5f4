//go:build !bulletonly

package main

import (
	"cmp"
	"errors"
	"os"

	"tumbler/internal/app"
	"tumbler/internal/playback"
	"tumbler/internal/progress"
	"tumbler/internal/settings"
)

type playCommand struct {
	Level string `arg:"" optional:"" help:"A built-in level's name or a file's path; the menu by default."`
	scriptFlags
	windowFlags
	Record string `placeholder:"FILE" help:"Record the level's replay there, rather than as last.replay in your state folder."`
	Trace  bool   `help:"Print a state line for every tick."`
}

func (c *playCommand) Run() error {
	options := app.Options{Record: c.Record, Seed: c.Seed}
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

// windowFlags say how the window opens.
type windowFlags struct {
	pictureFlags
	Settings settings.File `placeholder:"FILE" help:"The settings file, in place of the one in your config folder. It is written if it is not there."`
}

// window takes an interrupt as a request to close, so that the replay is finished.
func (f *windowFlags) window(options app.Options, start app.Start) error {
	ctx, stop := untilInterrupted()
	defer stop()
	options.Settings, options.Set = cmp.Or(f.Settings, settings.UsualFile()), f.assignments()
	options.Progress, options.Log = progress.UsualFolder(), os.Stderr
	options.Program, _ = os.Executable() // without it the player's own levels have no pictures
	return app.Run(ctx, options, start)
}
