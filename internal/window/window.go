// Package window is the game's window, keyboard and mouse. Use it only on the main thread.
package window

import (
	"errors"
	"fmt"
	"image"
	"io"
	"log"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// GLFW must be called from the thread that the program starts on.
func init() { runtime.LockOSThread() }

// The reasons why a window cannot open.
var (
	ErrNoDisplay = errors.New("there is no display to open a window on; start Tumbler from a desktop, or use `tumbler shot` for a picture")
	ErrNoGL      = errors.New("this display has no OpenGL 3.3; update your graphics driver, or install Mesa (libgl1-mesa-dri on Debian) to play without a GPU")
)

// Button is a key, by its place on the keyboard, or a mouse button.
type Button = glfw.Key

// The mouse buttons, numbered after the keys.
const (
	LeftButton  = glfw.KeyLast + 1 + Button(glfw.MouseButtonLeft)
	RightButton = glfw.KeyLast + 1 + Button(glfw.MouseButtonRight)
)

// Events is what has happened since the last poll.
type Events struct {
	Pressed  []Button // in order
	Repeated []Button // pressed, or held long enough to repeat
	Down     map[Button]bool
	Turn     [2]float64  // how far the captured mouse has moved, right and down
	Wheel    float64     // notches, away from the player
	Cursor   image.Point // in pixels, while the mouse is free
	Moved    bool        // the free cursor has
	Size     image.Point // in pixels; zero while minimised
	Blurred  bool        // the window lost the keyboard
	Closed   bool
}

// Hit tells whether any of the buttons was pressed.
func (e *Events) Hit(buttons ...Button) bool {
	return slices.ContainsFunc(buttons, func(b Button) bool { return slices.Contains(e.Pressed, b) })
}

// Held tells whether any of the buttons is down.
func (e *Events) Held(buttons ...Button) bool {
	return slices.ContainsFunc(buttons, func(b Button) bool { return e.Down[b] })
}

// Window has an OpenGL context, which is current.
type Window struct {
	glfw     *glfw.Window
	events   Events
	pixels   image.Point // asking GLFW for these would allocate
	units    int         // across
	captured bool
	mouse    [2]float64
	settled  bool            // mouse is a real position; capturing the cursor makes a false jump
	windowed image.Rectangle // where to return to from full screen
}

// Open opens a window whose size is in the desktop's units.
func Open(title string, size image.Point) (*Window, error) {
	if !start() {
		return nil, ErrNoDisplay
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
	handle, err := glfw.CreateWindow(size.X, size.Y, title, nil, nil)
	if err == nil && handle != nil {
		handle.MakeContextCurrent()
		err = gl.InitWithProcAddrFunc(glfw.GetProcAddress)
	}
	if err != nil || handle == nil {
		glfw.Terminate()
		return nil, ErrNoGL
	}
	glfw.SwapInterval(1)
	w := &Window{glfw: handle, events: Events{Down: map[Button]bool{}}}
	w.listen()
	return w, nil
}

// start finds out whether there is a display. Without one, glfw.Init logs a line and returns nil,
// and the next call panics.
func start() (started bool) {
	log.SetOutput(io.Discard)
	defer func() { started = recover() == nil && started }()
	if glfw.Init() != nil {
		return false
	}
	glfw.DefaultWindowHints()
	return true
}

func (w *Window) listen() {
	e := &w.events
	change := func(b Button, action glfw.Action) {
		if e.Down[b] = action != glfw.Release; e.Down[b] {
			e.Repeated = append(e.Repeated, b)
		}
		if action == glfw.Press {
			e.Pressed = append(e.Pressed, b)
		}
	}
	w.glfw.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, _ int, action glfw.Action, mods glfw.ModifierKey) {
		if key == glfw.KeyEnter && mods&glfw.ModAlt != 0 && action == glfw.Press {
			w.toggleFullScreen()
		} else {
			change(key, action)
		}
	})
	w.glfw.SetMouseButtonCallback(func(_ *glfw.Window, b glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
		change(LeftButton+Button(b), action)
	})
	w.pixels = image.Pt(w.glfw.GetFramebufferSize())
	w.units, _ = w.glfw.GetSize()
	w.glfw.SetFramebufferSizeCallback(func(_ *glfw.Window, width, height int) { w.pixels = image.Pt(width, height) })
	w.glfw.SetSizeCallback(func(_ *glfw.Window, width, _ int) { w.units = width })
	w.glfw.SetScrollCallback(func(_ *glfw.Window, _, away float64) { e.Wheel += away })
	w.glfw.SetFocusCallback(func(_ *glfw.Window, focused bool) { e.Blurred, w.settled = !focused, false })
	w.glfw.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		if w.captured && w.settled {
			e.Turn = [2]float64{e.Turn[0] + x - w.mouse[0], e.Turn[1] + y - w.mouse[1]}
		}
		e.Moved = e.Moved || !w.captured && w.settled
		w.mouse, w.settled = [2]float64{x, y}, true
	})
}

