package main

import (
	"bufio"
	"cmp"
	"os"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/game/stateline"
	"tumbler/internal/recording"
)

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
