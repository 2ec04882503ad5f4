package main

import (
	"fmt"
	"os"
	"regexp"

	"tumbler/internal/catalog"
	"tumbler/internal/check"
)

type checkCommand struct {
	Levels       []string       `arg:"" optional:"" name:"level-or-folder" help:"What to check; all built-in levels by default."`
	Filter       *regexp.Regexp `placeholder:"REGEXP" help:"Run only the scripts whose \"LEVEL SCRIPT\" matches."`
	JSON         bool           `help:"Print the results as one JSON object."`
	JUnit        string         `name:"junit" placeholder:"FILE" help:"Also write the results as JUnit XML."`
	SaveBaseline string         `placeholder:"FILE" help:"Save every body's trajectory."`
	Baseline     string         `placeholder:"FILE" help:"Compare the trajectories with a saved baseline."`
	Tolerance    float32        `default:"0.001" placeholder:"METRES" help:"How far a body may be from the baseline (default: ${default})."`
}

func (c *checkCommand) Validate() error {
	if !(c.Tolerance >= 0) {
		return fmt.Errorf("--tolerance is %v; it must be zero or more", c.Tolerance)
	}
	return nil
}

func (c *checkCommand) Run() error {
	levels, err := catalog.Expand(c.Levels)
	if err != nil {
		return err
	}
	baseline, err := c.readBaseline()
	if err != nil {
		return err
	}
	results, err := check.Run(check.Options{Levels: levels, Filter: c.Filter, Trajectories: baseline != nil || c.SaveBaseline != ""})
	if err != nil {
		return err
	}
	if baseline != nil {
		baseline.Judge(results, c.Tolerance)
	}

	write := check.WriteText
	if c.JSON {
		write = check.WriteJSON
	}
	if err := write(os.Stdout, results); err != nil {
		return err
	}
	if err := save(c.JUnit, results, check.WriteJUnit); err != nil {
		return err
	}
	if len(results) == 0 {
		fmt.Fprintln(os.Stderr, "tumbler: found no script to run")
		return errFailed
	}
	if err := save(c.SaveBaseline, results, check.WriteBaseline); err != nil || check.Failed(results) == 0 {
		return err
	}
	return errFailed
}

func (c *checkCommand) readBaseline() (*check.Baseline, error) {
	if c.Baseline == "" {
		return nil, nil
	}
	file, err := os.Open(c.Baseline)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	baseline, err := check.ReadBaseline(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.Baseline, err)
	}
	return baseline, nil
}
