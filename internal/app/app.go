// Package app is the game in a window: its loop, and the screens that take turns in it.
package app

import (
	"cmp"
	"context"
	"errors"
	"image"
	"io"
	"time"

	"tumbler/game"
	"tumbler/game/stateline"
	"tumbler/gfx"
	"tumbler/internal/settings"
	"tumbler/internal/view"
	"tumbler/internal/window"
)

// Options say how the window opens.
type Options struct {
	Size   image.Point
	Set    []string  // settings, as KEY=VALUE
	Seed   uint64    // of the levels that are played
	Record string    // where the first level's replay goes; empty: with the player's other state
	Trace  io.Writer // takes a state line for each tick that is played, unless nil
}

// Screen is what the window is showing.
type Screen interface {
	// update returns the screen for the next frame: itself, another, or nil to quit.
	update(a *App, e *window.Events, elapsed time.Duration) (Screen, error)
	compose(a *App, page view.Page) error
	close() error
}

// App is an open window.
type App struct {
	Options
	window   *window.Window
	renderer *gfx.Renderer
	settings settings.Settings
	curious  curious
	frame    gfx.Frame
	sound    *speakers
	keys     view.Keys
	fresh    bool // a level has begun, and its shaders may still want compiling
	capture  bool // the screen wants the mouse, this frame
	busy     bool // it is moving, and wants frames as fast as they come
}

// Start chooses the first screen.
type Start func(*App) (Screen, error)

// Run opens the window, and returns when it is closed or the context is done.
func Run(ctx context.Context, options Options, start Start) error {
	chosen, err := settings.Default(gfx.Low).With(options.Set) // before there is a window to flash by
	if err != nil {
		return err
	}
	w, err := window.Open("Tumbler", options.Size)
	if err != nil {
		return err
	}
	defer w.Close()
	a := &App{Options: options, window: w, settings: chosen, keys: keyNames(), sound: openSpeakers(chosen)}
	defer a.sound.close()
	if a.renderer, err = gfx.New(chosen.Graphics); err != nil {
		return err
	}
	defer a.renderer.Close()
	first, err := start(a)
	if err != nil {
		return err
	}
	if _, software := gfx.Device(); !software && !settings.ChoosesQuality(options.Set) {
		if err := a.suitQuality(first); err != nil {
			return errors.Join(err, first.close())
		}
	}
	return a.loop(ctx, first)
}

// suitQuality times the first screen, out of sight.
func (a *App) suitQuality(first Screen) error {
	const frames = 5 // the first of which also compiles the shaders
	size := a.window.Size()
	canvas, err := a.renderer.NewCanvas(size)
	if err != nil {
		return err
	}
	defer canvas.Close()
	if err := first.compose(a, a.page(size)); err != nil {
		return err
	}
	quality := gfx.Suited(func(q gfx.Quality) (time.Duration, error) {
		a.renderer.Options = q.Options()
		return canvas.Time(&a.frame, frames)
	})
	a.settings, err = settings.Default(quality).With(a.Set)
	return err
}

func (a *App) loop(ctx context.Context, current Screen) error {
	// Drivers may ignore the swap interval, and a still screen should spare the battery.
	const shortestFrame, idleFrame, fadeIn = time.Second / 250, time.Second / 30, 0.4
	last, arrived := time.Now(), time.Now()
	for patience := time.Duration(0); ; {
		events := a.window.Poll(patience)
		if events.Closed || ctx.Err() != nil {
			return current.close()
		}
		now := time.Now()
		a.capture, a.busy = false, false
		next, err := current.update(a, events, now.Sub(last))
		err = cmp.Or(err, a.curious.update(a, events, now.Sub(last)))
		if last = now; err != nil {
			return errors.Join(err, current.close())
		}
		if next != current {
			if err := current.close(); err != nil || next == nil {
				return err
			}
			current, last, arrived = next, time.Now(), time.Now()
		}
		a.window.Capture(a.capture)

		if patience = idleFrame; events.Size.X == 0 || events.Size.Y == 0 {
			continue
		}
		if err := a.draw(current, events.Size, 1-float32(time.Since(arrived).Seconds())/fadeIn); err != nil {
			return errors.Join(err, current.close())
		}
		if a.busy {
			patience = 0
		}
		time.Sleep(shortestFrame - time.Since(now))
	}
}

func (a *App) trace(g *game.Game) error {
	if a.Trace == nil {
		return nil
	}
	return stateline.Write(a.Trace, g)
}

func (a *App) page(size image.Point) view.Page {
	return view.NewPage(&a.frame, a.renderer.Type(), size)
}

func (a *App) draw(s Screen, size image.Point, fade float32) error {
	if err := s.compose(a, a.page(size)); err != nil {
		return err
	}
	a.sound.mixer.SetVolumes(a.settings.Volumes)
	a.sound.Listen(a.frame.Camera.Eye, a.frame.Camera.Direction)
	a.frame.Effects.Fade, a.renderer.Options = max(a.frame.Effects.Fade, fade), a.settings.Graphics
	if a.fresh {
		a.fresh = false
		if err := a.renderer.Rehearse(&a.frame, size); err != nil {
			return err
		}
	}
	a.curious.compose(a.page(size))
	if err := a.renderer.Draw(&a.frame, size); err != nil {
		return err
	}
	a.curious.drawn(a, size)
	a.window.Show()
	return nil
}
