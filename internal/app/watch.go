package app

import (
	"fmt"
	"strconv"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"tumbler/game"
	"tumbler/internal/playback"
	"tumbler/internal/view"
	"tumbler/internal/window"
)

// watching shows a script or a replay, which can be paused, stepped and sent to any tick.
type watching struct {
	show   playback.Show
	run    *playback.Run
	scene  *view.Scene
	clock  clock
	paused bool
	target int    // the tick being hurried to, if that is still ahead
	typed  string // the digits of a tick to go to
}

// Watch starts by showing a script or a replay.
func Watch(show playback.Show) Start {
	return func(a *App) (Screen, error) {
		run, err := show.Start()
		if err != nil {
			return nil, err
		}
		w := &watching{show: show, run: run, scene: view.NewScene(run.Game, run.State())}
		w.scene.ShowLines = len(run.State().Players) == 0
		a.sound.enter(run.Game, run.State())
		a.window.SetTitle("Tumbler: " + show.Title)
		return w, nil
	}
}

func (w *watching) update(a *App, e *window.Events, elapsed time.Duration) (Screen, error) {
	if e.Hit(glfw.KeyEscape) {
		return nil, nil
	}
	flying := a.curious.steer(a, w.scene, e, elapsed)
	for _, key := range e.Repeated {
		w.command(key)
	}
	const orbitSpeed = 90 // degrees a second
	if e.Held(glfw.KeyA) && !flying {
		w.scene.Overview.Yaw -= orbitSpeed * elapsed.Seconds()
	} else if e.Held(glfw.KeyD) && !flying {
		w.scene.Overview.Yaw += orbitSpeed * elapsed.Seconds()
	}
	if !w.paused {
		w.target += w.clock.advance(elapsed)
	}
	a.capture, a.busy = flying, flying || !w.run.Ended && (!w.paused || w.target != w.run.Tick)
	return w, w.catchUp(a)
}

func (w *watching) command(key window.Button) {
	switch {
	case key == glfw.KeySpace || key == glfw.KeyP:
		w.paused, w.target = !w.paused, w.run.Tick
	case key == glfw.KeyRight:
		w.paused, w.target = true, w.target+1
	case key == glfw.KeyLeft:
		w.paused, w.target = true, max(w.target-1, 0)
	case key == glfw.KeyHome || key == glfw.KeyN:
		w.target = 0
	case key >= glfw.Key0 && key <= glfw.Key9 && len(w.typed) < 8:
		w.typed += strconv.Itoa(int(key - glfw.Key0))
	case key >= glfw.KeyKP0 && key <= glfw.KeyKP9:
		w.command(key - glfw.KeyKP0 + glfw.Key0)
	case key == glfw.KeyBackspace:
		w.typed = w.typed[:max(len(w.typed)-1, 0)]
	case key == glfw.KeyEnter || key == glfw.KeyKPEnter:
		if tick, err := strconv.Atoi(w.typed); err == nil {
			w.paused, w.target, w.typed = true, tick, ""
		}
	}
}

// catchUp goes back by starting again, since only that repeats a run exactly.
func (w *watching) catchUp(a *App) error {
	if w.target < w.run.Tick {
		run, err := w.show.Start()
		if err != nil {
			return err
		}
		w.run.Close()
		w.run = run
		w.scene.Show(run.Game, run.State())
		a.sound.Follow(run.Game, run.State())
	}
	a.sound.Pause(w.paused || w.run.Ended)
	for start := time.Now(); w.run.Tick < w.target && time.Since(start) < longestFrame; {
		began := time.Now()
		if !w.run.Step() {
			break
		}
		a.curious.meter.ticked(w.run.Game, time.Since(began))
		w.scene.Tick(w.run.State())
		a.sound.Tick()
		if err := a.trace(w.run.Game); err != nil {
			return err
		}
	}
	if w.run.Ended {
		w.target = w.run.Tick
	} else if !w.paused {
		w.target = min(w.target, w.run.Tick+game.TicksPerSecond) // a slow scene plays slowly
	}
	return nil
}

func (w *watching) compose(a *App, page view.Page) error {
	share, status := w.clock.share(), "playing"
	if w.paused || w.run.Ended {
		share, status = 1, "paused"
	}
	switch {
	case w.typed != "":
		status = "go to tick " + w.typed + "_"
	case w.run.Failure != nil:
		status = "failed: " + w.run.Failure.Error()
	case w.run.Ended:
		status = "the end"
	}
	err := w.scene.Compose(&a.frame, share, w.scene.Aim())
	page.Card(w.show.Title, fmt.Sprintf("Tick %d, %s. %s", w.run.Tick, status, w.show.Note), 1)
	page.Subtitle(a.sound.Subtitle())
	page.Prompts(1, view.Prompt{Key: "Space", Does: "Pause"}, view.Prompt{Key: "← →", Does: "One tick"},
		view.Prompt{Key: "0-9, Enter", Does: "Go to a tick"}, view.Prompt{Key: window.Name(glfw.KeyL), Does: "Lines"},
		view.Prompt{Key: "Esc", Does: "Quit"})
	return err
}

func (w *watching) close() error {
	w.run.Close()
	return w.run.Failure
}
