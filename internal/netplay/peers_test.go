package netplay

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/quic-go/quic-go"

	"tumbler/game"
	"tumbler/internal/netplay/protocol"
	"tumbler/internal/version"
)

func (s *stage) refusal(invite Invite) error {
	c, err := join(s.Context(), s.network.Through(nil), invite, "")
	if err == nil {
		c.Close()
	}
	return err
}

// caller speaks the protocol by hand.
type caller struct {
	*quic.Conn
	stream *quic.Stream
}

func (s *stage) call(hello protocol.Hello) caller {
	socket, _ := s.network.Through(nil)("", "")
	s.Cleanup(func() { socket.Close() })
	config := quicConfig(-1, 8)
	config.KeepAlivePeriod = time.Second
	conn, err := quic.Dial(s.Context(), socket, s.server.Address(), s.invite.trusting(), config)
	must(s, err)
	stream, err := conn.OpenStream()
	must(s, err)
	if hello.Version != "" {
		must(s, protocol.Write(stream, protocol.Request{Hello: &hello}))
	}
	return caller{conn, stream}
}

func (s *stage) hello() protocol.Hello {
	return protocol.Hello{Version: version.Source(), Secret: s.invite.secret[:], Ticket: "ticket", Name: "Caller"}
}

func (c caller) parting() error {
	if c.Context().Err() == nil {
		return nil
	}
	_, err := c.OpenStream()
	return partingOf(err)
}

func TestEachRefusalHasItsOwnWords(t *testing.T) {
	onStage(t, levelOf(t, yard), func(s *stage) {
		secret, certificate, nowhere := s.invite, s.invite, s.invite
		secret.secret[0]++
		certificate.fingerprint[0]++
		nowhere.Address = "127.0.0.1:999"
		for invite, want := range map[Invite]error{secret: ErrWrongInvite, certificate: ErrWrongInvite, nowhere: ErrGone} {
			if err := s.refusal(invite); !errors.Is(err, want) {
				s.Errorf("%v gave %v, not %v", invite, err, want)
			}
		}
		if s.play(10); !s.logged("had a wrong invite") || strings.Count(s.log.String(), "had a wrong invite") != 1 {
			s.Errorf("a server with another certificate must never be told the secret. The log: %s", &s.log)
		}
		older := s.hello()
		older.Version = "0.1"
		c := s.call(older)
		if s.play(10); !errors.Is(c.parting(), ErrOtherVersion) {
			s.Errorf("another version gave %v", c.parting())
		}
		for range protocol.Seats {
			s.join(perfect)
		}
		if err := s.refusal(s.invite); !errors.Is(err, ErrFull) {
			s.Errorf("a fifth player got %v", err)
		}
		s.players[1].link.Cut.Store(true)
		s.stop()
		s.until("all know", func() bool { return errors.Is(s.players[0].Err(), ErrEnded) && errors.Is(s.players[1].Err(), ErrGone) })
	})
}

func TestABadPeerIsDroppedWhileTheOthersPlayOn(t *testing.T) {
	report := func(r protocol.Report) []byte { return r.Append(nil) }
	for name, c := range map[string]struct {
		each func(c caller, tick int)
		want Parting
	}{
		"a garbled report":      {func(c caller, _ int) { _ = c.SendDatagram([]byte{0xff}) }, ErrMalformed},
		"a garbled request":     {func(c caller, _ int) { _ = protocol.WriteFrame(c.stream, []byte("{")) }, ErrMalformed},
		"a huge request":        {func(c caller, _ int) { _, _ = c.stream.Write([]byte{0x7f, 0, 0, 0}) }, ErrMalformed},
		"a sight of the future": {func(c caller, _ int) { _ = c.SendDatagram(report(protocol.Report{Round: 1, Seen: 1e6})) }, ErrMalformed},
		"many requests":         {func(c caller, _ int) { _ = protocol.Write(c.stream, protocol.Request{Play: "seesaw"}) }, ErrFlooding},
		"many reports": {func(c caller, _ int) {
			for range 20 {
				_ = c.SendDatagram(report(protocol.Report{}))
			}
		}, ErrFlooding},
		"a fast clock": {func(c caller, tick int) {
			r := protocol.Report{Round: 1, Now: 20 * (tick + 1)}
			for i := range 20 {
				r.Moves = append(r.Moves, protocol.Move{Tick: r.Now - 19 + i, Input: game.Input{Buttons: game.Buttons(i % 2)}})
			}
			_ = c.SendDatagram(report(r))
		}, ErrFlooding},
		"silence":           {func(caller, int) {}, ErrStalled},
		"reading no update": {func(c caller, tick int) { _ = c.SendDatagram(report(protocol.Report{Round: 1, Now: tick + 1})) }, ErrStalled},
	} {
		t.Run(name, func(t *testing.T) {
			onStage(t, levelOf(t, yard), func(s *stage) {
				p := s.join(perfect)
				bad, began, ticks := s.call(s.hello()), s.truth().Time, 0
				p.input.Right = game.FullTilt
				s.until("it is dropped", func() bool {
					c.each(bad, ticks)
					ticks++
					return bad.parting() != nil
				})
				if s.play(10); !errors.Is(bad.parting(), c.want) || !s.logged(`"Caller" `+partings[c.want].inLog) {
					s.Errorf("it was told: %v. The log: %s", bad.parting(), &s.log)
				}
				if played := s.truth().Time - began; played < ticks || p.Err() != nil || p.State().Has(1) || p.client.News().Names[1] != "" {
					s.Errorf("in %d ticks the game went on by %d, and the other player has %+v", ticks, played, p.client.News())
				}
			})
		})
	}
}

func TestOneWhoNeverSaysHelloIsSentAway(t *testing.T) {
	onStage(t, levelOf(t, yard), func(s *stage) {
		c := s.call(protocol.Hello{})
		s.until("it is sent away", func() bool { return errors.Is(c.parting(), ErrStalled) })
		s.join(perfect)
	})
}

func TestANameStaysPlainText(t *testing.T) {
	onStage(t, levelOf(t, yard), func(s *stage) {
		p, hello := s.join(perfect), s.hello()
		hello.Name = "\x1b[2JA\n\"B\" left\u202e %s and a great deal more"
		s.call(hello)
		s.until("it is named", func() bool { return p.client.News().Names[1] != "" })
		const want = `[2JA "B" left %s and`
		if name := p.client.News().Names[1]; name != want || !s.logged(`"[2JA \"B\" left %s and" joined`) {
			s.Errorf("it is called %q, and the log has %q", name, &s.log)
		}
	})
}
