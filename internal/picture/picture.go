// Package picture draws what a player would see, with no window.
package picture

import (
	"image"

	"tumbler/gfx"
	"tumbler/gfx/headless"
	"tumbler/internal/view"
)

// Camera holds a GL context. Use and close it on the goroutine that made it.
type Camera struct {
	*gfx.Canvas
	renderer *gfx.Renderer
	release  func()
	frame    gfx.Frame
	size     image.Point
}

// NewCamera makes one for pictures of a size in pixels.
func NewCamera(options gfx.Options, size image.Point) (_ *Camera, err error) {
	c := &Camera{size: size}
	if c.release, err = headless.Open(); err != nil {
		return nil, err
	}
	if c.renderer, err = gfx.New(options); err == nil {
		c.Canvas, err = c.renderer.NewCanvas(size)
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
	if err := scene.Compose(&c.frame, 1, scene.Aim()); err != nil {
		return err
	}
	page := view.NewPage(&c.frame, c.renderer.Type(), c.size)
	scene.Intro(page)
	scene.HUD(page, view.QWERTY())
	return c.Draw(&c.frame)
}
