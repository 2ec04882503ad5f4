//go:build !bulletonly

package main

import (
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"tumbler/game/stateline"
)

// The kernel's numbers for a pad's events.
const (
	keyEvent, axisEvent  = 1, 3
	buttonA, buttonStart = 0x130, 0x13b
	leftY, rightX        = 1, 3
)

func TestAPadIsPluggedInPlayedAndPulledOut(t *testing.T) {
	pads, scratch := t.TempDir(), t.TempDir()
	library, pipe, plug := filepath.Join(scratch, "evdev.so"), filepath.Join(scratch, "pipe"), filepath.Join(pads, "event7")
	if output, err := exec.CommandContext(t.Context(), "cc", "-shared", "-fPIC", "-o", library, "testdata/evdev/evdev.c").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	must(t, syscall.Mkfifo(pipe, 0o600))
	wire, err := os.OpenFile(pipe, os.O_RDWR, 0)
	must(t, err)
	t.Cleanup(func() { _ = wire.Close() }) // after the game has gone, which would read its end for ever
	send := func(kind, code uint16, value int32) {
		must(t, binary.Write(wire, binary.NativeEndian, struct {
			Time       syscall.Timeval
			Kind, Code uint16
			Value      int32
		}{Kind: kind, Code: code, Value: value}))
	}

	d := smallDesk(t)
	d.env = append(d.env, "LD_PRELOAD="+library, "PADS="+pads)
	d.start("play")
	must(t, os.Link(pipe, plug))
	// GLFW keeps only a pad's latest state, so a press must last until the game has seen it.
	press := func(code uint16, what string, seen func() bool) {
		send(keyEvent, code, 1)
		d.until(what, seen)
		send(keyEvent, code, 0)
	}
	press(buttonA, "the first room began", func() bool { return d.last.Load() != nil })
	start := d.later(30).Player
	send(axisEvent, leftY, -100)
	d.await("it walked at full speed", func(l *stateline.Line) bool { return l.Player.Velocity[2] < -3.9 })
	send(axisEvent, leftY, 0)
	send(axisEvent, rightX, 100)
	d.await("it turned right", func(l *stateline.Line) bool { return l.Player.Yaw < start.Yaw-20 })
	send(axisEvent, rightX, 0)
	press(buttonA, "it jumped", func() bool { return !d.last.Load().Player.Grounded })

	must(t, os.Remove(plug))
	paused := 0
	d.until("it paused", func() bool {
		paused = d.last.Load().Tick
		time.Sleep(time.Second)
		return d.last.Load().Tick == paused
	})
	must(t, os.Link(pipe, plug))
	press(buttonStart, "it went on", func() bool { return d.last.Load().Tick > paused })
	d.quit("Escape", "Up", "Return")
}
