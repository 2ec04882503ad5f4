package netplay

import (
	"tumbler/game"
	"tumbler/internal/netplay/protocol"
)

const (
	mostWaiting = 4 * game.TicksPerSecond // moves, which a client that keeps time never has
	coasting    = 8                       // ticks for which a silent client's player walks on
)

// inbox turns a client's reports, which come late, twice or never, into one input for each tick.
// It plays the client's ticks at an even pace, so that its predictions come true.
type inbox struct {
	heard, played int // the client's ticks
	waiting       []protocol.Move
	input         game.Input
	lag           lag
}

// hear takes a report, at a tick of the server's. It fails if the client runs far ahead of time.
func (b *inbox) hear(r *protocol.Report, now int) error {
	if r.Now <= b.heard {
		return nil
	}
	known := max(b.heard, r.Now-heartbeat)
	resting := atRest(b.input) && len(b.waiting) == 0 || b.heard == 0 // so it had no need to report
	if resting {
		known = r.Now - sampleEvery
	}
	for _, move := range r.Moves {
		if move.Tick > b.heard {
			b.waiting, known = append(b.waiting, move), min(known, move.Tick-1)
		}
	}
	b.lag.arrive(known, now)
	if b.heard = r.Now; len(b.waiting) > mostWaiting {
		return ErrFlooding
	}
	return nil
}

// next is the input for a tick of the server's.
func (b *inbox) next(now int) game.Input {
	const gently, adrift = 8, game.TicksPerSecond // ticks
	b.input.Buttons &^= b.input.Buttons.Command() | game.Restart
	b.played++
	// The pace is put right at once while that changes nothing, and otherwise a tick at a time.
	if behind := b.lag.due(now) - b.played; atRest(b.input) || b.stalled() || behind > adrift {
		if b.played += behind; len(b.waiting) > 0 && behind <= adrift {
			b.played = min(b.played, b.waiting[0].Tick)
		}
	} else if now%gently == 0 {
		b.played += min(max(behind, -1), 1)
	}
	b.played = max(b.played, 0)
	for held := b.input.Buttons; len(b.waiting) > 0 && b.waiting[0].Tick <= b.played && b.input.Buttons == held; { // every press gets a tick
		b.input, b.waiting = b.waiting[0].Input, b.waiting[1:]
	}
	in := b.input
	if b.stalled() {
		in.Forward, in.Right, in.Buttons = 0, 0, in.Buttons&^game.Rewind
	}
	return in
}

func (b *inbox) stalled() bool { return b.played > b.heard+coasting }

// atRest tells whether it is all the same for how many ticks an input lasts.
func atRest(in game.Input) bool {
	return in.Forward == 0 && in.Right == 0 && in.Buttons&^(game.Crouch|game.Sprint|game.Steady) == 0
}
