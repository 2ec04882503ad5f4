package main

import (
	"fmt"

	"tumbler/game/script"
	"tumbler/game/source"
	"tumbler/internal/catalog"
)

// scriptFlags choose a script and its seed.
type scriptFlags struct {
	Script string  `placeholder:"NAME" help:"The script to play; none by default."`
	Seed   *uint64 `placeholder:"N" help:"The seed; the script's own, or 0, by default."`
	Sloppy uint64  `placeholder:"N" help:"Play the script a little off, as the proof's run with this seed does."`
}

func (f *scriptFlags) open(name string) (catalog.Level, *script.Script, error) {
	level, err := catalog.Open(name)
	if err != nil {
		return level, nil, err
	}
	s, err := level.Script(f.Script)
	if err != nil {
		return level, nil, err
	}
	s.Seed, s.Manner.Sloppy = source.Or(f.Seed, s.Seed), f.Sloppy
	return level, s, nil
}

// simulationFlags say what a headless command simulates.
type simulationFlags struct {
	Level string `arg:"" help:"A built-in level's name or a file's path."`
	scriptFlags
	Seconds *float64 `placeholder:"S" help:"Simulate exactly this long, cutting the script or idling after it."`
}

func (f *simulationFlags) Validate() error { return checkSeconds(source.Or(f.Seconds, 0)) }

func checkSeconds(seconds float64) error {
	const day = 24 * 60 * 60
	if !(seconds >= 0 && seconds <= day) {
		return fmt.Errorf("--seconds is %v; it must be from 0 to %d", seconds, day)
	}
	return nil
}

func (f *simulationFlags) ticks() int {
	if f.Seconds == nil {
		return script.UntilDone
	}
	return script.Ticks(*f.Seconds)
}
