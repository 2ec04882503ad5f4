//go:build !bulletonly

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/game/stateline"
)

func (d *desk) winFirstStep() {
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
	d.send("keydown", d.forward)
	d.await("the room was won", func(l *stateline.Line) bool { return l.Outcome == game.Won })
	d.send("keyup", d.forward)
}

func TestFirstStepIsWonInAWindow(t *testing.T) {
	replay := filepath.Join(t.TempDir(), "won.replay")
	d := open(t, "play", "first-step", "--record", replay)
	d.winFirstStep()
	d.await("the next room began", func(l *stateline.Line) bool {
		if l.Outcome == game.Won {
			d.send("key", "Return", "sleep", "1") // which does nothing until the menu comes
		}
		_, found := l.Bodies["hatch"]
		return found
	})
	d.quit("Escape", "Up", "Return")

	// What was played at the window's frame rate repeats with no window, on one core.
	again := exec.CommandContext(d.Ctx, "tumbler", "replay", replay)
	again.Env = append(os.Environ(), "GOMAXPROCS=1")
	if output, err := again.CombinedOutput(); err != nil || !strings.HasPrefix(string(output), `{"tick":`) ||
		!strings.Contains(string(output), `"outcome":"won"`) {
		t.Errorf("the replay did not verify as won: %v\n%s", err, output)
	}
}

func TestAnEchoHoldsTheDoorInAWindow(t *testing.T) {
	d := open(t, "play", "hold-the-door")
	d.approach(d.later(1).Bodies["plate"].At, 0.6)
	stood := d.later(20).Player.At
	d.send("key", "t")
	d.await("the echo stood where the player had", func(l *stateline.Line) bool {
		return len(l.Echoes) == 1 && l.Echoes[0].Played == l.Echoes[0].Ticks && l.Echoes[0].At.Sub(stood).Len() < 0.05 && l.Player.At.Sub(stood).Len() > 3
	})
	d.send("key", "g")
	d.await("it was taken back", func(l *stateline.Line) bool { return len(l.Echoes) == 0 })
	d.quit("Escape", "Up", "Return")
}

func TestABindingAndProgressAreThereAtTheNextStart(t *testing.T) {
	d := open(t, "play")
	// Options, where the mouse is made faster; controls, where I is made to go forward; and Play.
	d.send("key", "Down", "Down", "Down", "Return", "Right", "Escape", "Down", "Return", "Return", "i", "Escape", "Up", "Up", "Up", "Up", "Return")
	d.forward = "i"
	d.winFirstStep()
	d.quit("Escape", "Up", "Return")

	d.start("play")
	d.send("key", "Return") // Continue
	if _, second := d.later(30).Bodies["hatch"]; !second {
		t.Error("it did not go on with the second room")
	}
	d.send("keydown", "w")
	if speed := d.later(30).Player.Velocity.Len(); speed > 0.01 {
		t.Errorf("W still walks, at %v", speed)
	}
	d.send("keyup", "w", "keydown", "i")
	d.await("I walked", func(l *stateline.Line) bool { return l.Player.Velocity.Len() > 3 })
	d.send("keyup", "i")
	d.quit("Escape", "Up", "Return")
}

func TestMenusPauseAndRestart(t *testing.T) {
	d := open(t, "play")
	d.send("sleep", "1", "mousemove", "80", "121", "sleep", "0.3", "click", "1") // where the title has Play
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
	d := smallDesk(t, "-extension", "GLX")
	program := exec.CommandContext(d.Ctx, "tumbler", "play", "first-step", "--set", "audio.output=none")
	program.Env = d.env
	output, _ := program.CombinedOutput()
	if text := string(output); program.ProcessState.ExitCode() != badInput || strings.Count(text, "\n") != 1 || !strings.Contains(text, "no OpenGL 3.3") {
		t.Errorf("exit status %d, with:\n%s", program.ProcessState.ExitCode(), text)
	}
}
