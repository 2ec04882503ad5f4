// Package window is the game's window, and its keyboard, mouse and gamepads. Use it only on the main thread.
package window

import (
	"errors"
	"image"
	"runtime"
	"sync"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"tumbler/assets/icon"
	"tumbler/gfx/glwindow"
	"tumbler/internal/input"
)

// GLFW must be called from the thread that the program starts on.
func init() { runtime.LockOSThread() }

// The reasons why a window cannot open.
var (
	ErrNoDisplay = errors.New("there is no display to open a window on; start Tumbler from a desktop, or use `tumbler shot` for a picture")
	ErrNoGL      = errors.New("this display has no OpenGL 3.3; update your graphics driver" +
		map[string]string{"linux": ", or install Mesa (libgl1-mesa-dri on Debian) to play without a GPU"}[runtime.GOOS])
)

// Window has an OpenGL context, which is current.
type Window struct {
	glfw     *glfw.Window
	gathered *input.Gatherer
	keys     map[glfw.Key]input.Button
	printed  map[input.Button]string
	pads     pads
	title    string
	shape    Shape
	windowed image.Rectangle // where to return to from full screen
	resized  time.Time       // zero once that has been looked into

	closing sync.Mutex
	closed  bool
}

// Open opens a window.
func Open(title string, shape Shape) (*Window, error) {
	if !glwindow.Start() {
		return nil, ErrNoDisplay
	}
	w := &Window{gathered: input.NewGatherer(), keys: keyButtons(), printed: map[input.Button]string{}}
	w.pads.listen()
	glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
	glfw.WindowHintString(glfw.X11ClassName, title) // by which the desktop finds its menu entry
	if w.glfw = glwindow.New(title, shape.Size); w.glfw == nil {
		return nil, ErrNoGL
	}
	w.glfw.SetIcon([]image.Image{icon.Picture()})
	w.Arrange(shape)
	w.glfw.Show() // only now that it is in its place
	w.listen()
	return w, nil
}

func (w *Window) listen() {
	g := w.gathered
	change := func(b input.Button, action glfw.Action) {
		switch action {
		case glfw.Press:
			g.Press(b)
		case glfw.Repeat:
			g.Repeat(b)
		case glfw.Release:
			g.Release(b)
		}
	}
	w.glfw.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, _ int, action glfw.Action, mods glfw.ModifierKey) {
		switch alt := mods&glfw.ModAlt != 0 && action == glfw.Press; {
		case alt && (key == glfw.KeyEnter || key == glfw.KeyKPEnter):
			g.Tap(input.AltEnter)
		case alt && (key == glfw.KeyTab || key == glfw.KeyF4): // the desktop's
		case w.keys[key] != input.None:
			change(w.keys[key], action)
		}
	})
	w.glfw.SetMouseButtonCallback(func(_ *glfw.Window, b glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
		change(input.MouseButtons[b], action)
	})
	w.glfw.SetCharCallback(func(_ *glfw.Window, letter rune) { g.Typed = append(g.Typed, letter) })
	w.glfw.SetScrollCallback(func(_ *glfw.Window, _, away float64) { g.Scroll(away) })
	w.glfw.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) { g.Point(x, y) })
	w.glfw.SetFocusCallback(func(_ *glfw.Window, focused bool) { g.Focus(focused) })
	w.glfw.SetIconifyCallback(func(_ *glfw.Window, minimised bool) { g.Minimise(minimised) })
	w.glfw.SetRefreshCallback(func(*glfw.Window) { g.Exposed = true })
	// These go by what they are told. GLFW reports only changes from that, so a size that was asked
	// for, and is ahead of the events, might never be corrected.
	units, _ := w.glfw.GetSize()
	g.Resize(image.Pt(w.glfw.GetFramebufferSize()), units)
	w.glfw.SetFramebufferSizeCallback(func(_ *glfw.Window, width, height int) { g.Resize(image.Pt(width, height), units) })
	w.glfw.SetSizeCallback(func(_ *glfw.Window, width, _ int) {
		units, w.resized = width, time.Now()
		g.Resize(g.Size, units)
	})
	g.Point(w.glfw.GetCursorPos())
	w.readLayout()
}

// Close closes the window.
func (w *Window) Close() {
	w.closing.Lock()
	defer w.closing.Unlock()
	w.closed = true
	glfw.Terminate()
}

// Wake ends a poll's wait. Any goroutine may call it, at any time.
func (w *Window) Wake() {
	w.closing.Lock()
	defer w.closing.Unlock()
	if !w.closed {
		glfw.PostEmptyEvent()
	}
}

// Poll gathers events, waiting up to a time for the first. They are good until the next poll.
func (w *Window) Poll(patience time.Duration) *input.Events {
	g := w.gathered
	wasAway := g.Away
	if padPeriod := time.Second / 30; len(w.pads.present) > 0 && !g.Away { // a pad's buttons wake nothing
		patience = min(patience, padPeriod)
	}
	if g.Begin(); patience > 0 {
		glfw.WaitEventsTimeout(patience.Seconds())
	} else {
		glfw.PollEvents()
	}
	g.Pads(w.pads.read(), time.Now())
	if g.Closed = w.glfw.ShouldClose(); wasAway && !g.Away {
		w.readLayout()
	}
	if !w.resized.IsZero() && (g.Closed || time.Since(w.resized) > atRest) {
		g.Dragged, w.resized = w.dragged(), time.Time{}
	}
	return &g.Events
}

// Capture hides the cursor and lets the mouse turn the view without end, or gives it back.
func (w *Window) Capture(captured bool) {
	if !w.gathered.Capture(captured) {
		return
	}
	if w.readLayout(); !captured {
		w.glfw.SetInputMode(glfw.CursorMode, glfw.CursorNormal)
		w.gathered.Point(w.glfw.GetCursorPos())
		return
	}
	w.glfw.SetInputMode(glfw.CursorMode, glfw.CursorDisabled)
	if glfw.RawMouseMotionSupported() {
		w.glfw.SetInputMode(glfw.RawMouseMotion, glfw.True)
	}
}

// Show shows what has been drawn.
func (w *Window) Show() { w.glfw.SwapBuffers() }

// Copy puts text on the clipboard.
func (w *Window) Copy(text string) { w.glfw.SetClipboardString(text) }

// Paste is the text on the clipboard, if there is any.
func (w *Window) Paste() string { return w.glfw.GetClipboardString() }

// SetTitle changes the title bar.
func (w *Window) SetTitle(title string) {
	if title != w.title {
		w.title = title
		w.glfw.SetTitle(title)
	}
}
