package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"

	"tumbler/game/source"
	"tumbler/gfx/headless"
	"tumbler/internal/bench"
	"tumbler/internal/catalog"
)

type benchCommand struct {
	Names []string `arg:"" optional:"" name:"scene-or-level" help:"pile, pyramid, sleepers, chains, terrain, rays, or levels; all of them by default."`
	pictureFlags
	JSON bool `help:"Print a line of JSON for each."`
}

func (c *benchCommand) Run() error {
	jobs, err := c.jobs()
	if err != nil {
		return err
	}
	var failure error
	for _, job := range jobs {
		result, err := job()
		if err != nil {
			return err
		}
		if result.Check != "ok" {
			failure = errFailed
		}
		if err := c.print(result); err != nil {
			return err
		}
	}
	return failure
}

// jobs looks every name up before any is timed.
func (c *benchCommand) jobs() (jobs []func() (bench.Result, error), err error) {
	scenes, names := bench.Scenes(), c.Names
	if len(names) == 0 {
		for _, scene := range scenes {
			names = append(names, scene.Name)
		}
		names = append(names, catalog.Names()...)
	}
	for _, name := range names {
		if i := slices.IndexFunc(scenes, func(s bench.Scene) bool { return s.Name == source.Fold(name) }); i >= 0 {
			jobs = append(jobs, func() (bench.Result, error) { return scenes[i].Run(bench.Ticks) })
			continue
		}
		level, err := catalog.Open(name)
		if err != nil {
			return nil, err
		}
		jobs = append(jobs, func() (bench.Result, error) { return c.timeLevel(level) })
	}
	return jobs, nil
}

func (c *benchCommand) timeLevel(level catalog.Level) (bench.Result, error) {
	camera, err := c.camera()
	switch {
	case err == nil:
		defer camera.Close()
	case errors.Is(err, headless.ErrNoGL):
		fmt.Fprintln(os.Stderr, "tumbler: frames are not timed:", err)
	default:
		return bench.Result{}, err
	}
	return bench.Level(level, camera)
}

func (c *benchCommand) print(r bench.Result) error {
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(r)
	}
	line := fmt.Sprintf("%-12s %8.3f ms a tick", r.Scene, r.TickMS)
	if r.FrameMS > 0 {
		line += fmt.Sprintf("  %7.2f ms a frame", r.FrameMS)
	}
	if r.JointGap > 0 {
		line += fmt.Sprintf("  widest joint gap %.3f m", r.JointGap)
	}
	_, err := fmt.Println(line + "  " + r.Check)
	return err
}
