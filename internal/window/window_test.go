//go:build linux

package window

import (
	"image"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"tumbler/internal/input"
	"tumbler/internal/window/windowtest"
)

// desk is a real window under a real window manager. On X11 any one thread may stand for the main one.
type desk struct {
	*Window
	*windowtest.Display
	t *testing.T
}

// open gives one that must be closed before the test ends, when its display goes.
func open(t *testing.T, shape Shape, before ...string) *desk {
	runtime.LockOSThread()
	d := &desk{Display: windowtest.New(t, "1200x900"), t: t}
	t.Setenv("DISPLAY", d.Name)
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	t.Setenv("SDL_GAMECONTROLLERCONFIG", "0123,a mapping that is malformed")
	if before != nil {
		d.Run(before[0], before[1:]...)
	}
	for d.Start("openbox"); !strings.Contains(d.Run("xprop", "-root", "_NET_WORKAREA"), "="); {
		time.Sleep(20 * time.Millisecond)
	}
	var err error
	if d.Window, err = Open("Trial", shape); err != nil {
		t.Fatal(err)
	}
	d.send("windowactivate", "--sync")
	return d
}

// send does something to the window with xdotool.
func (d *desk) send(args ...string) {
	d.Run("xdotool", append([]string{"search", "--sync", "--name", "^Trial$"}, args...)...)
}

func (d *desk) await(what string, holds func(*input.Events) bool) *input.Events {
	d.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; {
		if e := d.Poll(10 * time.Millisecond); holds(e) {
			return e
		} else if time.Now().After(deadline) {
			d.t.Fatalf("waiting until %s, the events are %+v", what, e)
		}
	}
}

func (d *desk) awaitSize(width, height int) {
	d.t.Helper()
	d.await("the size is right", func(e *input.Events) bool { return e.Size == image.Pt(width, height) })
}

var small = Shape{Size: image.Pt(400, 200)}

func TestMinimisingHidesItAndLeavesNoKeyDown(t *testing.T) {
	d := open(t, small)
	defer d.Close()
	d.Run("xdotool", "keydown", "w")
	d.await("the key is down", func(e *input.Events) bool { return e.Held("w") })
	d.send("windowminimize")
	d.await("it is hidden", func(e *input.Events) bool { return e.Hidden && e.Away })
	d.Run("xdotool", "keyup", "w")
	d.send("windowactivate")
	if e := d.await("it is back", func(e *input.Events) bool { return !e.Hidden && !e.Away }); e.Held("w") || e.Size != small.Size {
		t.Errorf("the events are %+v", e)
	}
}

func TestCapturingTheMouseMakesNoJump(t *testing.T) {
	d := open(t, small)
	defer d.Close()
	d.send("mousemove", "--window", "%1", "10", "190") // far from the middle, to which it is taken
	d.await("the cursor is there", func(e *input.Events) bool { return e.Cursor == image.Pt(10, 190) })
	d.Capture(true)
	var turned [2]float64
	d.await("the mouse has turned", func(e *input.Events) bool {
		turned = [2]float64{turned[0] + e.Turn[0], turned[1] + e.Turn[1]}
		d.Run("xdotool", "mousemove_relative", "3", "0")
		return turned[0] >= 9
	})
	if turned[0] > 60 || turned[1] != 0 {
		t.Errorf("it turned %v", turned)
	}
}

func TestADenseScreenScalesTheWindowUp(t *testing.T) {
	d := open(t, small, "xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192")
	defer d.Close()
	d.awaitSize(800, 400)
	d.send("mousemove", "--window", "%1", "700", "300")
	d.await("the cursor is in pixels", func(e *input.Events) bool { return e.Cursor == image.Pt(700, 300) })
}

func TestItTakesEachShape(t *testing.T) {
	d := open(t, small)
	defer d.Close()
	d.Run("xdotool", "key", "alt+Return")
	if e := d.await("Alt+Enter is pressed", func(e *input.Events) bool { return e.Hit(input.AltEnter) }); e.Hit(input.Enter) {
		t.Error("it is Enter too")
	}
	d.Arrange(Shape{Size: small.Size, FullScreen: true})
	d.awaitSize(1200, 900)
	d.Arrange(small)
	d.awaitSize(400, 200)
	d.Arrange(Shape{Size: small.Size, MatchAspect: true})
	d.awaitSize(400, 300)
	d.Arrange(Shape{Size: image.Pt(4000, 2000)})
	d.await("it fits the monitor", func(e *input.Events) bool { return e.Size.X > 1150 && e.Size.X <= 1200 && e.Size.X/2-e.Size.Y == 0 })
}

func TestOnlyASizeThatThePlayerGivesItIsReported(t *testing.T) {
	d := open(t, small, "xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192")
	defer d.Close()
	d.Arrange(Shape{Size: small.Size, FullScreen: true})
	d.awaitSize(1200, 900)
	d.Arrange(small)
	d.awaitSize(800, 400)
	if e := d.await("it is at rest", func(*input.Events) bool { return d.resized.IsZero() }); e.Dragged != (image.Point{}) {
		t.Errorf("leaving full screen was taken for a drag to %v", e.Dragged)
	}
	d.send("windowsize", "900", "600")
	d.await("the drag is reported in ordinary units", func(e *input.Events) bool { return e.Dragged == image.Pt(450, 300) })
}

func TestKeysKeepTheirPlacesAndTakeTheLayoutsLabels(t *testing.T) {
	d := open(t, small, "setxkbmap", "fr")
	defer d.Close()
	if got := new(input.UsualBindings()).Legend(input.Keyboard, d.Label); got.Move != "Z Q S D" || got.Actions[input.Mute] != "," || got.Actions[input.Jump] != "Space" {
		t.Errorf("the labels are %q and %q", got.Move, got.Actions)
	}
	d.Run("xdotool", "key", "25") // the second letter of the top row
	d.await("it is the forward key", func(e *input.Events) bool { return e.Hit("w") })
}

func TestEveryKeyIsAButton(t *testing.T) {
	named := slices.Concat(slices.Collect(maps.Values(keyButtons())), input.MouseButtons[:], []input.Button{input.WheelUp, input.WheelDown, input.AltEnter})
	if slices.Sort(named); !slices.Equal(named, input.Keyboard.Buttons()) {
		t.Errorf("the window has\n%v, and the settings\n%v", named, input.Keyboard.Buttons())
	}
}
