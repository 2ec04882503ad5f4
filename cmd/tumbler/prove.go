package main

import (
	"fmt"
	"os"

	"tumbler/internal/catalog"
	"tumbler/internal/check"
	"tumbler/internal/prove"
	"tumbler/internal/soak"
)

// proofFlags say which levels to put to the proof, and how to tell of it.
type proofFlags struct {
	Levels  []string `arg:"" optional:"" name:"level-or-folder" help:"The levels; the built-in ones by default."`
	JSON    bool     `help:"Print the results as one JSON object."`
	Replays string   `type:"existingdir" placeholder:"FOLDER" help:"Where the replay of a fault goes; the current folder by default."`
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
		write = check.WriteJSON
	}
	if err := write(os.Stdout, results); err != nil {
		return err
	}
	if len(results) == 0 {
		fmt.Fprintln(os.Stderr, "tumbler: found no level")
	} else if check.Failed(results) == 0 {
		return nil
	}
	return errFailed
}

type proveCommand struct {
	proofFlags
	Seeds int `default:"20" placeholder:"N" help:"How many sloppy runs of each solution, and half minutes of soaking (default: ${default})."`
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
		return prove.Of(level, prove.Options{Seeds: c.Seeds, Folder: c.Replays})
	})
}

type soakCommand struct {
	proofFlags
	Seconds float64 `default:"300" placeholder:"S" help:"How much random play each level gets (default: ${default})."`
	Seed    uint64  `placeholder:"N" help:"The seed of the random play; 0 by default."`
}

func (c *soakCommand) Validate() error { return checkSeconds(c.Seconds) }

func (c *soakCommand) Run() error {
	return c.run(func(level catalog.Level) []prove.Proof {
		return []prove.Proof{prove.Soak(level, soak.Options{Seconds: c.Seconds, Seed: c.Seed, Folder: c.Replays, Thorough: true})}
	})
}
