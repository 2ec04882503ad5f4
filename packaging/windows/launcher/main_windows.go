// The launcher is tumbler.com, which a shell runs in preference to the tumbler.exe beside it.
// A shell does not wait for a windowed program, and so would lose its output and exit status.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
)

func main() {
	self, err := os.Executable()
	if err == nil {
		game := exec.Command(filepath.Join(filepath.Dir(self), "tumbler.exe"), os.Args[1:]...)
		game.Stdin, game.Stdout, game.Stderr = os.Stdin, os.Stdout, os.Stderr
		signal.Notify(make(chan os.Signal, 1), os.Interrupt) // the game gets Ctrl+C too, and may take time to end
		if err = game.Run(); game.ProcessState != nil {
			os.Exit(game.ProcessState.ExitCode())
		}
	}
	fmt.Fprintln(os.Stderr, "tumbler:", err)
	os.Exit(2)
}
