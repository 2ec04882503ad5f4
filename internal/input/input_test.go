package input

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestTheUsualBindingsAreRealAndNeverClash(t *testing.T) {
	b := UsualBindings()
	for a := range Actions {
		for slot, button := range b[a] {
			if button != None && (button.Label() == "" || (button.Device() == Pad) != (slot == PadSlot) || b.Clashes(a, button) != nil) {
				t.Errorf("%s has %q, which clashes with %v", a.Key(), button, b.Clashes(a, button))
			}
		}
		if a < Help && b[a][PadSlot] == None {
			t.Errorf("%s cannot be done with a pad", a.Key())
		}
	}
	b[Jump][1] = "e"
	if got := b.Clashes(Jump, "e"); !slices.Equal(got, []Action{Use}) { // and not flying up, which is in another mode
		t.Errorf("jumping with E clashes with %v", got)
	}
}

func TestEveryButtonIsFoundByItsNameAndItsLabel(t *testing.T) {
	for _, d := range []Device{Keyboard, Pad} {
		for _, b := range d.Buttons() {
			for _, name := range []string{b.Name(), b.Label(), " " + strings.ToUpper(strings.ReplaceAll(b.Name(), "_", "-"))} {
				if got, err := d.Find(name); got != b {
					t.Errorf("%q is %q, not %q: %v", name, got, b, err)
				}
			}
		}
	}
	if _, err := Keyboard.Find("spase"); err == nil || !strings.Contains(err.Error(), `"space"`) {
		t.Errorf("a slip gives %v", err)
	}
}

func TestPromptsNameTheDeviceInHand(t *testing.T) {
	b := UsualBindings()
	b[Use][0], b[Use][1] = None, "f"
	keys, pad := b.Legend(Keyboard, Button.Label), b.Legend(Pad, Button.Label)
	if got := [...]string{keys.Move, keys.Actions[Use], pad.Move, pad.Actions[Use], pad.Actions[Help]}; got != [...]string{"W A S D", "F", "Left stick", "X", ""} {
		t.Errorf("they are %q", got)
	}
}

func TestCapturingTheMouseOrRegainingFocusMakesNoJump(t *testing.T) {
	g := NewGatherer()
	g.Point(10, 10)
	for name, disturb := range map[string]func(){
		"capture": func() { g.Capture(false); g.Capture(true) },
		"focus":   func() { g.Focus(false); g.Focus(true) },
		"resize":  func() { g.Resize(image.Pt(800, 600), 800) },
	} {
		g.Capture(true)
		g.Point(0, 0)
		g.Begin()
		disturb()
		g.Point(640, 360)
		if g.Point(643, 358); g.Turn != [2]float64{3, -2} {
			t.Errorf("after %s the mouse turned %v", name, g.Turn)
		}
	}
}

func TestTheCursorIsInPixelsAndTheTurnIsNot(t *testing.T) {
	g := NewGatherer()
	g.Resize(image.Pt(2560, 1440), 1280)
	g.Capture(true)
	g.Point(100, 50)
	if g.Point(110, 50); g.Cursor != image.Pt(220, 100) || g.Turn != [2]float64{10, 0} {
		t.Errorf("the cursor is at %v, and has turned %v", g.Cursor, g.Turn)
	}
}

func TestAWindowOfNoSizeIsHidden(t *testing.T) {
	g := NewGatherer()
	g.Resize(image.Point{}, 0)
	if g.Point(5, 5); !g.Hidden {
		t.Error("it is not")
	}
	if g.Resize(image.Pt(4, 3), 4); g.Hidden || !g.Stirred() {
		t.Error("it is not drawn again when it comes back")
	}
}

func TestLosingFocusForAMomentLeavesNoKeyDownAndIsNoticed(t *testing.T) {
	g := NewGatherer()
	g.Press("w")
	g.Begin()
	g.Focus(false)
	g.Focus(true)
	if g.Repeat("w"); g.Push("w") != 0 || !g.Blurred || g.Away || g.Stirred() {
		t.Errorf("the events are %+v", g.Events)
	}
}

func TestATouchpadScrollsByWholeNotches(t *testing.T) {
	g := NewGatherer()
	for range 9 {
		g.Scroll(0.25)
	}
	if !slices.Equal(g.Pressed, []Button{WheelUp, WheelUp}) {
		t.Errorf("it pressed %v", g.Pressed)
	}
}

func atRest() PadState { return PadState{Axes: [6]float32{0.1, -0.12, -0.15, 0, -1, -1}} }

func TestAPadAtRestDoesNothingAndAStickKeepsItsDirection(t *testing.T) {
	g, b, state := NewGatherer(), UsualBindings(), atRest()
	g.Pads([]PadState{state}, time.Time{})
	for a := range Actions {
		if g.Push(b[a][:]...) != 0 || !g.PadArrived || g.Device != Keyboard {
			t.Errorf("at rest it pushes %s", a.Key())
		}
	}
	// Half way from the dead zone to full tilt, on a 3-4-5 triangle.
	state.Axes[0], state.Axes[1] = 0.575*0.6, -0.575*0.8
	g.Pads([]PadState{atRest(), state}, time.Time{})
	if right, forward := b.Axis(&g.Events, StepRight, StepLeft), b.Axis(&g.Events, Forward, Back); math.Hypot(float64(right-0.3), float64(forward-0.4)) > 1e-6 {
		t.Errorf("it goes %v right and %v forward", right, forward)
	}
}

func TestATremblingTriggerPressesOnceAndAnUnpluggedPadLetsGo(t *testing.T) {
	g, state := NewGatherer(), atRest()
	for _, state.Axes[5] = range []float32{0.3, 0.2, 0.3, 0.1, 0.3} {
		g.Pads([]PadState{state}, time.Time{})
	}
	if !slices.Equal(g.Pressed, []Button{"pad_right_trigger"}) || g.Device != Pad {
		t.Errorf("it pressed %v", g.Pressed)
	}
	if g.Pads(nil, time.Time{}); !g.PadLeft || g.Held("pad_right_trigger") {
		t.Error("it is still down")
	}
}

func TestAPadRepeatsWhenHeldAndIsIgnoredWithoutFocus(t *testing.T) {
	g, state := NewGatherer(), atRest()
	state.Buttons[13] = true
	for ms := range 100 {
		g.Pads([]PadState{state}, time.UnixMilli(int64(10*ms)))
	}
	if len(g.Pressed) != 1 || len(g.Repeated) != 1+1+(990-400)/90 || g.Repeated[3] != PadDown {
		t.Errorf("in a second it repeated %v", g.Repeated)
	}
	g.Begin()
	g.Focus(false)
	if g.Pads([]PadState{state}, time.UnixMilli(2000)); g.Stirred() {
		t.Error("it works the game from another window")
	}
}

func TestASlantingStickPressesOnlyItsMainWay(t *testing.T) {
	g, state := NewGatherer(), atRest()
	state.Axes[0], state.Axes[1] = 0.65, 0.76
	if g.Pads([]PadState{state}, time.Time{}); !slices.Equal(g.Pressed, []Button{StickDown}) || g.Push(StickRight) < 0.6 {
		t.Errorf("it pressed %v", g.Pressed)
	}
}
