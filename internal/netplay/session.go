package netplay

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"tumbler/game"
	"tumbler/game/source"
	"tumbler/internal/catalog"
	"tumbler/internal/library"
	"tumbler/internal/netplay/protocol"
)

// Round is a level that the server has announced, with all that it takes to show it.
type Round struct {
	protocol.Round
	client *Client
	parcel []byte
}

// Session is a client's side of a round.
type Session struct {
	*game.Replica
	Level catalog.Level

	round    *Round
	line     *line // that the last report went on
	outbox   outbox
	sheet    *protocol.Sheet // as the newest update left it
	newest   protocol.Glance
	seen     int  // that update's tick
	owes     bool // it has news that the server has yet to hear it has seen
	playhead playhead
}

// Load takes time, and may be called on any goroutine. The level is read and checked as any file is.
func (r *Round) Load(warnings io.Writer) (*Session, error) {
	text, files, err := library.Unpack(r.parcel, warnings)
	if err != nil {
		return nil, fmt.Errorf("the host's level: %w", err)
	}
	s := &Session{round: r}
	if s.Level, err = catalog.Load(r.Name, text, files); err != nil {
		return nil, err
	}
	own, _ := catalog.BuiltInText(r.Name)
	if s.Level.BuiltIn = bytes.Equal(own, text); s.Level.BuiltIn {
		s.Level.Name = source.Fold(r.Name)
	}
	if err := Shareable(&s.Level.Level); err != nil {
		return nil, fmt.Errorf("%s: %w", r.Name, err)
	}
	if s.Replica, err = game.NewReplica(&s.Level.Level, game.Options{Seed: r.Seed, Players: protocol.Seats}, r.Seat); err != nil {
		return nil, err
	}
	if s.sheet = protocol.NewSheet(s.State()); s.sheet.Rows() != r.Rows || checkSize(s.Game) != nil {
		s.Close()
		return nil, ErrOtherVersion
	}
	s.newest.State, s.playhead = new(s.Snapshot()), newPlayhead(s.sheet, s.State())
	return s, nil
}

// Over tells whether the server has gone on to another round.
func (s *Session) Over() bool { return s.round.client.News().Round != s.round }

// NextHint is the level's, as the server has it.
func (s *Session) NextHint() int { return min(s.playhead.glance.NextHint, len(s.Level.Hints)) }

// Err is why the game is over for this player, if it is.
func (s *Session) Err() error { return s.round.client.News().Err }

// Enter takes the player's seat, and stands there until the game is shown with the player in it, and
// with the first so many seats taken.
func (s *Session) Enter(ctx context.Context, seats int) error {
	standing := game.Input{Aim: s.State().Players[s.Seat()].Aim}
	metronome := time.NewTicker(time.Second / game.TicksPerSecond)
	defer metronome.Stop()
	for waited := 0; !s.Over() && !s.seated(seats); waited++ {
		if waited > ticksOf(stall+redials*answer) && !s.seated(0) {
			return ErrGone
		}
		s.Step(standing)
		if err := cmp.Or(s.Err(), ctx.Err()); err != nil {
			return err
		}
		<-metronome.C
	}
	return nil
}

func (s *Session) seated(seats int) bool {
	for seat := range protocol.Seats {
		if !s.State().Has(seat) && (seat < seats || seat == s.Seat()) {
			return false
		}
	}
	return s.playhead.fromTick > 0
}

// Step plays a tick, and never waits. The player's own movement is in the state at once, and all
// else follows the server.
func (s *Session) Step(in game.Input) {
	s.outbox.add(in)
	updates, line := s.round.client.receive(s.round)
	if line != s.line {
		s.line = line
		s.outbox.resend()
	}
	if newest := s.takeIn(updates); newest != nil {
		s.outbox.confirm(newest.Heard)
		s.sheet.Read(&s.newest)
		s.Follow(s.newest.State, newest.Played)
		s.owes = s.owes || newest.Quiet < newest.Tick || len(newest.Words) > protocol.Clocks || len(newest.Texts) > 0
	}
	report := protocol.Report{Round: s.round.Number, Seen: s.seen, Now: s.outbox.now, Moves: s.outbox.moves}
	urgent := s.outbox.urgent(s.owes)
	s.round.client.send(s.round, report.Append(nil), urgent)
	s.owes = s.owes && !urgent

	p := &s.playhead
	share := p.advance(s.outbox.now)
	if s.Show(game.Sighting{Since: p.since(), Goal: p.goal.State, Share: share, Events: p.events}, in) != nil {
		s.round.client.reject() // the physics has refused what it was told
	}
	p.events = p.events[:0]
}

// takeIn gives the newest of some updates, unless all are stale.
func (s *Session) takeIn(received [][]byte) (newest *protocol.Update) {
	const mostEvents = 4 * protocol.MaxEvents
	var updates []*protocol.Update
	for _, data := range received {
		if u, err := protocol.ReadUpdate(data, s.round.Rows); err != nil && (u.Round == s.round.Number || u.Round == 0) {
			s.round.client.reject()
		} else if u.Round == s.round.Number {
			updates = append(updates, u)
		}
	}
	slices.SortFunc(updates, func(a, b *protocol.Update) int { return cmp.Compare(a.Tick, b.Tick) })
	for _, u := range updates {
		switch p := &s.playhead; {
		case !protocol.EventsFit(u.Events, len(s.newest.Entities)) || u.Tick > s.seen && s.sheet.Apply(u) != nil:
			s.round.client.reject()
			return newest
		case u.Tick > s.seen:
			p.add(u, s.seen, s.outbox.now)
			s.seen, newest = u.Tick, u
		case len(p.events) < mostEvents: // it was overtaken, and only these still matter
			p.events = append(p.events, u.Events...)
		}
	}
	return newest
}
