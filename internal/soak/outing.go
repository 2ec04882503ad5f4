package soak

import (
	"errors"
	"fmt"
	"runtime/debug"

	"tumbler/game"
	"tumbler/game/replay"
	"tumbler/game/script"
	"tumbler/game/source"
)

// errEnough cuts a script short.
var errEnough = errors.New("enough")

// outing is a round while it is being played.
type outing struct {
	game   *game.Game
	play   replay.Step
	watch  *watch
	ticks  int // begun, since the game does not count one that crashes
	left   int // ticks of random play
	events map[game.EventKind]int
}

// wander makes attempt after attempt. Each begins with a part of the way, if there is one.
func (o *outing) wander(p *player, way *lead) (err error) {
	if len(o.game.State().Players) == 0 {
		for ; err == nil && o.left > 0; o.left-- {
			err = o.step()
		}
		return err
	}
	for retried := false; ; {
		if way != nil && !retried {
			if err := o.follow(&way.script, p.IntN(way.ticks+1), nil); err != nil {
				return err
			}
		}
		if p.patient { // or many short attempts could make a replay that is over its limit
			way = nil
		}
		if err := o.roam(p); err != nil || o.left <= 0 {
			return err
		}
		o.left--
		again := game.Input{Buttons: game.Restart}
		if retried = o.game.CanRetry() && p.IntN(8) > 0; retried {
			again.Buttons = game.Retry
		}
		if err := o.step(again); err != nil {
			return err
		}
	}
}

// roam follows one whim after another, until the attempt or the round is over.
func (o *outing) roam(p *player) error {
	const longestWhim, restless = 5 * game.TicksPerSecond, 3 * game.TicksPerSecond
	state := o.game.State()
	from, since := state.Players[0].Position, o.game.Ticks()
	for o.left > 0 && state.Outcome == game.Playing {
		before := o.game.Ticks()
		whim := append(p.whim(), script.Step{Wait: new(game.TickSeconds)}) // so that even one that fails takes a tick
		if err := o.follow(heedless(whim), min(longestWhim, o.left), o.count); err != nil {
			return err
		}
		o.left -= o.game.Ticks() - before
		if at := state.Players[0].Position; at.Sub(from).Len() > leeway {
			from, since = at, o.game.Ticks()
		} else if o.game.Ticks()-since > restless {
			if err := o.struggle(); err != nil {
				return err
			}
			since = o.game.Ticks()
		}
	}
	for i := 0; i <= longestLost && o.watch.worried() && state.Outcome == game.Playing; i++ { // what is amiss must mend, or be reported
		if err := o.step(); err != nil {
			return err
		}
	}
	return nil
}

const leeway = 0.15 // metres that a player must be able to move

// struggle tries every way of moving, until one works.
func (o *outing) struggle() error {
	var steps []script.Step
	for _, gait := range [][]source.Word{nil, {"hop"}, {"crouch"}} {
		for _, way := range []source.Word{"back", "left", "forward", "right"} {
			steps = append(steps, script.Step{Hold: append([]source.Word{way}, gait...), Seconds: 0.4})
		}
	}
	state := o.game.State()
	from, moved := state.Players[0].Position, false
	err := o.follow(heedless(steps), script.Ticks(RoundSeconds), func() bool {
		moved = state.Players[0].Position.Sub(from).Len() > leeway
		return !moved
	})
	if err == nil && !moved && state.Outcome == game.Playing {
		return fmt.Errorf("the player is stuck at %.2f, and can neither walk, jump nor crawl", from)
	}
	return err
}

func heedless(steps []script.Step) *script.Script {
	return &script.Script{Steps: steps, Manner: script.Manner{Heedless: true}}
}

// follow plays a script for at most some ticks, and while goOn, if there is one, says so after each.
func (o *outing) follow(s *script.Script, ticks int, goOn func() bool) error {
	err := script.Run(s, o.game, script.UntilDone, func(inputs ...game.Input) error {
		if ticks--; ticks < 0 {
			return errEnough
		}
		if err := o.step(inputs...); err != nil || goOn == nil || goOn() {
			return err
		}
		return errEnough
	})
	if errors.Is(err, errEnough) {
		return nil
	}
	return err
}

func (o *outing) count() bool {
	for _, e := range o.game.Events() {
		o.events[e.Kind]++
	}
	return true
}

func (o *outing) step(inputs ...game.Input) error {
	o.ticks++
	if err := safely(func() error { return o.play(inputs...) }); err != nil {
		return err
	}
	return o.watch.look()
}

// safely makes a panic a fault like any other, so that its replay is kept too.
func safely(do func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the game crashed: %v\n%s", cause, debug.Stack())
		}
	}()
	return do()
}
