// Package netplaytest has bad networks for tests: one in memory, and a relay between real sockets.
package netplaytest

import (
	"bytes"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"
)

// Conditions are how a link treats each packet, either way.
type Conditions struct {
	RoundTrip, Jitter time.Duration // jitter is added to each way, up to that much
	Loss              float64
}

// Poor is what co-op must still be playable in.
var Poor = Conditions{RoundTrip: 150 * time.Millisecond, Jitter: 30 * time.Millisecond, Loss: 0.05}

// Link delays, reorders and loses packets.
type Link struct {
	Bytes atomic.Int64 // that it has been given, with their IPv4 and UDP headers
	Cut   atomic.Bool  // it loses them all

	conditions Conditions
	mutex      sync.Mutex
	dice       *rand.Rand
}

// NewLink is seeded.
func NewLink(conditions Conditions) *Link {
	return &Link{conditions: conditions, dice: rand.New(rand.NewPCG(1, 1))}
}

func (l *Link) carry(packet []byte, deliver func([]byte)) {
	const headers = 28
	l.Bytes.Add(int64(len(packet) + headers))
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if c, kept := l.conditions, bytes.Clone(packet); l.dice.Float64() >= c.Loss && !l.Cut.Load() {
		time.AfterFunc(c.RoundTrip/2+time.Duration(l.dice.Float64()*float64(c.Jitter)), func() { deliver(kept) })
	}
}
