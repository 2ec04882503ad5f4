package app

import (
	"context"
	"errors"
	"os"
	"time"

	"tumbler/gfx"
	"tumbler/internal/catalog"
	"tumbler/internal/settings"
	"tumbler/internal/window"
)

const name = "Tumbler"

// Run opens the window, and returns when it is closed or the context is done.
func Run(ctx context.Context, options Options, start Start) error {
	if _, err := settings.Default().With(options.Set); err != nil { // before any file is written
		return err
	}
	saved, faults := options.Settings.Load()
	chosen, _ := saved.With(options.Set)
	w, err := window.Open(name, chosen.Window)
	if err != nil {
		return err
	}
	defer w.Close()
	renderer, err := gfx.New(chosen.Graphics)
	if err != nil {
		return err
	}
	defer renderer.Close()

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s := screen{App: newApp(ctx, options, chosen, renderer.Type(), w.Label), window: w, renderer: renderer}
	_ = os.MkdirAll(catalog.OwnFolder(), 0o777) // only so that it is there to put levels in
	s.errands.wake, s.clipboard = w.Wake, w
	context.AfterFunc(ctx, w.Wake)
	if err = s.begin(start, faults); err == nil {
		err = s.loop()
	}
	return errors.Join(err, s.close())
}

// screen runs an App in a window.
type screen struct {
	*App
	window   *window.Window
	renderer *gfx.Renderer
}

func (s *screen) loop() error {
	const gentleFrame, stillPatience, longWhile = time.Second / 30, 2 * time.Second, 30 * time.Second
	last, lastDrawn, patience, drawn := time.Now(), time.Now(), time.Duration(0), brisk
	for {
		e := s.window.Poll(patience)
		now := time.Now()
		elapsed := now.Sub(last)
		if last = now; drawn == still { // what starts to move now was not moving while the loop waited
			elapsed = min(elapsed, gentleFrame)
		}
		s.forsaken = now.Sub(lastDrawn) > longWhile
		if err := s.update(e, elapsed); err != nil || e.Closed || s.quitting || s.ctx.Err() != nil {
			return err
		}
		s.window.Arrange(s.settings.Window)
		s.window.Capture(s.capture)
		s.window.SetTitle(s.title)

		if e.Hidden {
			patience, drawn = stillPatience, still
			continue
		}
		// What has come to rest is drawn once more, as it now lies.
		if s.pace != still || drawn != still || e.Stirred() {
			lastDrawn = now
			if err := s.draw(); err != nil {
				return err
			}
		}
		if s.fresh && s.frame.Camera != (gfx.Camera{}) { // no time passes while shaders compile
			s.fresh, last = false, time.Now()
		}
		drawn = s.pace
		patience = [...]time.Duration{still: stillPatience, gentle: gentleFrame - time.Since(now), brisk: 0}[drawn]
		if rate := s.settings.FrameCap; rate > 0 { // drivers may ignore the swap interval
			time.Sleep(time.Second/time.Duration(rate) - time.Since(now))
		}
	}
}

func (s *screen) draw() error {
	if err := s.compose(); err != nil {
		return err
	}
	scenic := s.frame.Camera != gfx.Camera{}
	if scenic && s.settings.Quality == settings.Unmeasured {
		s.suitQuality()
	}
	err := s.render(scenic)
	// A setting that the driver cannot do must not end the game, least of all at every start.
	if safe := gfx.Low.Options(); err != nil && s.settings.Graphics != safe {
		s.complain(wrap("The graphics are on low for now", err))
		s.settings.Quality, s.settings.Graphics = gfx.Low, safe
		err = s.render(scenic)
	}
	if err != nil {
		return err
	}
	s.curious.meter.drew(&s.renderer.Stats)
	if s.curious.screenshot {
		s.saveScreenshot(s.renderer.Picture(s.size))
	}
	s.window.Show()
	return nil
}

func (s *screen) render(scenic bool) error {
	if s.renderer.Options = s.settings.Graphics; scenic && s.fresh {
		if err := s.rehearse(); err != nil {
			return err
		}
	}
	return s.renderer.Draw(&s.frame, s.size)
}

// suitQuality times the first scene, out of sight. With no GPU it saves nothing, since one may yet come.
func (s *screen) suitQuality() {
	const frames = 5 // the first of which also compiles the shaders
	setting, _ := s.settings.Find(settings.Quality)
	if _, software := gfx.Device(); software {
		s.complain(setting.Set(string(gfx.Low)))
		return
	}
	s.set(setting, string(gfx.Suited(func(q gfx.Quality) (time.Duration, error) {
		canvas, err := s.renderer.NewCanvas(s.size)
		if err != nil {
			return 0, err
		}
		defer canvas.Close()
		s.renderer.Options = q.Options()
		return canvas.Time(&s.frame, frames)
	})))
}
