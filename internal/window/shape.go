package window

import (
	"image"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Shape is how the window sits on the desktop.
type Shape struct {
	Size        image.Point // as on a screen of ordinary density; a dense one scales it up
	MatchAspect bool        // its height follows from its width and the monitor's shape
	FullScreen  bool
	VSync       bool
}

// fit gives the size of a window in the room that a monitor has for it, all in the desktop's units.
func (s Shape) fit(monitor, room image.Point, density float64) image.Point {
	width, height := float64(s.Size.X)*density, float64(s.Size.Y)*density
	if s.MatchAspect {
		height = width * float64(monitor.Y) / float64(monitor.X)
	}
	shrink := min(float64(room.X)/width, float64(room.Y)/height, 1)
	return image.Pt(max(int(width*shrink+0.5), 1), max(int(height*shrink+0.5), 1))
}

// Arrange changes whatever differs from the last shape, so the window stays where the player has put it.
func (w *Window) Arrange(shape Shape) {
	was := w.shape
	if shape == was {
		return
	}
	w.shape = shape
	if monitor, mode := w.monitor(); mode != nil {
		w.place(monitor, mode, shape.Size != was.Size || shape.MatchAspect != was.MatchAspect)
	}
	if shape.VSync {
		glfw.SwapInterval(1)
	} else {
		glfw.SwapInterval(0)
	}
}

func (w *Window) place(monitor *glfw.Monitor, mode *glfw.VidMode, resize bool) {
	full := w.glfw.GetMonitor() != nil
	if !full {
		w.windowed = image.Rectangle{Max: image.Pt(w.glfw.GetSize())}.Add(image.Pt(w.glfw.GetPos()))
	}
	if screen := image.Pt(mode.Width, mode.Height); resize {
		x, y, width, height := monitor.GetWorkarea()
		left, top, right, bottom := w.glfw.GetFrameSize()
		room := image.Rect(x+left, y+top, x+width-right, y+height-bottom)
		size := w.shape.fit(screen, room.Size(), w.density())
		w.windowed = image.Rectangle{Max: size}.Add(room.Min.Add(room.Size().Sub(size).Div(2)))
		if w.glfw.SetAspectRatio(glfw.DontCare, glfw.DontCare); w.shape.MatchAspect {
			w.glfw.SetAspectRatio(screen.X, screen.Y)
		}
	}
	if at := w.windowed; w.shape.FullScreen && !full {
		w.glfw.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	} else if !w.shape.FullScreen && (full || resize) {
		w.glfw.SetMonitor(nil, at.Min.X, at.Min.Y, at.Dx(), at.Dy(), 0)
	}
}

// atRest is for how long a size must have stood to be the player's, and not one on the way to or from full screen.
const atRest = 400 * time.Millisecond

// dragged takes up a size that the window was not given by its shape, and gives that as a Shape has it, or else zero.
func (w *Window) dragged() image.Point {
	size, density := image.Pt(w.glfw.GetSize()), w.density()
	if size == w.windowed.Size() || w.shape.FullScreen || w.gathered.Hidden || w.glfw.GetAttrib(glfw.Maximized) == glfw.True {
		return image.Point{}
	}
	w.windowed.Max = w.windowed.Min.Add(size)
	w.shape.Size = image.Pt(int(float64(size.X)/density+0.5), int(float64(size.Y)/density+0.5))
	return w.shape.Size
}

// density is the desktop's units to one of Shape.Size. Where the desktop itself scales its units up to pixels, that is 1.
func (w *Window) density() float64 {
	scale, _ := w.glfw.GetContentScale()
	units, _ := w.glfw.GetSize()
	pixels, _ := w.glfw.GetFramebufferSize()
	return float64(scale) * float64(max(units, 1)) / float64(max(pixels, 1))
}

// monitor is the one that the middle of the window is on. The mode is nil if there is none at all.
func (w *Window) monitor() (found *glfw.Monitor, mode *glfw.VidMode) {
	middle := image.Pt(w.glfw.GetPos()).Add(image.Pt(w.glfw.GetSize()).Div(2))
	for _, monitor := range glfw.GetMonitors() { // the primary is first
		if m := monitor.GetVideoMode(); m != nil && (mode == nil || middle.In(image.Rect(0, 0, m.Width, m.Height).Add(image.Pt(monitor.GetPos())))) {
			found, mode = monitor, m
		}
	}
	return found, mode
}
