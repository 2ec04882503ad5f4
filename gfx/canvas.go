package gfx

import (
	"fmt"
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// Canvas is somewhere to draw with no window.
type Canvas struct {
	objects
	renderer    *Renderer
	framebuffer uint32
	size        image.Point
}

// NewCanvas makes one of a size in pixels.
func (r *Renderer) NewCanvas(size image.Point) (*Canvas, error) {
	c := &Canvas{renderer: r, size: size}
	c.framebuffer = c.objects.framebuffer()
	c.attachStorage(gl.COLOR_ATTACHMENT0, gl.RGBA8, 0, int32(size.X), int32(size.Y))
	if c.checkFramebuffer(int32(size.X), int32(size.Y)); c.err != nil {
		c.Close()
		return nil, c.err
	}
	return c, nil
}

// Close frees the canvas.
func (c *Canvas) Close() { c.free() }

// Draw draws a frame, and waits until the GPU has finished it.
func (c *Canvas) Draw(f *Frame) error {
	if err := c.renderer.draw(f, c.framebuffer, c.size); err != nil {
		return err
	}
	gl.Finish()
	if code := gl.GetError(); code != gl.NO_ERROR {
		return fmt.Errorf("OpenGL reported error %#x", code)
	}
	return nil
}

// Picture reads back what was last drawn.
func (c *Canvas) Picture() *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: c.size})
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, c.framebuffer)
	upsideDown := make([]uint8, len(picture.Pix))
	gl.ReadPixels(0, 0, int32(c.size.X), int32(c.size.Y), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(upsideDown))
	for y := range c.size.Y {
		copy(picture.Pix[y*picture.Stride:], upsideDown[(c.size.Y-1-y)*picture.Stride:][:picture.Stride])
	}
	return picture
}
