// Tumbler is a physics puzzle game, and the tools to make and test its levels.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"tumbler/game/replay"
	"tumbler/game/script"
	"tumbler/internal/console"
	"tumbler/internal/version"
)

// The exit statuses.
const (
	fine        = 0
	checkFailed = 1
	badInput    = 2
)

// errFailed ends a command that has already printed which of its checks failed.
var errFailed = errors.New("a check failed")

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	drawingCommands
	Levels levelsCommand `cmd:"" help:"List the built-in levels."`
	New    newCommand    `cmd:"" help:"Write a small room to make your own."`
	Check  checkCommand  `cmd:"" help:"Run the scripts of levels and regression scenes."`
	Prove  proveCommand  `cmd:"" help:"Prove that rooms can be won, and only as they are meant to be."`
	Soak   soakCommand   `cmd:"" help:"Play levels at random, and watch for what must never happen."`
	Run    runCommand    `cmd:"" help:"Simulate a level and print its last state line."`
	Serve  serveCommand  `cmd:"" help:"Host a co-op game, with no window."`
	Replay replayCommand `cmd:"" help:"Simulate a recording and print its last state line."`
}

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	parser := kong.Must(new(commands), kong.Name("tumbler"), kong.Vars{"version": "tumbler " + version.Name},
		kong.Description(description+" A LEVEL is a built-in level's name or a file's path."))
	command, err := parser.Parse(args)
	if err != nil {
		err = fmt.Errorf("%w (see tumbler --help)", err)
	} else {
		err = command.Run()
	}
	if err == nil {
		return fine
	}
	if errors.Is(err, errFailed) {
		return checkFailed
	}
	console.Complain(err)
	if errors.As(err, new(*script.Failure)) || errors.As(err, new(*replay.Divergence)) {
		return checkFailed
	}
	return badInput
}

// untilInterrupted takes a signal as a request to finish properly.
func untilInterrupted() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}
