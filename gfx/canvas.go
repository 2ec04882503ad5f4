package gfx

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// Canvas is somewhere to draw with no window.
type Canvas struct {
	objects
	renderer *Renderer
	target   target
}

// NewCanvas makes one of a size in pixels.
func (r *Renderer) NewCanvas(size image.Point) (*Canvas, error) {
	c := &Canvas{renderer: r}
	c.target = c.newTarget(size)
	c.attachStorage(gl.RGBA8, 0, size)
	if r.check(size); r.err != nil {
		c.Close()
		return nil, r.err
	}
	return c, nil
}

// Close frees the canvas.
func (c *Canvas) Close() { c.free() }

// Draw draws a frame, and waits until the GPU has finished it.
func (c *Canvas) Draw(f *Frame) error {
	err := c.renderer.draw(f, &c.target)
	gl.Finish()
	for code := gl.GetError(); code != gl.NO_ERROR; code = gl.GetError() { // each kind has a flag of its own
		err = cmp.Or(err, fmt.Errorf("OpenGL reported error %#x", code))
	}
	return err
}

// Rehearse is [Renderer.Rehearse] for the canvas.
func (c *Canvas) Rehearse(f *Frame) error {
	defer gl.Finish()
	return c.renderer.rehearse(f, &c.target)
}

// Time draws a frame again and again, and gives the median of how long that takes.
func (c *Canvas) Time(f *Frame, times int) (time.Duration, error) {
	return MedianTime(times, func() error { return c.Draw(f) })
}

// MedianTime is how long a frame takes, however it is drawn.
func MedianTime(times int, draw func() error) (time.Duration, error) {
	took := make([]time.Duration, times)
	for i := range took {
		start := time.Now()
		if err := draw(); err != nil {
			return 0, err
		}
		took[i] = time.Since(start)
	}
	slices.Sort(took)
	return took[times/2], nil
}

// Picture reads back what was last drawn.
func (c *Canvas) Picture() *image.RGBA { return c.target.picture() }

// Picture reads back what was last drawn into the window, which must not have been shown yet.
func (*Renderer) Picture(size image.Point) *image.RGBA { return (&target{size: size}).picture() }

func (t *target) picture() *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: t.size})
	t.use()
	upsideDown := make([]uint8, len(picture.Pix))
	gl.ReadPixels(0, 0, int32(t.size.X), int32(t.size.Y), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(upsideDown))
	for y := range t.size.Y {
		copy(picture.Pix[y*picture.Stride:], upsideDown[(t.size.Y-1-y)*picture.Stride:][:picture.Stride])
	}
	return picture
}
