package netplay

import (
	"cmp"
	"fmt"
	"io"
	"log"
	"slices"
	"sync"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"

	"tumbler/game"
	"tumbler/internal/catalog"
	"tumbler/internal/netplay/protocol"
)

// table is the guests and their game. It runs on one goroutine, a tick at a time.
type table struct {
	lobby    catalog.Level
	log      *log.Logger
	refusals *rate.Limiter // that are logged

	guests   [protocol.Seats]*guest
	tickets  [protocol.Seats]string // of the last in each seat
	arrivals int
	match    *match
	coming   chan *match // gives the next, or nil if that cannot be made; itself nil unless one has been chosen
	now      int
	update   protocol.Update // reused
}

func newTable(lobby catalog.Level, to io.Writer) (*table, error) {
	first, err := newMatch(lobby, 0)
	if err != nil {
		return nil, err
	}
	first.Number = 1
	return &table{lobby: lobby, log: log.New(to, "", log.LstdFlags), refusals: perSecond(greetings), match: first}, nil
}

func (t *table) empty() bool { return t.guests == [protocol.Seats]*guest{} }

// refuse may be called on any goroutine.
func (t *table) refuse(conn *quic.Conn, why Parting) {
	if t.refusals.Allow() {
		t.log.Printf("%v %s", conn.RemoteAddr(), partings[why].inLog)
	}
	go why.close(conn)
}

// seat gives one who comes back its old seat, unless another has had that since. A stranger at an
// empty table starts afresh, where the players meet.
func (t *table) seat(p *peer) {
	seat := slices.Index(t.tickets[:], p.hello.Ticket)
	t.arrivals++
	g := &guest{peer: p, arrival: t.arrivals, reported: t.now}
	switch {
	case seat >= 0 && t.guests[seat] != nil: // it is not yet known to have gone
		t.guests[seat].drop(errLeft)
		g.arrival = t.guests[seat].arrival
	case seat < 0:
		if t.empty() && t.arrivals > 1 {
			t.startAfresh()
		}
		if seat = slices.Index(t.guests[:], nil); seat < 0 {
			t.refuse(p.conn, ErrFull)
			return
		}
	}
	t.tickets[seat] = p.hello.Ticket
	g.name, t.guests[seat] = cmp.Or(p.hello.Name, fmt.Sprint("Player ", seat+1)), g
	t.log.Printf("%q joined, from %v", g.name, p.conn.RemoteAddr())
	t.callRoll()
	g.invite(t.match, seat, t.now)
}

func (t *table) leader() (seat int) {
	for i, g := range t.guests {
		if g != nil && (t.guests[seat] == nil || g.arrival < t.guests[seat].arrival) {
			seat = i
		}
	}
	return seat
}

func (t *table) present(yield func(int, *guest) bool) {
	for seat, g := range t.guests {
		if g != nil && !yield(seat, g) {
			return
		}
	}
}

func (t *table) callRoll() {
	roster := protocol.Roster{Leader: t.leader()}
	for seat, g := range t.present {
		roster.Names[seat] = g.name
	}
	for _, g := range t.present {
		replace(g.rosters, roster)
	}
}

func (t *table) tick() error {
	t.now++
	t.attend()
	if len(t.coming) > 0 {
		t.begin(<-t.coming)
	}
	var inputs [protocol.Seats]game.Input
	playing := t.match.game.Ticks() > 0 // a round begins with its first player
	for seat, g := range t.guests {
		if inputs[seat].Buttons = game.Absent; g != nil && g.ready {
			inputs[seat], playing = t.match.allow(g.inbox.next(t.now), seat, seat == t.leader()), true
		}
	}
	if !playing {
		return nil
	}
	if err := t.match.game.Step(inputs[:]...); err != nil {
		return err
	}
	sampled := t.now%sampleEvery == 0
	if sampled {
		t.match.sample(t.now)
	}
	for _, g := range t.present {
		if !g.ready {
			continue
		}
		if g.events = protocol.Gather(g.events, t.match.game.Events()); sampled {
			g.update(t.match, t.now, &t.update)
		}
	}
	return nil
}

// attend hears each guest, and frees the seats of those who have gone.
func (t *table) attend() {
	for seat, g := range t.present {
		why, gone := g.parting()
		if !gone {
			if err := g.listen(t.match, t.now); err != nil {
				why, gone = partingOf(err), true
				g.drop(why)
			}
		}
		switch {
		case gone:
			t.log.Printf("%q %s", g.name, partings[why].inLog)
			t.guests[seat] = nil
			t.callRoll()
		case len(g.choices) > 0 && t.coming == nil:
			if choice := <-g.choices; seat == t.leader() {
				t.prepare(choice)
			}
		}
	}
}

// clear ends the game.
func (t *table) clear() {
	var partings sync.WaitGroup
	for _, g := range t.present {
		partings.Go(func() { ErrEnded.close(g.conn) })
	}
	if partings.Wait(); t.coming != nil {
		if next := <-t.coming; next != nil {
			next.game.Close()
		}
	}
	t.match.game.Close()
}
