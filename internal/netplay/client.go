package netplay

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"sync"
	"time"

	"github.com/quic-go/quic-go"

	"tumbler/game"
	"tumbler/internal/netplay/protocol"
	"tumbler/internal/version"
)

// Client is a player's line to a server. Its goroutines keep that alive, and dial again if it is
// cut, however long the player's frames take.
type Client struct {
	open   opener
	invite Invite
	hello  protocol.Hello
	leave  context.CancelFunc
	done   chan struct{}

	mutex   sync.Mutex
	line    *line // nil while it is cut
	news    News
	updates [][]byte // that no session has taken yet
	report  []byte   // the last, which is said again when there is no other
}

// News is how things stand.
type News struct {
	protocol.Roster
	Round      *Round // a new one has a new address
	Redialling bool
	Err        error // a [Parting], once it is all over
}

// Join dials an invite's server, and returns once it has a seat. The context limits only that.
func Join(ctx context.Context, invite Invite, name string) (*Client, error) {
	return join(ctx, net.ListenPacket, invite, name)
}

func join(ctx context.Context, open opener, invite Invite, name string) (*Client, error) {
	c := &Client{
		open: open, invite: invite, done: make(chan struct{}), report: unready(),
		hello: protocol.Hello{Version: version.Source(), Secret: invite.secret[:], Ticket: rand.Text(), Name: protocol.CleanName(name)},
	}
	l, err := c.dial(ctx)
	if err != nil {
		return nil, err
	}
	ctx, c.leave = context.WithCancel(context.Background())
	go c.keep(ctx, l)
	return c, nil
}

// News is safe to ask for on any goroutine.
func (c *Client) News() News {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.news
}

// Play asks for another level, which only the leader gets: a built-in one, or [protocol.Lobby].
func (c *Client) Play(level string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.line != nil {
		offer(c.line.choices, level)
	}
}

// Close leaves the game.
func (c *Client) Close() {
	c.leave()
	<-c.done
}

// line is one connection.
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

// keep serves one line after another, until the game is over for this player.
func (c *Client) keep(ctx context.Context, l *line) {
	defer close(c.done)
	var err error
	for tries := redials; tries > 0; {
		if l != nil {
			err, tries = c.serve(ctx, l), redials
		}
		if !errors.Is(err, ErrGone) || ctx.Err() != nil {
			break
		}
		patience := time.After(answer) // a network that is down fails at once
		if l, err = c.dial(ctx); errors.Is(err, ErrGone) {
			tries--
			select {
			case <-patience:
			case <-ctx.Done():
			}
		}
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.news.Err, c.news.Redialling = partingOf(err), false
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

func (c *Client) connect(l *line) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.line, c.news.Redialling = l, l == nil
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

// receive gives a round's session the updates that have come, and the line that they came on.
func (c *Client) receive(r *Round) (updates [][]byte, on *line) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.news.Round != r {
		return nil, nil
	}
	updates, c.updates = c.updates, nil
	return updates, c.line
}

// send keeps a report that is not urgent for the next heartbeat.
func (c *Client) send(r *Round, report []byte, urgent bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.news.Round != r {
		return
	}
	if c.report = report; urgent && c.line != nil {
		replace(c.line.reports, report)
	}
}

// reject ends the game over an update that does not fit its level.
func (c *Client) reject() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.line != nil {
		go ErrMalformed.close(c.line.conn)
	}
}
