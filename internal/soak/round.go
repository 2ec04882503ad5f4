package soak

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/game/source"
	"tumbler/internal/catalog"
)

// errEnough cuts a script short.
var errEnough = errors.New("enough")

// round is one game of random play.
type round struct {
	level   catalog.Level
	leads   []lead
	random  *rand.Rand
	left    int // ticks of random play
	options game.Options

	game   *game.Game
	watch  *watch
	inputs [][]game.Input // of each tick so far
	tally  Tally
}

func (r *round) play() (err error) {
	var way *lead
	r.options, r.tally = game.Options{Seed: uint64(r.random.Int64()), Players: 1}, Tally{}
	if len(r.leads) > 0 && r.random.IntN(4) > 0 {
		way = &r.leads[r.random.IntN(len(r.leads))]
		r.options = way.script.Options()
	}
	if r.game, err = game.New(&r.level.Level, r.options); err != nil {
		return err
	}
	defer func() { r.game.Close(); r.game, r.watch = nil, nil }()
	r.watch = newWatch(r.game)
	if len(r.game.State().Players) == 0 {
		for ; err == nil && r.left > 0; r.left-- {
			err = r.step()
		}
		return err
	}
	for player, retried := newPlayer(r.game, r.random), false; ; {
		if way != nil && !retried {
			if err := r.follow(&way.script, r.random.IntN(way.ticks+1), nil); err != nil {
				return err
			}
		}
		if err := r.roam(player); err != nil || r.left <= 0 {
			return err
		}
		r.left--
		again := game.Input{Buttons: game.Restart}
		if retried = r.game.CanRetry() && r.random.IntN(8) > 0; retried {
			again.Buttons = game.Retry
		}
		if err := r.step(again); err != nil {
			return err
		}
	}
}

// roam follows one whim after another, until the attempt or the round is over.
func (r *round) roam(p *player) error {
	const longestWhim, restless = 5 * game.TicksPerSecond, 3 * game.TicksPerSecond
	state := r.game.State()
	from, since := state.Players[0].Position, r.game.Ticks()
	for r.left > 0 && state.Outcome == game.Playing {
		before := r.game.Ticks()
		whim := append(p.whim(), script.Step{Wait: new(game.TickSeconds)}) // so that even one that fails takes a tick
		if err := r.follow(heedless(whim), min(longestWhim, r.left), r.count); err != nil {
			return err
		}
		r.left -= r.game.Ticks() - before
		if at := state.Players[0].Position; at.Sub(from).Len() > leeway {
			from, since = at, r.game.Ticks()
		} else if r.game.Ticks()-since > restless {
			if err := r.struggle(); err != nil {
				return err
			}
			since = r.game.Ticks()
		}
	}
	for i := 0; i <= longestLost && r.watch.worried() && state.Outcome == game.Playing; i++ { // what is amiss must mend, or be reported
		if err := r.step(); err != nil {
			return err
		}
	}
	return nil
}

const leeway = 0.15 // metres that a player must be able to move

// struggle tries every way of moving, until one works.
func (r *round) struggle() error {
	var steps []script.Step
	for _, gait := range [][]source.Word{nil, {"hop"}, {"crouch"}} {
		for _, way := range []source.Word{"back", "left", "forward", "right"} {
			steps = append(steps, script.Step{Hold: append([]source.Word{way}, gait...), Seconds: 0.4})
		}
	}
	state := r.game.State()
	from, moved := state.Players[0].Position, false
	err := r.follow(heedless(steps), script.Ticks(RoundSeconds), func() bool {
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
func (r *round) follow(s *script.Script, ticks int, goOn func() bool) error {
	err := script.Run(s, r.game, script.UntilDone, func(inputs ...game.Input) error {
		if ticks--; ticks < 0 {
			return errEnough
		}
		if err := r.step(inputs...); err != nil || goOn == nil || goOn() {
			return err
		}
		return errEnough
	})
	if errors.Is(err, errEnough) {
		return nil
	}
	return err
}

func (r *round) count() bool {
	for _, e := range r.game.Events() {
		r.tally[e.Kind]++
	}
	return true
}

func (r *round) step(inputs ...game.Input) error {
	r.inputs = append(r.inputs, slices.Clone(inputs))
	if err := safely(r.game.Step, inputs); err != nil {
		return err
	}
	return r.watch.look()
}

// safely makes a panic a fault like any other, so that its replay is kept too.
func safely(step func(...game.Input) error, inputs []game.Input) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the game crashed: %v\n%s", cause, debug.Stack())
		}
	}()
	return step(inputs...)
}
