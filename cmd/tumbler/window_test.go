//go:build !bulletonly

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tumbler/game"
	"tumbler/game/stateline"
	"tumbler/physics"
)

// desk is the real program in a window on a display of its own. It is worked through real key and
// mouse events, and watched through the state lines that --trace prints.
type desk struct {
	t       *testing.T
	ctx     context.Context
	env     []string
	program *exec.Cmd
	last    atomic.Pointer[stateline.Line]
	done    chan struct{} // the program has closed its output
}

func newDisplay(t *testing.T, xvfbArgs ...string) (context.Context, []string) {
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not installed; `make test` installs it", tool)
		}
	}
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	t.Cleanup(cancel)
	server := exec.CommandContext(ctx, "Xvfb", append(xvfbArgs, "-displayfd", "1", "-noreset", "-screen", "0", "480x270x24")...)
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) } // so that it removes its socket
	output, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	number, err := bufio.NewReader(output).ReadString('\n')
	must(t, err)
	return ctx, append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "XDG_STATE_HOME="+t.TempDir())
}

func open(t *testing.T, args ...string) *desk {
	d := &desk{t: t, done: make(chan struct{})}
	d.ctx, d.env = newDisplay(t)
	if !slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "audio.output=") }) {
		args = append(args, "--set", "audio.output=none") // never the developer's own speakers
	}
	d.program = exec.CommandContext(d.ctx, "tumbler", append(args, "--trace", "--size", "480x270")...)
	d.program.Env, d.program.Stderr = d.env, t.Output()
	output, err := d.program.StdoutPipe()
	must(t, err)
	must(t, d.program.Start())
	t.Cleanup(func() { <-d.done; _ = d.program.Wait() })
	go d.listen(output)
	// With no window manager, the keyboard goes to the window under the pointer.
	d.send("search", "--sync", "--onlyvisible", "--name", "Tumbler", "mousemove", "5", "5")
	return d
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
	command := exec.CommandContext(d.ctx, "xdotool", args...)
	command.Env = d.env
	if output, err := command.CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %v: %v: %s", args, err, output)
	}
}

func (d *desk) await(what string, holds func(*stateline.Line) bool) *stateline.Line {
	d.t.Helper()
	for {
		line := d.last.Load()
		if line != nil && holds(line) {
			return line
		}
		select {
		case <-d.done:
			d.t.Fatalf("the game ended, or ran out of time, before %s; its last state was %+v", what, line)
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
		key, seconds := "w", math.Abs(float64(miss))/6
		switch {
		case seconds < 0.03:
			return
		case miss < 0:
			key = "ctrl+s"
		case miss < 1.5:
			key = "ctrl+w"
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

func TestFirstStepIsWonInAWindow(t *testing.T) {
	replay := filepath.Join(t.TempDir(), "won.replay")
	d := open(t, "play", "first-step", "--record", replay)
	start := d.later(1)
	d.approach(start.Bodies["crate"].At, 1.7)
	d.send("key", "e")
	d.await("the crate was taken", holding)
	d.approach(start.Bodies["plate"].At.Add(game.Vec3{0, 1, 0}), 1.25)
	d.later(40)
	d.send("key", "e")
	d.await("the gate rose", func(l *stateline.Line) bool { return l.Bodies["gate"].At[1] > 4 })
	d.approach(game.Vec3{0, 1.65, -7}, 2)
	d.face(game.Vec3{0, 1.65, -12})
	d.send("keydown", "w")
	d.await("the room was won", func(l *stateline.Line) bool { return l.Outcome == game.Won })
	d.send("keyup", "w")

	d.await("the next room began", func(l *stateline.Line) bool {
		if l.Outcome == game.Won {
			d.send("key", "Return", "sleep", "1") // which does nothing until the menu comes
		}
		_, found := l.Bodies["hatch"]
		return found
	})
	d.quit("Escape", "Up", "Return")

	// What was played at the window's frame rate repeats with no window, on one core.
	again := exec.CommandContext(d.ctx, "tumbler", "replay", replay)
	again.Env = append(os.Environ(), "GOMAXPROCS=1")
	if output, err := again.CombinedOutput(); err != nil || !strings.HasPrefix(string(output), `{"tick":`) ||
		!strings.Contains(string(output), `"outcome":"won"`) {
		t.Errorf("the replay did not verify as won: %v\n%s", err, output)
	}
}

func TestMenusPauseAndRestart(t *testing.T) {
	d := open(t, "play")
	d.send("sleep", "1", "mousemove", "240", "135", "sleep", "0.3", "click", "1") // the first room's place in the menu
	start := d.later(1)
	d.approach(start.Bodies["casket"].At, 1.5)
	d.send("key", "e")
	d.await("the casket was taken", holding)

	d.send("mousedown", "1", "sleep", "0.5", "key", "Escape", "sleep", "0.7", "mouseup", "1")
	paused := d.last.Load().Tick
	if d.send("sleep", "0.5"); d.last.Load().Tick != paused {
		t.Errorf("the game went on from tick %d while paused", paused)
	}
	if d.send("key", "Escape"); !holding(d.later(30)) {
		t.Error("letting go of the button while paused threw the casket")
	}
	d.send("click", "1")
	d.await("the casket was thrown", func(l *stateline.Line) bool { return !holding(l) })

	d.send("key", "n")
	d.await("the room restarted", func(l *stateline.Line) bool {
		return l.Player.At.ApproxEqualThreshold(start.Player.At, 0.01) && l.Player.Yaw == start.Player.Yaw
	})
	d.quit("Escape", "Up", "Return")
}

func TestAScriptCanBeSteppedThrough(t *testing.T) {
	d := open(t, "play", "../../regression/textbook/pendulum-rope.toml", "--script", "period")
	at := func(tick int) *stateline.Line {
		t.Helper()
		return d.await(fmt.Sprint("tick ", tick), func(l *stateline.Line) bool { return l.Tick == tick })
	}
	d.later(1)
	d.send("key", "space", "sleep", "0.3", "key", "4", "0", "0", "Return")
	first := at(400)
	d.send("sleep", "0.3", "key", "Right")
	at(401)
	d.send("sleep", "0.3", "key", "Left")
	if again := at(400); again.Hash != first.Hash {
		t.Errorf("tick 400 was %s, and then %s", first.Hash, again.Hash)
	}
	d.quit("Escape")
}

func TestADisplayWithoutOpenGLGetsOneSentence(t *testing.T) {
	ctx, env := newDisplay(t, "-extension", "GLX")
	program := exec.CommandContext(ctx, "tumbler", "play", "first-step", "--set", "audio.output=none")
	program.Env = env
	output, _ := program.CombinedOutput()
	if text := string(output); program.ProcessState.ExitCode() != badInput || strings.Count(text, "\n") != 1 || !strings.Contains(text, "no OpenGL 3.3") {
		t.Errorf("exit status %d, with:\n%s", program.ProcessState.ExitCode(), text)
	}
}