// Close closes the window.
func (w *Window) Close() { glfw.Terminate() }

// Poll gathers events, waiting up to a time for the first. They are good until the next poll.
func (w *Window) Poll(patience time.Duration) *Events {
	e := &w.events
	*e = Events{Pressed: e.Pressed[:0], Repeated: e.Repeated[:0], Down: e.Down}
	if patience > 0 {
		glfw.WaitEventsTimeout(patience.Seconds())
	} else {
		glfw.PollEvents()
	}
	e.Closed, e.Size = w.glfw.ShouldClose(), w.pixels
	if w.units > 0 {
		scale := float64(e.Size.X) / float64(w.units)
		e.Cursor = image.Pt(int(w.mouse[0]*scale), int(w.mouse[1]*scale))
	}
	return e
}

// Size is in pixels, and is never nothing.
func (w *Window) Size() image.Point { return image.Pt(max(w.pixels.X, 1), max(w.pixels.Y, 1)) }

// Capture hides the cursor and lets the mouse turn the view without end, or gives it back.
func (w *Window) Capture(captured bool) {
	if captured == w.captured {
		return
	}
	w.captured, w.settled = captured, false
	if !captured {
		w.glfw.SetInputMode(glfw.CursorMode, glfw.CursorNormal)
		return
	}
	w.glfw.SetInputMode(glfw.CursorMode, glfw.CursorDisabled)
	if glfw.RawMouseMotionSupported() {
		w.glfw.SetInputMode(glfw.RawMouseMotion, glfw.True)
	}
}

func (w *Window) toggleFullScreen() {
	w.settled = false
	if at := w.windowed; w.glfw.GetMonitor() != nil {
		w.glfw.SetMonitor(nil, at.Min.X, at.Min.Y, at.Dx(), at.Dy(), 0)
	} else if monitor := glfw.GetPrimaryMonitor(); monitor != nil && monitor.GetVideoMode() != nil {
		mode := monitor.GetVideoMode()
		w.windowed = image.Rectangle{Max: image.Pt(w.glfw.GetSize())}.Add(image.Pt(w.glfw.GetPos()))
		w.glfw.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	}
}

// Show shows what has been drawn.
func (w *Window) Show() { w.glfw.SwapBuffers() }

// SetTitle changes the title bar.
func (w *Window) SetTitle(title string) { w.glfw.SetTitle(title) }

// Name is what the player's keyboard has printed on some letter or function keys.
func Name(keys ...Button) string {
	names := make([]string, len(keys))
	for i, key := range keys {
		if key >= glfw.KeyF1 && key <= glfw.KeyF25 {
			names[i] = fmt.Sprint("F", key-glfw.KeyF1+1)
		} else if names[i] = glfw.GetKeyName(key, 0); names[i] == "" {
			names[i] = string(rune(key)) // letters are numbered as in ASCII
		}
	}
	return strings.ToUpper(strings.Join(names, " "))
}
