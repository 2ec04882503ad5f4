//go:build !bulletonly

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// It uses no menu, so that the proofs of a release depend only on the game.
func TestAReleaseIsPlayed(t *testing.T) {
	if os.Getenv("TUMBLER_ON_PATH") == "" {
		t.Skip("`make prove-builds` runs this on each release")
	}
	replay := filepath.Join(t.TempDir(), "gagné 赢.replay")
	d := open(t, "play", "first-step", "--record", replay)
	d.winFirstStep()
	d.send("key", "alt+F4")                    // closes the Windows build
	_ = d.program.Process.Signal(os.Interrupt) // and this the others, there being no window manager
	<-d.done
	must(t, d.program.Wait())

	output, err := exec.CommandContext(d.Ctx, "tumbler", "replay", replay).CombinedOutput()
	if err != nil || !strings.HasPrefix(string(output), `{"tick":`) || !strings.Contains(string(output), `"outcome":"won"`) {
		t.Errorf("the replay did not verify as won: %v\n%s", err, output)
	}
}
