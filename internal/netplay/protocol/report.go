package protocol

import (
	"encoding/binary"

	"tumbler/game"
)

// MaxMoves is the most in one report.
const MaxMoves = 40

// Report is a client's datagram: its input, and how far it has listened. Any may be lost.
type Report struct {
	Round int // that it has loaded; zero for none
	Seen  int // the tick of the newest update that it has taken in
	Now   int // its own tick, up to which the moves are all that there are
	Moves []Move
}

// Move is an input, which holds from a tick of the client's until the next move.
type Move struct {
	Tick int
	game.Input
}

var inputSize = binary.Size(game.Input{})

// Append writes the report. Its moves are oldest first.
func (r *Report) Append(b []byte) []byte {
	b = appendCounts(b, r.Round, r.Seen, r.Now, len(r.Moves))
	for _, move := range r.Moves {
		b, _ = binary.Append(appendCounts(b, r.Now-move.Tick), binary.LittleEndian, move.Input) // fails only for a type of no fixed size
	}
	return b
}

// ReadReport reads one, whose moves are then in order.
func ReadReport(datagram []byte) (Report, error) {
	c := cursor{rest: datagram, failed: len(datagram) > MaxReport}
	r := Report{Round: c.count(maxTick), Seen: c.count(maxTick), Now: c.count(maxTick)}
	r.Moves = make([]Move, c.count(MaxMoves))
	oldest := r.Now
	for i := range r.Moves {
		ago := c.count(oldest)
		r.Moves[i].Tick, oldest = r.Now-ago, ago-1
		_, _ = binary.Decode(c.bytes(inputSize), binary.LittleEndian, &r.Moves[i].Input) // it is given enough
	}
	return r, c.finish()
}
