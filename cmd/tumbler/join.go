//go:build !bulletonly

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/game/source"
	"tumbler/game/stateline"
	"tumbler/internal/app"
	"tumbler/internal/netplay"
	"tumbler/internal/settings"
	"tumbler/internal/ui"
	"tumbler/internal/view"
)

type joinCommand struct {
	Invite []string `arg:"" help:"As the host gave it."`
	Name   string   `help:"What the others see you called; the one in your settings by default."`
	windowFlags
	Script  string   `placeholder:"NAME" group:"With no window" help:"Play your seat's steps of this script of the level's, once all its players are there."`
	Seconds *float64 `placeholder:"S" group:"With no window" help:"Play for this long, unless the level ends sooner."`
	Out     string   `placeholder:"F.png" group:"With no window" help:"Draw what you then see."`
	Trace   bool     `group:"With no window" help:"Print a state line for every tick, and not only for the last."`
}

func (c *joinCommand) Validate() error { return checkSeconds(source.Or(c.Seconds, 0)) }

func (c *joinCommand) Run() error {
	invite, err := netplay.ParseInvite(strings.Join(c.Invite, " "))
	if err != nil {
		return err
	}
	if c.Script == "" && c.Seconds == nil && c.Out == "" && !c.Trace {
		return c.window(app.Options{Name: c.Name}, app.Join(invite))
	}
	ctx, stop := untilInterrupted()
	defer stop()
	if err = c.headless(ctx, invite); err != nil && ctx.Err() != nil { // whatever failed then, the host is not to blame
		return errors.New("interrupted")
	}
	return err
}

// headless joins with no window.
func (c *joinCommand) headless(ctx context.Context, invite netplay.Invite) error {
	client, err := netplay.Join(ctx, invite, c.Name)
	if err != nil {
		return err
	}
	defer client.Close()
	session, err := client.News().Round.Load(os.Stderr)
	if err != nil {
		return err
	}
	defer session.Close()
	return c.play(ctx, client, session)
}

func (c *joinCommand) play(ctx context.Context, client *netplay.Client, session *netplay.Session) error {
	s, err := session.Level.Script(c.Script)
	if err != nil {
		return err
	}
	scene := view.NewScene(session.Game, session.State())
	if s.Players() > 1 {
		fmt.Fprintf(os.Stderr, "The script starts once %d players are there.\n", s.Players())
	}
	if err := session.Enter(ctx, s.Players()); err != nil {
		return err
	}
	var company ui.Company
	metronome := time.NewTicker(time.Second / game.TicksPerSecond)
	defer metronome.Stop()
	failure := script.RunSeat(s, session.Game, c.ticks(s), func(in game.Input) error {
		<-metronome.C
		session.Step(in)
		err := cmp.Or(session.Err(), ctx.Err())
		company.Tick(session.Events())
		if scene.Tick(session.State()); c.Trace && err == nil {
			err = stateline.Write(os.Stdout, session.Game)
		}
		return err
	})
	if !c.Trace {
		failure = cmp.Or(failure, stateline.Write(os.Stdout, session.Game))
	}
	company.Names = new(client.News().Names)[:]
	return cmp.Or(c.draw(scene, company), failure)
}

// ticks leaves time for the others to bring a script to its outcome.
func (c *joinCommand) ticks(s *script.Script) int {
	const longestRoom = 120 // seconds
	switch {
	case c.Seconds != nil:
		return script.Ticks(*c.Seconds)
	case s.Outcome == source.Word(game.Won) || s.Outcome == source.Word(game.Lost):
		return script.Ticks(longestRoom)
	}
	return script.UntilDone
}

func (c *joinCommand) draw(scene *view.Scene, company ui.Company) error {
	if c.Out == "" {
		return nil
	}
	camera, err := c.camera(settings.Default())
	if err != nil {
		return err
	}
	defer camera.Close()
	camera.Company = company
	if err := camera.Shoot(scene); err != nil {
		return err
	}
	return savePicture(c.Out, camera.Picture())
}
