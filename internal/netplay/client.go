package netplay

import (
	"context"
	"crypto/rand"
	"errors"
	"net"
	"sync"
	"time"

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

func (c *Client) connect(l *line) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.line, c.news.Redialling = l, l == nil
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
