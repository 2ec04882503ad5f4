package netplay

import (
	"context"
	"time"

	"github.com/quic-go/quic-go"

	"tumbler/internal/netplay/protocol"
)

// peer is a client's connection, as the server has it. Goroutines of its own do all that can wait,
// so that no client holds up the game.
type peer struct {
	conn    *quic.Conn
	stream  *quic.Stream
	hello   protocol.Hello
	reports chan protocol.Report
	choices chan string
	rosters chan protocol.Roster
	rounds  chan Round
	updates chan []byte
}

func newPeer(conn *quic.Conn, stream *quic.Stream, hello protocol.Hello) *peer {
	const backlog = 32
	p := &peer{
		conn: conn, stream: stream, hello: hello,
		reports: make(chan protocol.Report, backlog), choices: make(chan string, 1),
		rosters: make(chan protocol.Roster, 1), rounds: make(chan Round, 1), updates: make(chan []byte, 1),
	}
	for _, duty := range []func(context.Context) error{p.readReports, p.readChoices, p.writeNotices, p.writeUpdates} {
		go func() { p.drop(duty(conn.Context())) }()
	}
	return p
}

// drop never waits. The first cause is the one that both ends are left with.
func (p *peer) drop(cause error) {
	if parting := partingOf(cause); parting == ErrGone {
		go ErrStalled.close(p.conn) // if it is open still, it has timed out or shut a stream
	} else {
		go parting.close(p.conn)
	}
}

// parting tells why the connection has ended, if it has.
func (p *peer) parting() (why Parting, ended bool) {
	cause := context.Cause(p.conn.Context())
	if cause == nil {
		return 0, false
	}
	return partingOf(cause), true
}

// traffic is the bytes so far, both ways.
func (p *peer) traffic() int {
	const headers = 28 // IPv4's and UDP's
	s := p.conn.ConnectionStats()
	return int(s.BytesSent + s.BytesReceived + headers*(s.PacketsSent+s.PacketsReceived))
}

func (p *peer) readReports(ctx context.Context) error {
	for limit := perSecond(reportsPerSecond); limit.Allow(); {
		datagram, err := p.conn.ReceiveDatagram(ctx)
		if err != nil {
			return err
		}
		report, err := protocol.ReadReport(datagram)
		if err != nil {
			return err
		}
		offer(p.reports, report)
	}
	return ErrFlooding
}

func (p *peer) readChoices(context.Context) error {
	for limit := perSecond(requestsPerSecond); limit.Allow(); {
		request, err := protocol.ReadRequest(p.stream)
		if err != nil {
			return err
		}
		if request.Hello != nil || request.Play == "" {
			return ErrMalformed
		}
		offer(p.choices, request.Play)
	}
	return ErrFlooding
}

func (p *peer) writeNotices(ctx context.Context) (err error) {
	for err == nil {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case roster := <-p.rosters:
			err = protocol.Write(p.stream, protocol.Notice{Roster: &roster})
		case round := <-p.rounds:
			notice := protocol.Notice{Round: &round.Round}
			select { // a newcomer has its first with that
			case roster := <-p.rosters:
				notice.Roster = &roster
			default:
			}
			if err = protocol.Write(p.stream, notice); err == nil {
				err = protocol.WriteFrame(p.stream, round.parcel)
			}
		}
	}
	return err
}

// writeUpdates gives each a stream of its own, so that one which is lost holds up no other.
func (p *peer) writeUpdates(ctx context.Context) error {
	for {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case update := <-p.updates:
			if err := p.writeUpdate(ctx, update); err != nil {
				return err
			}
		}
	}
}

func (p *peer) writeUpdate(ctx context.Context, update []byte) error {
	deadline := time.Now().Add(stall)
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	stream, err := p.conn.OpenUniStreamSync(ctx)
	if err != nil {
		return err
	}
	_ = stream.SetWriteDeadline(deadline) // never fails
	if _, err := stream.Write(update); err != nil {
		return err
	}
	return stream.Close()
}
