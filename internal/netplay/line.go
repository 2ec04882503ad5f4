package netplay

import (
	"context"
	"fmt"
	"io"
	"net"
	"time"

	"github.com/quic-go/quic-go"

	"tumbler/game"
	"tumbler/internal/netplay/protocol"
)

// line is one connection of a client's.
type line struct {
	conn    *quic.Conn
	stream  *quic.Stream
	choices chan string
	reports chan []byte
	hangUp  func(Parting)
}

// dial returns with the first roster and round heard.
func (c *Client) dial(ctx context.Context) (_ *line, err error) {
	const unread = 32 // updates on their way
	remote, err := net.ResolveUDPAddr("udp", c.invite.Address)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrGone, err)
	}
	local := new(net.UDPAddr)
	if remote.IP.IsLoopback() { // so that no firewall is troubled
		local.IP = remote.IP
	}
	socket, err := c.open("udp", local.String())
	if err != nil {
		return nil, err
	}
	conn, err := quic.Dial(ctx, socket, remote, c.invite.trusting(), quicConfig(-1, unread))
	if err != nil {
		socket.Close()
		return nil, partingOf(err)
	}
	l := &line{conn: conn, choices: make(chan string, 1), reports: make(chan []byte, 1), hangUp: func(why Parting) {
		why.close(conn)
		socket.Close()
	}}
	defer context.AfterFunc(ctx, func() { l.hangUp(errLeft) })()
	go c.speak(l) // a large level takes longer to come than the server would wait
	if err := c.greet(l); err != nil {
		l.hangUp(errLeft)
		return nil, partingOf(err)
	}
	return l, nil
}

func (c *Client) greet(l *line) (err error) {
	if l.stream, err = l.conn.OpenStream(); err != nil {
		return err
	}
	_ = l.stream.SetDeadline(time.Now().Add(slowestLoad)) // never fails
	defer l.stream.SetDeadline(time.Time{})               //nolint:errcheck // likewise
	if err := protocol.Write(l.stream, protocol.Request{Hello: &c.hello}); err != nil {
		return err
	}
	for round := false; !round && err == nil; {
		round, err = c.hearNotice(l)
	}
	return err
}

func (c *Client) serve(ctx context.Context, l *line) Parting {
	c.connect(l)
	defer c.connect(nil)
	faults := make(chan error, 3)
	go func() { faults <- c.hearUpdates(l) }()
	go func() { faults <- c.hearNotices(l) }()
	go func() { faults <- l.choose() }()
	why := errLeft
	select {
	case <-ctx.Done():
	case err := <-faults:
		why = partingOf(err)
	}
	if why == ErrGone {
		l.hangUp(errLeft)
	} else {
		l.hangUp(why)
	}
	return why
}

func (c *Client) hearNotices(l *line) error {
	for limit := perSecond(noticesPerSecond); limit.Allow(); {
		if _, err := c.hearNotice(l); err != nil {
			return err
		}
	}
	return ErrFlooding
}

func (c *Client) hearNotice(l *line) (round bool, err error) {
	n, err := protocol.ReadNotice(l.stream)
	var parcel []byte
	if n.Round != nil {
		parcel, err = protocol.ReadFrame(l.stream, protocol.MaxParcel)
	}
	if err != nil {
		return false, err
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if n.Roster != nil {
		c.news.Roster = *n.Roster
	}
	if n.Round != nil && (c.news.Round == nil || c.news.Round.Round != *n.Round) { // else it has come back to the same
		c.news.Round, c.updates, c.report = &Round{*n.Round, c, parcel}, nil, unready()
	}
	return n.Round != nil, nil
}

func (c *Client) hearUpdates(l *line) error {
	for limit := perSecond(updatesPerSecond); limit.Allow(); {
		stream, err := l.conn.AcceptUniStream(l.conn.Context())
		if err != nil {
			return err
		}
		go c.hearUpdate(stream)
	}
	return ErrFlooding
}

func (c *Client) hearUpdate(stream *quic.ReceiveStream) {
	const kept = 16 // for a player whose frames have stopped; the newest has all that they had
	defer stream.CancelRead(0)
	if update, err := io.ReadAll(io.LimitReader(stream, protocol.MaxUpdate+1)); err == nil {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.updates = append(c.updates[max(len(c.updates)+1-kept, 0):], update)
	}
}

func (l *line) choose() error {
	for {
		select {
		case <-l.conn.Context().Done():
			return context.Cause(l.conn.Context())
		case level := <-l.choices:
			if err := protocol.Write(l.stream, protocol.Request{Play: level}); err != nil {
				return err
			}
		}
	}
}

// unready is the report of a client that has no round loaded.
func unready() []byte { return new(protocol.Report).Append(nil) }

// speak sends each report, and the last again whenever there has been none for a while.
func (c *Client) speak(l *line) {
	const pause = heartbeat * time.Second / game.TicksPerSecond
	for {
		var report []byte
		select {
		case <-l.conn.Context().Done():
			return
		case report = <-l.reports:
		case <-time.After(pause):
			c.mutex.Lock()
			if report = c.report; c.line != l { // it has yet to hear whether its round goes on
				report = unready()
			}
			c.mutex.Unlock()
		}
		_ = l.conn.SendDatagram(report) // fails only as the line is cut, which the others notice
	}
}
