package input

import (
	"image"
	"slices"
	"strings"
	"time"
)

// Events is what has happened since the last frame.
type Events struct {
	Pressed  []Button // in order
	Repeated []Button // pressed, or held long enough to repeat
	Typed    []rune   // as the keyboard's layout has them
	Down     map[Button]bool
	Tilt     map[Button]float32 // how far each of the pad's is pushed, from 0 to 1
	Device   Device             // that was last used

	Turn   [2]float64  // how far the captured mouse has moved, right and down, in the desktop's units
	Cursor image.Point // in pixels, while the mouse is free
	Moved  bool        // the free cursor has

	PadArrived, PadLeft bool

	Size    image.Point // in pixels
	Hidden  bool        // minimised, or with no room to draw in
	Away    bool        // another window has the keyboard
	Blurred bool        // it was lost, if only for a moment
	Exposed bool        // what was last drawn no longer fits or shows
	Closed  bool

	Dragged image.Point // the size that the player has just given the window, as on a screen of ordinary density; else zero
}

// Hit tells whether any of the buttons was pressed.
func (e *Events) Hit(buttons ...Button) bool {
	return slices.ContainsFunc(buttons, func(b Button) bool { return slices.Contains(e.Pressed, b) })
}

// Held tells whether any of the buttons is down.
func (e *Events) Held(buttons ...Button) bool {
	return slices.ContainsFunc(buttons, func(b Button) bool { return e.Down[b] })
}

// Push is how far the farthest of the buttons is pushed, from 0 to 1. A key that was only tapped counts.
func (e *Events) Push(buttons ...Button) (push float32) {
	for _, b := range buttons {
		if b.Device() == Keyboard && (e.Down[b] || e.Hit(b)) {
			return 1
		}
		push = max(push, e.Tilt[b])
	}
	return push
}

// Digits appends those that were pressed on the number row or the keypad, in their order.
func (e *Events) Digits(to []int) []int {
	for _, button := range e.Pressed {
		if name := strings.TrimPrefix(string(button), "keypad_"); len(name) == 1 && name[0] >= '0' && name[0] <= '9' {
			to = append(to, int(name[0]-'0'))
		}
	}
	return to
}

// Stirred tells whether anything happened that could change a still picture.
func (e *Events) Stirred() bool { return len(e.Repeated)+len(e.Typed) > 0 || e.Moved || e.Exposed }

// Gatherer makes Events of what a window reports, and keeps its quirks out of them.
type Gatherer struct {
	Events
	units     int // across the window
	minimised bool
	captured  bool
	mouse     [2]float64
	settled   bool    // mouse is a real position; capturing it or regaining focus makes a false jump
	notches   float64 // of the wheel, short of a whole one
	pads      int
	repeats   [len(padButtons)]time.Time
}

// NewGatherer has seen nothing yet.
func NewGatherer() *Gatherer {
	return &Gatherer{Events: Events{Down: map[Button]bool{}, Tilt: map[Button]float32{}}}
}

// Begin forgets the last frame's happenings.
func (g *Gatherer) Begin() {
	g.Pressed, g.Repeated, g.Turn, g.Dragged = g.Pressed[:0], g.Repeated[:0], [2]float64{}, image.Point{}
	g.Typed, g.Moved, g.Blurred, g.Exposed = g.Typed[:0], false, false, false
}

// Press is of a button that stays down.
func (g *Gatherer) Press(b Button) {
	g.Tap(b)
	g.Down[b] = true
}

// Tap is a press with no release to come.
func (g *Gatherer) Tap(b Button) {
	g.Pressed, g.Repeated, g.Device = append(g.Pressed, b), append(g.Repeated, b), b.Device()
}

// Repeat is of a button that has been down for a while.
func (g *Gatherer) Repeat(b Button) {
	if g.Down[b] {
		g.Repeated = append(g.Repeated, b)
	}
}

// Release ends a press.
func (g *Gatherer) Release(b Button) { g.Down[b] = false }

// Scroll is in notches away from the player, of which a touchpad sends small parts.
func (g *Gatherer) Scroll(notches float64) {
	const most = 50
	for g.notches += min(max(notches, -most), most); g.notches >= 1; g.notches-- {
		g.Tap(WheelUp)
	}
	for ; g.notches <= -1; g.notches++ {
		g.Tap(WheelDown)
	}
}

// Point is where the mouse is, in the desktop's units. On some dense screens those are not pixels.
func (g *Gatherer) Point(x, y float64) {
	if g.settled && g.mouse != [2]float64{x, y} {
		if g.Device, g.Moved = Keyboard, !g.captured; g.captured {
			g.Turn = [2]float64{g.Turn[0] + x - g.mouse[0], g.Turn[1] + y - g.mouse[1]}
		}
	}
	scale := float64(g.Size.X) / float64(max(g.units, 1))
	g.mouse, g.settled, g.Cursor = [2]float64{x, y}, true, image.Pt(int(x*scale), int(y*scale))
}

// Capture notes that the mouse now turns the view, or no longer does, and tells whether that is news.
func (g *Gatherer) Capture(captured bool) bool {
	changed := captured != g.captured
	g.captured, g.settled = captured, g.settled && !changed
	return changed
}

// Focus lets go of every button as the keyboard is lost, since the releases will go elsewhere.
func (g *Gatherer) Focus(focused bool) {
	if g.Away, g.settled = !focused, false; g.Away {
		g.Blurred = true
		clear(g.Down)
	}
}

// Resize takes the window's size, and its width in the desktop's units.
func (g *Gatherer) Resize(pixels image.Point, units int) {
	g.Size, g.units, g.settled = pixels, units, false
	g.Minimise(g.minimised)
}

// Minimise is needed where a minimised window keeps its size, as on X11.
func (g *Gatherer) Minimise(minimised bool) {
	g.minimised, g.Hidden, g.Exposed = minimised, minimised || g.Size.X <= 0 || g.Size.Y <= 0, true
}
