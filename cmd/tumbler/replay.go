package main

import (
	"fmt"
	"os"

	"tumbler/game/stateline"
	"tumbler/internal/playback"
	"tumbler/internal/recording"
)

type replayCommand struct {
	File string `arg:"" help:"A recording."`
	watchFlags
}

func (c *replayCommand) Run() error {
	r, err := recording.Open(c.File)
	if err != nil {
		return err
	}
	if r.Crashed {
		fmt.Fprintf(os.Stderr, "tumbler: %s: the game that recorded this stopped suddenly, at tick %d\n", c.File, r.Ticks())
	}
	if r.Doubt != "" {
		fmt.Fprintf(os.Stderr, "tumbler: %s: not verified, because %s\n", c.File, r.Doubt)
	}
	if asked, err := c.watch(r); asked {
		return err
	}
	if r.Doubt != "" && !r.Crashed {
		_, err := os.Stdout.Write(r.LastLine)
		return err
	}

	// A crash is simulated even so: trying it on a mended build is what its replay is for.
	r.Doubt = ""
	run, err := playback.Replay(r).Start()
	if err != nil {
		return err
	}
	defer run.Close()
	for run.Step() {
	}
	if err := stateline.Write(os.Stdout, run.Game); err != nil || run.Failure == nil {
		return err
	}
	return fmt.Errorf("%s: %w", c.File, run.Failure)
}
