// Package picture draws what a player would see, with no window.
package picture

import (
	"errors"

	"tumbler/gfx"
	"tumbler/gfx/headless"
	"tumbler/internal/input"
	"tumbler/internal/settings"
	"tumbler/internal/ui"
	"tumbler/internal/view"
)

// Camera holds a GL context. Use and close it on the goroutine that made it.
type Camera struct {
	*gfx.Canvas
	Company  ui.Company // in co-op
	renderer *gfx.Renderer
	release  func()
	frame    gfx.Frame
	settings settings.Settings
	legend   input.Legend
}

// NewCamera makes one for pictures of the window's size, in pixels.
func NewCamera(chosen settings.Settings) (_ *Camera, err error) {
	c := &Camera{settings: chosen, legend: chosen.Bindings.Legend(input.Keyboard, input.Button.Label)}
	if c.release, err = headless.Open(); err != nil {
		return nil, err
	}
	if c.renderer, err = gfx.New(chosen.Graphics); err == nil {
		c.Canvas, err = c.renderer.NewCanvas(chosen.Window.Size)
	}
	if err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// Close frees the context, and all that is in it.
func (c *Camera) Close() { c.release() }

// Stats count the work of the last picture.
func (c *Camera) Stats() gfx.Stats { return c.renderer.Stats }

// Shoot draws the scene as of its last tick, with the HUD. Picture reads it back.
func (c *Camera) Shoot(scene *view.Scene) error {
	if err := c.compose(scene); err != nil {
		return err
	}
	return c.Draw(&c.frame)
}

// Rehearse compiles the shaders that the scene will want and draws it once, as the window does before time starts.
func (c *Camera) Rehearse(scene *view.Scene) error {
	if err := c.compose(scene); err != nil {
		return err
	}
	return errors.Join(c.Canvas.Rehearse(&c.frame), c.Draw(&c.frame))
}

func (c *Camera) compose(scene *view.Scene) error {
	scene.Taste = c.settings.Taste
	if err := scene.Compose(&c.frame, 1, scene.Aim()); err != nil {
		return err
	}
	if c.settings.HUD {
		page, hud := ui.NewPage(&c.frame, c.renderer.Type(), c.settings.Window.Size, c.settings.TextSize), ui.HUD{Legend: &c.legend, Timer: c.settings.Timer}
		c.Company.Draw(&page, c.frame.Camera, scene, 1)
		hud.Draw(&page, ui.Sight{Level: scene.Level(), State: scene.State(), Seat: scene.Seat(), Shared: c.Company.Names != nil, Camera: c.frame.Camera, Intro: true, InHands: true})
		if crown, found := scene.Ghost.Crown(1); found {
			page.GhostMarker(c.frame.Camera, crown, scene.Ghost.Opacity)
		}
	}
	return nil
}
