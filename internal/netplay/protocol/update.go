package protocol

import (
	"encoding/binary"
	"strings"
	"unicode"

	"tumbler/game"
)

// Update is how the game stands at a tick of the server's. It has every change since an update that
// the client has seen, so it makes all earlier ones needless but for their events.
type Update struct {
	Round, Tick int
	Quiet       int // the last tick at which nothing was moving
	Heard       int // the client's tick up to which the server has its moves
	Played      int // and that whose input it has just played
	Words       []Change[int64]
	Texts       []Change[string]
	Events      []game.Event
}

// Append writes the update.
func (u *Update) Append(b []byte) []byte {
	b = appendCounts(b, u.Round, u.Tick, u.Tick-u.Quiet, u.Heard, u.Played)
	b = appendChanges(b, u.Words, binary.AppendVarint)
	b = appendChanges(b, u.Texts, func(b []byte, text string) []byte {
		text = text[:min(len(text), maxText)]
		return append(appendCounts(b, len(text)), text...)
	})
	b = appendCounts(b, len(u.Events))
	for i := range u.Events {
		b = appendEvent(b, &u.Events[i])
	}
	return b
}

func appendChanges[T comparable](b []byte, changes []Change[T], appendValue func([]byte, T) []byte) []byte {
	b = appendCounts(b, len(changes))
	next := 0
	for _, change := range changes {
		b, next = appendValue(appendCounts(b, change.Row-next), change.Value), change.Row+1
	}
	return b
}

// ReadUpdate reads one for a sheet of so many rows. Even if it fails, it gives the round that the
// update is for. The events must still be checked against the level, by [EventsFit].
func ReadUpdate(data []byte, rows int) (*Update, error) {
	c := cursor{rest: data, failed: len(data) > MaxUpdate}
	u := &Update{Round: c.count(maxTick), Tick: c.count(maxTick)}
	u.Quiet, u.Heard, u.Played = u.Tick-c.count(u.Tick), c.count(maxTick), c.count(maxTick)
	u.Words = readChanges(&c, rows, c.word)
	u.Texts = readChanges(&c, rows, func() string { return plain(string(c.bytes(c.count(maxText)))) })
	u.Events = make([]game.Event, c.count(MaxEvents))
	for i := range u.Events {
		u.Events[i] = readEvent(&c)
	}
	return u, c.finish()
}

func readChanges[T comparable](c *cursor, rows int, readValue func() T) []Change[T] {
	const leastBytes = 2
	changes, next := make([]Change[T], c.count(min(rows, len(c.rest)/leastBytes))), 0
	for i := range changes {
		changes[i].Row = next + c.count(rows)
		changes[i].Value, next = readValue(), changes[i].Row+1
	}
	return changes
}

// plain keeps only what can be shown, and the ends of lines.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || unicode.IsGraphic(r) {
			return r
		}
		return -1
	}, text)
}
