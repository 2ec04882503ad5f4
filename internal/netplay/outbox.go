package netplay

import (
	"slices"

	"tumbler/game"
	"tumbler/internal/netplay/protocol"
)

// outbox keeps a client's inputs until the server has them, and says when there is something to report.
type outbox struct {
	now   int // the client's tick
	last  game.Input
	acted int             // the last tick whose move did more than steer
	moves []protocol.Move // that the server may lack
}

// add takes the input of the next tick.
func (b *outbox) add(in game.Input) {
	const repeats = 4 // of a move that only steers, which the next makes needless
	if b.now++; in != b.last || b.now == 1 || in.Buttons.Command() != 0 {
		if !steers(b.last, in) {
			b.acted = b.now
		}
		b.moves, b.last = append(b.moves, protocol.Move{Tick: b.now, Input: in}), in
	}
	if old := len(b.moves) - repeats - 1; old > 0 && steers(b.moves[old-1].Input, b.moves[old].Input) {
		b.moves = slices.Delete(b.moves, old, old+1)
	}
	b.moves = slices.Delete(b.moves, 0, max(len(b.moves)-protocol.MaxMoves, 0))
}

// steers tells whether one input differs from another only by its aim, or by a little tilt.
func steers(from, to game.Input) bool {
	near := func(a, b int8) bool { return max(int(a)-int(b), int(b)-int(a)) < game.FullTilt/4 }
	return from.Buttons == to.Buttons && near(from.Forward, to.Forward) && near(from.Right, to.Right)
}

// confirm forgets the moves that the server has heard.
func (b *outbox) confirm(heard int) {
	b.moves = slices.DeleteFunc(b.moves, func(m protocol.Move) bool { return m.Tick <= heard })
}

// urgent tells whether the server should hear of this tick. It hears of a press at once, and of the
// rest in every second tick.
func (b *outbox) urgent(owesAnswer bool) bool {
	return b.now-b.acted < sampleEvery || b.now%sampleEvery == 0 && (owesAnswer || len(b.moves) > 0 || !atRest(b.last))
}

// resend is for a new connection, whose server knows nothing of what is held down.
func (b *outbox) resend() {
	b.moves, b.acted = append(b.moves[:0], protocol.Move{Tick: b.now, Input: b.last}), b.now
}
