package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/game/stateline"
	"tumbler/internal/catalog"
	"tumbler/internal/recording"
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

type runCommand struct {
	simulationFlags
	Trace  bool   `help:"Print a state line for every tick."`
	Record string `placeholder:"FILE" help:"Record a replay."`
}

func (c *runCommand) Run() error {
	level, s, err := c.open(c.Level)
	if err != nil {
		return err
	}
	g, err := level.Start(s)
	if err != nil {
		return err
	}
	defer g.Close()

	step, finish := g.Step, func() error { return nil }
	if c.Record != "" {
		recorder, err := recording.Start(c.Record, level, g, s.Players())
		if err != nil {
			return err
		}
		step, finish = recorder.Step, recorder.Close
	}
	out := bufio.NewWriter(os.Stdout)
	err = script.Run(s, g, c.ticks(), func(inputs ...game.Input) error {
		if err := step(inputs...); err != nil || !c.Trace {
			return err
		}
		return stateline.Write(out, g)
	})
	if !c.Trace || g.Ticks() == 0 {
		err = cmp.Or(err, stateline.Write(out, g))
	}
	return cmp.Or(finish(), out.Flush(), err)
}
