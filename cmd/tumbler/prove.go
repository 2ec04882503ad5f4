package main

import (
	"fmt"
	"os"

	"tumbler/internal/catalog"
	"tumbler/internal/check"
	"tumbler/internal/prove"
)

// proofFlags say which levels to put to the proof, and how to tell of it.
type proofFlags struct {
	Levels []string `arg:"" optional:"" name:"level-or-folder" help:"The levels; the built-in ones by default."`
	JSON   bool     `help:"Print the results as one JSON object."`
}

func (f *proofFlags) run(proofsOf func(catalog.Level) []prove.Proof) error {
	names, err := catalog.Expand(f.Levels)
	if err != nil {
		return err
	}
	levels, err := check.Open(names)
	if err != nil {
		return err
	}
	var proofs []prove.Proof
	for _, level := range levels {
		proofs = append(proofs, proofsOf(level)...)
	}
	results, write := prove.Run(proofs), prove.WriteText
	if f.JSON {
		write = prove.WriteJSON
	}
	if err := write(os.Stdout, results); err != nil {
		return err
	}
	if len(results) == 0 {
		fmt.Fprintln(os.Stderr, "tumbler: found no level")
	} else if prove.Failed(results) == 0 {
		return nil
	}
	return errFailed
}

type proveCommand struct {
	proofFlags
	Seeds int `default:"20" placeholder:"N" help:"How many sloppy runs of each solution (default: ${default})."`
}

func (c *proveCommand) Validate() error {
	const most = 10_000
	if c.Seeds < 1 || c.Seeds > most {
		return fmt.Errorf("--seeds is %d; it must be from 1 to %d", c.Seeds, most)
	}
	return nil
}

func (c *proveCommand) Run() error {
	return c.run(func(level catalog.Level) []prove.Proof {
		if len(c.Levels) == 0 && level.Kind == "chapter" {
			return nil
		}
		return prove.Of(level, prove.Options{Seeds: c.Seeds})
	})
}
