package netplay

import (
	"context"
	"crypto/subtle"
	"errors"
	"fmt"
	"io"
	"net"
	"time"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"

	"tumbler/game"
	"tumbler/internal/catalog"
	"tumbler/internal/netplay/protocol"
	"tumbler/internal/version"
)

// Server runs a game for those who have its invite.
type Server struct {
	invite    Invite
	socket    net.PacketConn
	transport *quic.Transport
	listener  *quic.Listener
	arrivals  chan *peer
	turnstile *rate.Limiter
	table     *table
}

// Listen opens a UDP address, with a level in which the players meet. Each arrival, parting and
// round gets a line in the log.
func Listen(address string, lobby catalog.Level, log io.Writer) (*Server, error) {
	return listen(net.ListenPacket, address, lobby, log)
}

// opener is net.ListenPacket, or a test's stand-in for that.
type opener func(network, address string) (net.PacketConn, error)

func listen(open opener, address string, lobby catalog.Level, log io.Writer) (s *Server, err error) {
	s = &Server{arrivals: make(chan *peer), turnstile: perSecond(arrivalsPerSecond)}
	if err := s.bind(open, address); err != nil { // first, since a busy port is no reason to build a level
		return nil, fmt.Errorf("cannot listen on %.64q: %w", address, err)
	}
	if s.table, err = newTable(lobby, log); err != nil {
		return nil, errors.Join(err, s.transport.Close(), s.socket.Close())
	}
	return s, nil
}

func (s *Server) bind(open opener, address string) error {
	identity, invite, err := newIdentity()
	if err != nil {
		return err
	}
	if s.socket, err = open("udp", address); err != nil {
		return err
	}
	calm := perSecond(greetings) // in a rush, each caller must first show that its address is its own
	s.invite, s.transport = invite, &quic.Transport{Conn: s.socket, VerifySourceAddress: func(net.Addr) bool { return !calm.Allow() }}
	if s.listener, err = s.transport.Listen(identity, quicConfig(1, -1)); err != nil {
		s.socket.Close()
	}
	return err
}

// Address is the one that it listens on.
func (s *Server) Address() *net.UDPAddr { return s.socket.LocalAddr().(*net.UDPAddr) }

// Invite is for players who reach the server at an address.
func (s *Server) Invite(address string) Invite {
	invite := s.invite
	invite.Address = address
	return invite
}

// Run plays until the context is done, and then tells the players and frees everything.
func (s *Server) Run(ctx context.Context) error {
	defer s.socket.Close()
	defer s.transport.Close()
	defer s.table.clear()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go s.accept(ctx)
	const tick, mostOwed = time.Second / game.TicksPerSecond, 15 // ticks that are made up after a hitch
	due, alarm := time.Now(), time.NewTimer(0)
	defer alarm.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case p := <-s.arrivals:
			s.table.seat(p)
		case <-alarm.C:
			if err := s.table.tick(); err != nil {
				return err
			}
			if due = due.Add(tick); time.Since(due) > mostOwed*tick {
				due = time.Now()
			}
		}
		if alarm.Stop(); !s.table.empty() { // with nobody there, the game waits
			alarm.Reset(time.Until(due))
		}
	}
}

func (s *Server) accept(ctx context.Context) {
	greeting := make(chan struct{}, greetings)
	for {
		conn, err := s.listener.Accept(ctx)
		if err != nil {
			return
		}
		if !offer(greeting, struct{}{}) {
			go ErrFlooding.close(conn)
			continue
		}
		go func() {
			defer func() { <-greeting }()
			if err := s.greet(ctx, conn); err != nil {
				s.table.refuse(conn, partingOf(err))
			}
		}()
	}
}

// greet lets in one who knows the secret. Nobody else learns anything of the game.
func (s *Server) greet(ctx context.Context, conn *quic.Conn) error {
	impatience := time.AfterFunc(silence, func() { ErrStalled.close(conn) })
	defer impatience.Stop()
	stream, err := conn.AcceptStream(conn.Context())
	if err != nil {
		return err
	}
	request, err := protocol.ReadRequest(stream)
	switch hello := request.Hello; {
	case err != nil:
		return err
	case hello == nil || hello.Ticket == "":
		return ErrMalformed
	case subtle.ConstantTimeCompare(hello.Secret, s.invite.secret[:]) != 1:
		return ErrWrongInvite
	case hello.Version != version.Source():
		return ErrOtherVersion
	}
	if !s.turnstile.Allow() {
		return ErrFlooding
	}
	select {
	case s.arrivals <- newPeer(conn, stream, *request.Hello):
		return nil
	case <-ctx.Done():
		return ErrEnded
	}
}
