package bench

import (
	"cmp"
	"time"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/gfx"
	"tumbler/internal/catalog"
	"tumbler/internal/picture"
	"tumbler/internal/view"
)

// A driver goes on caching new shaders through several frames, which the median must outlast.
const viewpoints, framesEach = 5, 13

// Level times the ticks of a level's solution, or of its idling if it has none. With a camera it
// also times frames at five points along the way, and gives the worst of their medians.
func Level(level catalog.Level, camera *picture.Camera) (Result, error) {
	s, length := new(script.Script), Ticks
	if solution, err := level.Script(level.MainScript()); err == nil {
		s, length = solution, script.UntilDone
	}
	loading, err := gfx.MedianTime(3, func() error { return load(level.Name) })
	if err != nil {
		return Result{}, err
	}
	result := Result{Scene: level.Name, Check: "ok", LoadMS: Milliseconds(loading)}
	var spent time.Duration
	ticks, err := play(level, s, length, func(_ *game.Game, took time.Duration) error {
		spent += took
		return nil
	})
	if result.TickMS = Milliseconds(spent) / float64(max(ticks, 1)); err != nil {
		result.Check = err.Error()
	}
	if err != nil || camera == nil {
		return result, nil
	}

	var scene *view.Scene
	shot := 0
	_, err = play(level, s, length, func(g *game.Game, _ time.Duration) error {
		if scene == nil {
			scene = view.NewScene(g, g.State())
		}
		if scene.Tick(g.State()); g.Ticks() <= ticks*shot/viewpoints {
			return nil
		}
		shot++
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

func play(level catalog.Level, s *script.Script, length int, after func(*game.Game, time.Duration) error) (ticks int, err error) {
	g, err := level.Start(s)
	if err != nil {
		return 0, err
	}
	defer g.Close()
	err = script.Run(s, g, length, func(inputs ...game.Input) error {
		start := time.Now()
		err := g.Step(inputs...)
		return cmp.Or(err, after(g, time.Since(start)))
	})
	return g.Ticks(), err
}
