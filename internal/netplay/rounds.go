package netplay

import (
	"math/rand/v2"

	"tumbler/internal/catalog"
	"tumbler/internal/netplay/protocol"
)

// This file is how a table goes from one level to the next.

// prepare loads a level while the last plays on. A client can name no file.
func (t *table) prepare(name string) {
	if _, builtIn := catalog.BuiltInText(name); !builtIn && name != protocol.Lobby {
		return
	}
	coming := make(chan *match, 1)
	t.coming = coming
	go func() {
		next, err := t.load(name)
		if err != nil {
			t.log.Print(err)
		}
		coming <- next
	}()
}

func (t *table) load(name string) (_ *match, err error) {
	level, seed := t.lobby, uint64(0)
	if name != protocol.Lobby {
		if level, err = catalog.Open(name); err != nil {
			return nil, err
		}
	}
	if level.Draws() { // secrets that nobody knows from playing alone
		seed = rand.Uint64()
	}
	return newMatch(level, seed)
}

// startAfresh goes back to where the players meet, and waits for that to load.
func (t *table) startAfresh() {
	if t.coming != nil {
		t.begin(<-t.coming)
	}
	t.prepare(protocol.Lobby)
	t.begin(<-t.coming)
}

func (t *table) begin(next *match) {
	if t.coming = nil; next == nil {
		return
	}
	t.match.game.Close()
	next.Number, t.match = t.match.Number+1, next
	t.log.Printf("playing %q", next.Name)
	for seat, g := range t.present {
		g.invite(next, seat, t.now)
	}
}
