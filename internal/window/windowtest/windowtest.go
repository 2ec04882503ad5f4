// Package windowtest gives a test an X display of its own.
package windowtest

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// Display lasts until its test ends, or runs out of time.
type Display struct {
	Name string // for DISPLAY
	Ctx  context.Context
	t    testing.TB
}

// New starts Xvfb with a screen of a size such as 480x270. Without its tools, the test is skipped.
func New(t testing.TB, size string, xvfbArgs ...string) *Display {
	ctx, cancel := context.WithTimeout(t.Context(), 4*time.Minute)
	t.Cleanup(cancel)
	d := &Display{Ctx: ctx, t: t}
	server := d.command("Xvfb", append(xvfbArgs, "-displayfd", "1", "-noreset", "-screen", "0", size+"x24")...)
	output, err := server.StdoutPipe()
	d.must(err)
	d.start(server)
	number, err := bufio.NewReader(output).ReadString('\n')
	d.must(err)
	d.Name = ":" + strings.TrimSpace(number)
	return d
}

// Start runs a tool, such as a window manager, for the rest of the test.
func (d *Display) Start(tool string, args ...string) { d.start(d.command(tool, args...)) }

// Run runs a tool to its end, and gives what it printed.
func (d *Display) Run(tool string, args ...string) string {
	d.t.Helper()
	output, err := d.command(tool, args...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("%s %v: %v: %s", tool, args, err, output)
	}
	return strings.TrimSpace(string(output))
}

func (d *Display) command(tool string, args ...string) *exec.Cmd {
	if _, err := exec.LookPath(tool); err != nil {
		d.t.Skipf("%s is not installed; `make test` installs it", tool)
	}
	command := exec.CommandContext(d.Ctx, tool, args...)
	command.Env = append(os.Environ(), "DISPLAY="+d.Name)
	command.Cancel = func() error { return command.Process.Signal(os.Interrupt) } // so that Xvfb removes its socket
	command.WaitDelay = 5 * time.Second
	return command
}

func (d *Display) start(command *exec.Cmd) {
	d.must(command.Start())
	d.t.Cleanup(func() { _ = command.Wait() }) // it is interrupted
}

func (d *Display) must(err error) {
	if err != nil {
		d.t.Fatal(err)
	}
}
