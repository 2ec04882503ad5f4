//go:build !bulletonly

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tumbler/game"
	"tumbler/game/stateline"
	"tumbler/internal/window/windowtest"
	"tumbler/physics"
)

// desk is the real program in a window on a display of its own. It is worked through real key and
// mouse events, and watched through the state lines that --trace prints.
type desk struct {
	*windowtest.Display
	t       testing.TB
	env     []string
	flags   []string // for every start
	size    string   // of the screen and the window
	forward string   // the key
	program *exec.Cmd
	last    atomic.Pointer[stateline.Line]
	done    chan struct{} // the program has closed its output
}

// newDesk has a player's folders of its own, which last from one start to the next.
func newDesk(t testing.TB, size string, xvfbArgs ...string) *desk {
	d := &desk{t: t, env: os.Environ(), size: size, forward: "w"}
	for _, kind := range []string{"CONFIG", "DATA", "STATE", "CACHE"} {
		d.env = append(d.env, "XDG_"+kind+"_HOME="+t.TempDir())
	}
	d.Display = windowtest.New(t, size, xvfbArgs...)
	d.env = append(d.env, "DISPLAY="+d.Name)
	return d
}

// smallDesk is quick to draw on. Its tests mostly wait for the game's clock, so it draws few frames
// meanwhile, with the shaders that other tests have compiled.
func smallDesk(t testing.TB, xvfbArgs ...string) *desk {
	d := newDesk(t, "480x270", xvfbArgs...)
	d.flags = []string{"--set", "window.frame_cap=20"}
	if cache, err := os.UserCacheDir(); err == nil {
		d.env = append(d.env, "MESA_SHADER_CACHE_DIR="+cache)
	}
	return d
}

func open(t testing.TB, args ...string) *desk {
	d := smallDesk(t)
	d.start(args...)
	return d
}

func (d *desk) start(args ...string) {
	d.launch(args...)
	// With no window manager, the keyboard goes to the window under the pointer.
	d.send("search", "--sync", "--onlyvisible", "--name", "Tumbler", "mousemove", "5", "5")
}

func (d *desk) launch(args ...string) {
	if !slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "audio.output=") }) {
		args = append(args, "--set", "audio.output=none") // never the developer's own speakers
	}
	program, done := exec.CommandContext(d.Ctx, "tumbler", slices.Concat(args, d.flags, []string{"--trace", "--size", d.size})...), make(chan struct{})
	program.Env, program.Stderr = d.env, d.t.Output()
	output, err := program.StdoutPipe()
	must(d.t, err)
	must(d.t, program.Start())
	d.t.Cleanup(func() { <-done; _ = program.Wait() })
	d.program, d.done = program, done
	d.last.Store(nil)
	go d.listen(output)
}

func (d *desk) listen(output io.Reader) {
	defer close(d.done)
	for lines := json.NewDecoder(output); ; {
		line := new(stateline.Line)
		if lines.Decode(line) != nil {
			return
		}
		d.last.Store(line)
	}
}

func (d *desk) send(args ...string) {
	d.t.Helper()
	d.Run("xdotool", args...)
}

func (d *desk) await(what string, holds func(*stateline.Line) bool) (line *stateline.Line) {
	d.t.Helper()
	d.until(what, func() bool {
		line = d.last.Load()
		return line != nil && holds(line)
	})
	return line
}

func (d *desk) until(what string, holds func() bool) {
	d.t.Helper()
	for !holds() {
		select {
		case <-d.done:
			d.t.Fatalf("the game ended, or ran out of time, before %s; its last state was %+v", what, d.last.Load())
		case <-time.After(2 * time.Millisecond):
		}
	}
}

// later lets some ticks pass.
func (d *desk) later(ticks int) *stateline.Line {
	d.t.Helper()
	start := d.await("it began", func(*stateline.Line) bool { return true }).Tick
	return d.await("time passed", func(l *stateline.Line) bool { return l.Tick >= start+ticks })
}

// face moves the mouse until the player looks at a point.
func (d *desk) face(point game.Vec3) {
	d.t.Helper()
	for {
		p := d.later(12).Player
		yaw, pitch := game.Bearing(point.Sub(p.At.Add(game.Vec3{0, 1.65, 0})))
		right, down := math.Remainder(float64(p.Yaw)-yaw, 360), float64(p.Pitch)-pitch
		if math.Hypot(right, down) < 1 {
			return
		}
		d.send("mousemove_relative", "--", fmt.Sprint(int(right*8)), fmt.Sprint(int(down*8)))
	}
}

// approach walks to a distance from a point. It ends in short, crouched steps, so that a slow
// machine changes only how many there are.
func (d *desk) approach(point game.Vec3, distance float32) {
	d.t.Helper()
	for {
		d.face(point)
		miss := physics.Flat(point.Sub(d.last.Load().Player.At)).Len() - distance
		key, seconds := d.forward, math.Abs(float64(miss))/6
		switch {
		case seconds < 0.03:
			return
		case miss < 0:
			key = "ctrl+s"
		case miss < 1.5:
			key = "ctrl+" + key
		}
		d.send("keydown", key, "sleep", fmt.Sprint(seconds), "keyup", key)
	}
}

// quit presses keys that should end the program well.
func (d *desk) quit(keys ...string) {
	d.t.Helper()
	d.send(append([]string{"key", "--delay", "400"}, keys...)...)
	<-d.done
	must(d.t, d.program.Wait())
}

func holding(l *stateline.Line) bool { return l.Player.Holding != nil }
