package bench

import (
	"cmp"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/gfx"
	"tumbler/internal/catalog"
	"tumbler/internal/picture"
	"tumbler/internal/view"
)

// LevelFigures are a level's further times. A slow one is the mean of the slowest 1%.
type LevelFigures struct {
	MedianTickMS  float64 `json:"median_tick_ms"`
	SlowTickMS    float64 `json:"slow_tick_ms"`
	RestartMS     float64 `json:"restart_ms"`
	RewindMS      float64 `json:"rewind_ms,omitempty"` // of the tick that lets go
	MedianFrameMS float64 `json:"median_frame_ms,omitempty"`
	SlowFrameMS   float64 `json:"slow_frame_ms,omitempty"`
}

// route is the way through a level that is timed: its solution, or idling if it has none.
type route struct {
	level  catalog.Level
	script *script.Script
	ticks  int
}

// Level times a level's loading and ticks. With a camera it also times frames at five viewpoints,
// or else as many frames as asked, spread along the way and each drawn only once.
func Level(level catalog.Level, camera *picture.Camera, frames int) (Result, error) {
	r := route{level, new(script.Script), Ticks}
	if solution, err := level.Script(level.MainScript()); err == nil {
		r.script, r.ticks = solution, script.UntilDone
	}
	loading, err := gfx.MedianTime(3, func() error { return load(level.Name) })
	if err != nil {
		return Result{}, err
	}
	result := Result{Scene: level.Name, Check: "ok", LoadMS: Milliseconds(loading), LevelFigures: new(LevelFigures)}
	var ticks times
	err = r.play(func(g *game.Game, inputs []game.Input) error {
		return ticks.add(func() error { return g.Step(inputs...) })
	})
	r.ticks, result.TickMS, result.MedianTickMS, result.SlowTickMS = len(ticks), ticks.mean(), ticks.median(), ticks.slow()
	if err != nil {
		result.Check = err.Error()
		return result, nil
	}
	if err := r.timeRestores(result.LevelFigures); err != nil || camera == nil {
		return result, err
	}
	if frames > 0 {
		var drawn times
		err = r.film(frames, camera, func(scene *view.Scene) error { return drawn.add(func() error { return camera.Shoot(scene) }) })
		result.MedianFrameMS, result.SlowFrameMS = drawn.median(), drawn.slow()
		return result, err
	}
	// A driver goes on caching new shaders through several frames, which the median must outlast.
	const viewpoints, framesEach = 5, 13
	err = r.film(viewpoints, camera, func(scene *view.Scene) error {
		took, err := gfx.MedianTime(framesEach, func() error { return camera.Shoot(scene) })
		result.FrameMS = max(result.FrameMS, Milliseconds(took))
		return err
	})
	return result, err
}

// load does what the window does before a level's first frame: it reads the file, builds the world,
// and makes every mesh.
func load(name string) error {
	level, err := catalog.Open(name)
	if err != nil {
		return err
	}
	g, err := level.Start(new(script.Script))
	if err != nil {
		return err
	}
	defer g.Close()
	view.NewScene(g, g.State()).Build(func(float32) {})
	return nil
}

func (r route) play(step func(*game.Game, []game.Input) error) error {
	g, err := r.level.Start(r.script)
	if err != nil {
		return err
	}
	defer g.Close()
	return script.Run(r.script, g, r.ticks, func(inputs ...game.Input) error { return step(g, inputs) })
}

// film stops at evenly spread ticks. Like the window, it rehearses before the first.
func (r route) film(stops int, camera *picture.Camera, stop func(*view.Scene) error) error {
	var scene *view.Scene
	made := 0
	return r.play(func(g *game.Game, inputs []game.Input) error {
		if scene == nil {
			scene = view.NewScene(g, g.State())
			if err := camera.Rehearse(scene); err != nil {
				return err
			}
		}
		err := g.Step(inputs...)
		if scene.Tick(g.State()); err != nil || g.Ticks() <= r.ticks*made/stops {
			return err
		}
		made++
		return stop(scene)
	})
}

// timeRestores goes half the way, and there lets go of a rewind and restarts, several times each.
func (r route) timeRestores(figures *LevelFigures) error {
	const rounds = 5
	g, err := r.level.Start(r.script)
	if err != nil {
		return err
	}
	defer g.Close()
	err = script.Run(r.script, g, r.ticks/2, g.Step)
	press := func(buttons game.Buttons) error { return g.Step(game.Input{Buttons: buttons}) }
	var rewinds, restarts times
	for i := 0; i < rounds && g.CanRewind(); i++ {
		err = cmp.Or(err, press(game.Rewind), press(game.Rewind), rewinds.add(func() error { return press(0) }))
	}
	for range rounds {
		err = cmp.Or(err, restarts.add(func() error { return press(game.Restart) }))
	}
	figures.RewindMS, figures.RestartMS = rewinds.median(), restarts.median()
	return err
}
