//go:build !bulletonly

package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"

	"tumbler/game/source"
	"tumbler/gfx/headless"
	"tumbler/internal/bench"
	"tumbler/internal/catalog"
	"tumbler/internal/picture"
	"tumbler/internal/settings"
)

type benchCommand struct {
	Names []string `arg:"" optional:"" name:"scene-or-level" help:"pile, pyramid, sleepers, chains, terrain, rays, particles, particles-sorted, swarm, boxes, boxes-effects, or levels; all of them by default."`
	pictureFlags
	JSON   bool   `help:"Print a line of JSON for each."`
	Frames int    `placeholder:"N" help:"In place of five viewpoints, draw this many frames along each level's solution, for their median and their slowest 1%."`
	Out    string `placeholder:"F.png" help:"Keep the picture of swarm, boxes or boxes-effects."`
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

type job func() (bench.Result, error)

// jobs looks every name up before any is timed.
func (c *benchCommand) jobs() (jobs []job, err error) {
	var scenes []string
	standard := map[string]job{}
	add := func(name string, j job) { scenes, standard[name] = append(scenes, name), j }
	for _, scene := range bench.Scenes() {
		add(scene.Name, func() (bench.Result, error) { return scene.Run(bench.Ticks) })
	}
	for _, cloud := range bench.Clouds() {
		add(cloud.Name, func() (bench.Result, error) { return cloud.Run(bench.Ticks), nil })
	}
	add("swarm", c.timeSwarm)
	for _, drawing := range bench.Drawings() {
		add(drawing.Name, func() (bench.Result, error) { return c.timeDrawing(drawing) })
	}
	names := c.Names
	if len(names) == 0 {
		names = slices.Concat(scenes, catalog.Names())
	}
	for _, name := range names {
		if j := standard[source.Fold(name)]; j != nil {
			jobs = append(jobs, j)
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

// timeDrawing starts from the scene's own settings, which are those that other engines are timed at.
func (c *benchCommand) timeDrawing(d bench.Drawing) (bench.Result, error) {
	own := settings.Default()
	own.Graphics = d.Options
	camera, err := c.camera(own)
	if errors.Is(err, headless.ErrNoGL) && len(c.Names) == 0 {
		return bench.Result{Scene: d.Name, Check: "ok"}, nil // the levels say why nothing is drawn
	} else if err != nil {
		return bench.Result{}, err
	}
	defer camera.Close()
	result, err := d.Run(camera)
	return result, cmp.Or(err, savePicture(c.Out, camera.Picture()))
}

func (c *benchCommand) timeLevel(level catalog.Level) (bench.Result, error) {
	return c.withAnyCamera(func(camera *picture.Camera) (bench.Result, error) { return bench.Level(level, camera, c.Frames) })
}

func (c *benchCommand) timeSwarm() (bench.Result, error) {
	return c.withAnyCamera(func(camera *picture.Camera) (bench.Result, error) {
		result, err := bench.Swarm(bench.Swarmers, bench.Ticks)
		if err != nil || camera == nil {
			return result, err
		}
		result.FrameMS, err = bench.SwarmFrame(bench.Swarmers, camera)
		return result, cmp.Or(err, savePicture(c.Out, camera.Picture()))
	})
}

// withAnyCamera gives nil where nothing can draw.
func (c *benchCommand) withAnyCamera(run func(*picture.Camera) (bench.Result, error)) (bench.Result, error) {
	camera, err := c.camera(settings.Default())
	switch {
	case err == nil:
		defer camera.Close()
	case errors.Is(err, headless.ErrNoGL):
		fmt.Fprintln(os.Stderr, "tumbler: frames are not timed:", err)
	default:
		return bench.Result{}, err
	}
	return run(camera)
}

func (c *benchCommand) print(r bench.Result) error {
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(r)
	}
	line := fmt.Sprintf("%-16s", r.Scene)
	if r.TickMS > 0 {
		line += fmt.Sprintf(" %8.3f ms a tick", r.TickMS)
	}
	if r.FrameMS > 0 {
		line += fmt.Sprintf("  %7.2f ms a frame", r.FrameMS)
	}
	if r.LoadMS > 0 {
		line += fmt.Sprintf("  %4.0f ms to load", r.LoadMS)
	}
	if l := r.LevelFigures; l != nil {
		line += fmt.Sprintf("  %.1f ms to restart  slowest 1%% of ticks %.2f ms", l.RestartMS, l.SlowTickMS)
		if l.SlowFrameMS > 0 {
			line += fmt.Sprintf(", and of frames %.1f (median %.1f)", l.SlowFrameMS, l.MedianFrameMS)
		}
	}
	if r.JointGap > 0 {
		line += fmt.Sprintf("  widest joint gap %.3f m", r.JointGap)
	}
	if s := r.SwarmFigures; s != nil {
		line += fmt.Sprintf("  on %d cores, with %d allocations; %.3f on one; tenfold %.1f; crowded %.1f, and tenfold %.1f",
			s.Cores, s.Allocations, s.OneCoreMS, s.TenfoldMS, s.CrowdedMS, s.CrowdedTenfoldMS)
	}
	_, err := fmt.Println(line + "  " + r.Check)
	return err
}
