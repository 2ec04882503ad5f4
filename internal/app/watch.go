package app

import (
	"fmt"
	"time"

	"tumbler/game"
	"tumbler/internal/input"
	"tumbler/internal/playback"
	"tumbler/internal/ui"
	"tumbler/internal/view"
)

// watching shows a script or a replay, which can be paused, stepped and sent to any tick.
type watching struct {
	show   playback.Show
	back   Start // where it was chosen; nil if on the command line
	run    *playback.Run
	scene  *view.Scene
	clock  clock
	paused bool
	target int    // the tick being hurried to, if that is still ahead
	typed  string // the digits of a tick to go to
}

// Watch starts by showing a script or a replay.
func Watch(show playback.Show) Start {
	return func(a *App) (Stage, error) {
		start, err := watch(show, nil)
		if err != nil {
			return nil, err
		}
		return start(a)
	}
}

// watch may be called on any goroutine.
func watch(show playback.Show, back Start) (Start, error) {
	run, err := show.Start()
	if err != nil {
		return nil, err
	}
	w := &watching{show: show, back: back, run: run, scene: view.NewScene(run.Game, run.State())}
	w.scene.Build(func(float32) {})
	return func(a *App) (Stage, error) {
		if len(run.State().Players) == 0 {
			a.settings.Taste.Lines = true
		}
		a.complain(a.sound.Enter(run.Game, run.State())) // a replay opens whatever has become of its level's files
		if a.title, a.fresh = name+": "+show.Title, true; back != nil {
			a.sound.SkipIntro()
		}
		return w, nil
	}, nil
}

func (w *watching) update(a *App, e *input.Events, elapsed time.Duration) error {
	if w.back != nil {
		w.offer(a, e)
	} else {
		w.inspect(a, e)
	}
	flying := a.sheets.top() == nil && a.steer(w.scene, e, elapsed)
	const orbitSpeed = 90 // degrees a second
	orbit := e.Push("d", input.StickRight) - e.Push("a", input.StickLeft)
	if !flying {
		w.scene.Overview.Yaw += orbitSpeed * float64(orbit) * elapsed.Seconds()
	}
	running := !w.paused && !w.run.Ended && !e.Hidden
	if running {
		w.target += w.clock.advance(elapsed)
	}
	if a.capture = flying; flying || orbit != 0 || running || w.target != w.run.Tick {
		a.want(brisk)
	}
	return w.catchUp(a)
}

// offer works a run that was chosen in the picker, which has a menu as the rest of the game does.
func (w *watching) offer(a *App, e *input.Events) {
	asked := e.Hit(input.Escape, input.Space, input.MouseLeft, input.PadStart, input.PadB) || a.hit(e, input.Pause)
	if a.sheets.top() == nil && (asked || e.Blurred || w.run.Ended && w.target > 0) {
		back := func() { a.goTo(w.back) }
		lines := []line{button("Go on", a.sheets.clear), button("From the start", func() { a.sheets.clear(); w.target = 0 }), button("Back", back)}
		a.sheets.push(&sheet{
			Menu: ui.Menu{Heading: w.show.Title, Note: w.show.Note, Leaving: "Back"}, fill: fixed(lines[pick(w.run.Ended, 1, 0):]...), leave: back,
		})
	}
	w.paused = a.sheets.top() != nil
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
		w.cut(a)
	}
	a.sound.Pause(w.paused || w.run.Ended)
	for start := time.Now(); w.run.Tick < w.target && time.Since(start) < longestFrame; {
		began := time.Now()
		if !w.run.Step() {
			break
		}
		a.curious.meter.ticked(w.run.Game, time.Since(began))
		if w.run.State() == w.scene.State() {
			w.scene.Tick(w.run.State())
			a.sound.Tick()
		} else { // a replay has gone over to its stored poses
			w.cut(a)
			a.sound.SkipIntro()
		}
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

func (w *watching) cut(a *App) {
	w.scene.Show(w.run.Game, w.run.State())
	a.sound.Follow(w.run.Game, w.run.State())
}

func (w *watching) compose(a *App) error {
	w.scene.Taste = a.settings.Taste
	err := w.scene.Compose(&a.frame, pick(w.paused || w.run.Ended, 1, w.clock.share()), w.scene.Aim())
	if !a.settings.HUD || a.sheets.top() != nil {
		return err
	}
	prompt := func(key, pad input.Button, does string) ui.Prompt {
		return ui.Prompt{Key: a.label(pick(a.legend.Device == input.Pad, pad, key)), Does: does}
	}
	note := w.show.Note
	if w.back != nil {
		a.page.Prompts(prompt(input.Escape, input.PadB, "Pause, or go back"))
	} else {
		note = fmt.Sprintf("Tick %d, %s. %s", w.run.Tick, w.status(), note)
		a.page.Prompts(prompt(input.Space, input.PadA, pick(w.run.Ended, "Again", pick(w.paused, "Go on", "Pause"))),
			ui.Prompt{Key: "← →", Does: "One tick"}, ui.Prompt{Key: "0-9, Enter", Does: "Go to a tick"},
			ui.Prompt{Key: a.legend.Actions[input.Lines], Does: "Lines"}, prompt(input.Escape, input.PadB, "Quit"))
	}
	(&ui.HUD{Timer: true, Still: !a.settings.Taste.Shake}).Draw(&a.page, ui.Sight{Level: w.run.Game.Level(), State: w.run.State(), Camera: a.frame.Camera})
	a.page.Card(w.show.Title, note, ui.Badges{})
	a.spellOutSounds("")
	return err
}

func (w *watching) close(a *App) error {
	if w.run.Close(); w.back != nil {
		a.complain(w.run.Failure)
		return nil
	}
	return w.run.Failure
}
