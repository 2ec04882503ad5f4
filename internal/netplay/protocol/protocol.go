// Package protocol turns what co-op players tell each other into bytes, and back. It opens no
// socket, and its readers believe nothing that they are given.
package protocol

import (
	"encoding/binary"
	"errors"
)

// Seats is how many can play together.
const Seats = 4

// The most bytes of each thing that is sent.
const (
	MaxReport  = 512
	MaxMessage = 1 << 10
	MaxUpdate  = 2 << 20
	MaxParcel  = 64 << 20
	maxText    = 2000
)

// maxTick is a year of play. No sum of ticks overflows.
const maxTick = 1<<31 - 1

// ErrMalformed is what any reader makes of bytes that no writer here would give.
var ErrMalformed = errors.New("a message is malformed")

// cursor reads varints. After a fault it gives only the lowest that is allowed.
type cursor struct {
	rest   []byte
	failed bool
}

// count reads a number from 0 to most.
func (c *cursor) count(most int) int {
	value, size := binary.Uvarint(c.rest)
	if c.failed = c.failed || size <= 0 || most < 0 || value > uint64(most); c.failed {
		return 0
	}
	c.rest = c.rest[size:]
	return int(value)
}

func (c *cursor) word() int64 {
	value, size := binary.Varint(c.rest)
	if c.failed = c.failed || size <= 0; c.failed {
		return 0
	}
	c.rest = c.rest[size:]
	return value
}

func (c *cursor) bytes(size int) []byte {
	if c.failed = c.failed || size > len(c.rest); c.failed {
		return make([]byte, size)
	}
	taken := c.rest[:size]
	c.rest = c.rest[size:]
	return taken
}

func (c *cursor) finish() error {
	if c.failed || len(c.rest) > 0 {
		return ErrMalformed
	}
	return nil
}

func appendCounts(b []byte, counts ...int) []byte {
	for _, count := range counts {
		b = binary.AppendUvarint(b, uint64(count))
	}
	return b
}
