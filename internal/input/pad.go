package input

import (
	"math"
	"slices"
	"time"
)

// PadState is a gamepad's, in GLFW's order and ranges: axes run from -1 to 1, right and down
// are positive, and a trigger rests at -1.
type PadState struct {
	Buttons [15]bool
	Axes    [6]float32
}

// padButtons are first those of PadState.Buttons, then four for each stick, and then the triggers.
var padButtons = [...]struct {
	button             Button
	label, playStation string
}{
	{PadA, "A", "Cross"},
	{PadB, "B", "Circle"},
	{PadX, "X", "Square"},
	{PadY, "Y", "Triangle"},
	{LeftBumper, "LB", "L1"},
	{RightBumper, "RB", "R1"},
	{"pad_back", "Back", "Share"},
	{PadStart, "Start", "Options"},
	{"pad_guide", "Guide", "PS"},
	{"pad_left_stick", "Left stick click", "L3"},
	{"pad_right_stick", "Right stick click", "R3"},
	{PadUp, "D-pad ↑", ""},
	{PadRight, "D-pad →", ""},
	{PadDown, "D-pad ↓", ""},
	{PadLeft, "D-pad ←", ""},
	{StickRight, "Left stick →", ""},
	{StickLeft, "Left stick ←", ""},
	{StickDown, "Left stick ↓", ""},
	{StickUp, "Left stick ↑", ""},
	{"pad_right_stick_right", "Right stick →", ""},
	{"pad_right_stick_left", "Right stick ←", ""},
	{"pad_right_stick_down", "Right stick ↓", ""},
	{"pad_right_stick_up", "Right stick ↑", ""},
	{"pad_left_trigger", "LT", "L2"},
	{"pad_right_trigger", "RT", "R2"},
}

// PlayStationLabel is what such a pad calls a button, if that is not what an Xbox pad does.
func (b Button) PlayStationLabel() string {
	for _, p := range padButtons {
		if p.button == b {
			return p.playStation
		}
	}
	return ""
}

const (
	deadZone, fullTilt = 0.2, 0.95 // of a stick's travel; worn sticks rest off centre, and stop short
	// The two differ, so that a stick or trigger that trembles between them is pressed only once.
	pressedAt, releasedAt = 0.55, 0.35

	firstRepeat, laterRepeats = 400 * time.Millisecond, 90 * time.Millisecond
)

type padAmounts [len(padButtons)]float32

// add takes the greater of each, so that any pad may be picked up.
func (a *padAmounts) add(s *PadState) {
	next := 0
	put := func(amount float32) { a[next], next = max(a[next], amount), next+1 }
	for _, down := range s.Buttons {
		if down {
			a[next] = 1
		}
		next++
	}
	for stick := range 2 {
		x, y := s.Axes[2*stick], s.Axes[2*stick+1]
		// The dead zone is round, so that it does not bend the direction.
		tilt := max(float32(math.Hypot(float64(x), float64(y))), deadZone)
		scale := min((tilt-deadZone)/(fullTilt-deadZone), 1) / tilt
		for _, amount := range [...]float32{x, -x, y, -y} {
			put(amount * scale)
		}
	}
	for _, trigger := range s.Axes[4:] {
		put(((trigger+1)/2 - deadZone) / (1 - deadZone))
	}
}

// leads is false for each way of a stick but the one that it is pushed most, so that a thumb
// which slants does not press two.
func (a *padAmounts) leads(i int) bool {
	const first, ways = len(PadState{}.Buttons), 4
	if i < first || i >= first+2*ways {
		return true
	}
	stick := first + (i-first)/ways*ways
	return i == stick+slices.Index(a[stick:], slices.Max(a[stick:stick+ways]))
}

// Pads takes the states of all the gamepads that there are. They are heeded only while the window has focus.
func (g *Gatherer) Pads(states []PadState, now time.Time) {
	g.PadArrived, g.PadLeft, g.pads = len(states) > g.pads, len(states) < g.pads, len(states)
	var amounts padAmounts
	for i := range states {
		amounts.add(&states[i])
	}
	for i, amount := range amounts {
		b := padButtons[i].button
		if g.Away {
			amount = 0
		}
		switch was := g.Down[b]; {
		case !was && amount >= pressedAt && amounts.leads(i):
			g.Press(b)
			g.repeats[i] = now.Add(firstRepeat)
		case was && amount < releasedAt:
			g.Release(b)
		case was && !now.Before(g.repeats[i]):
			g.Repeat(b)
			g.repeats[i] = now.Add(laterRepeats)
		}
		g.Tilt[b] = amount
	}
}
