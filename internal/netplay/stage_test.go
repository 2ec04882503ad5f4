package netplay

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"tumbler/game"
	"tumbler/internal/catalog"
	"tumbler/internal/library"
	"tumbler/internal/netplay/netplaytest"
)

// yard has a crate at the first player's feet, and a wall.
const yard = `
format = 1
rewind = true
echoes = 2
player = { pitch = -40 }
body = [
  { shape = "box", size = [200, 1, 200], at = [0, -0.5, 0] },
  { shape = "box", size = [20, 3, 1], at = [0, 1.5, 12.5] },
  { id = "crate", shape = "box", size = [0.5, 0.5, 0.5], at = [0, 0.25, -1.6], mass = 10 },
]
`

const tick = time.Second / game.TicksPerSecond

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func levelOf(t testing.TB, nameOrText string) catalog.Level {
	t.Helper()
	level, err := catalog.Open(nameOrText)
	if strings.Contains(nameOrText, "\n") {
		level, err = catalog.Load("yard.toml", []byte(nameOrText), library.New(fstest.MapFS{}, t.Output()))
	}
	must(t, err)
	return level
}

// stage is a server and its players, with real QUIC on a network in memory and the test's own clock.
type stage struct {
	*testing.T
	network netplaytest.Network
	server  *Server
	invite  Invite
	stop    func()
	players []*player

	mutex sync.Mutex
	log   strings.Builder
}

type player struct {
	*Session
	client *Client
	link   *netplaytest.Link
	input  game.Input
	events []game.Event // all so far
}

func onStage(t *testing.T, level catalog.Level, play func(*stage)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s := &stage{T: t}
		var err error
		s.server, err = listen(s.network.Through(nil), "", level, s)
		must(t, err)
		s.invite = s.server.Invite(s.server.Reachable())
		ctx, cancel := context.WithCancel(t.Context())
		stopped := make(chan error)
		go func() { stopped <- s.server.Run(ctx) }()
		s.stop = sync.OnceFunc(func() {
			cancel()
			must(t, <-stopped)
		})
		defer time.Sleep(time.Minute) // for the last packets and timers
		defer s.stop()
		defer func() {
			for _, p := range s.players {
				p.client.Close()
				p.Close()
			}
		}()
		play(s)
	})
}

func (s *stage) Write(line []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.log.Write(line)
}

func (s *stage) logged(text string) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return strings.Contains(s.log.String(), text)
}

// join returns once the newcomer is in the game.
func (s *stage) join(conditions netplaytest.Conditions) *player {
	s.Helper()
	p := &player{link: netplaytest.NewLink(conditions)}
	var err error
	p.client, err = join(s.Context(), s.network.Through(p.link), s.invite, fmt.Sprint("Guest ", len(s.players)+1))
	must(s, err)
	s.players = append(s.players, p)
	s.enter(p)
	return p
}

func (s *stage) enter(p *player) {
	s.Helper()
	if p.Session != nil {
		p.Close()
	}
	var err error
	p.Session, err = p.client.News().Round.Load(s.Output())
	must(s, err)
	p.input = game.Input{Aim: p.own().Aim}
	s.until("it has a seat", func() bool { return p.seated(0) })
}

// play has every player hold its input.
func (s *stage) play(ticks int) {
	for range ticks {
		for _, p := range s.players {
			p.Step(p.input)
			p.events = append(p.events, p.Events()...)
		}
		time.Sleep(tick)
	}
}

func (s *stage) press(p *player, buttons game.Buttons) {
	p.input.Buttons |= buttons
	s.play(1)
	p.input.Buttons &^= buttons
}

func (s *stage) until(what string, so func() bool) {
	s.Helper()
	for range 30 * game.TicksPerSecond {
		if so() {
			return
		}
		s.play(1)
	}
	s.Fatalf("waited in vain until %s. The server said:\n%s", what, &s.log)
}

// truth is the server's state.
func (s *stage) truth() *game.State {
	synctest.Wait()
	return s.server.table.match.game.State()
}

func (p *player) own() *game.Player { return &p.State().Players[p.Seat()] }

func (p *player) heard(kind game.EventKind) (count int) {
	for _, e := range p.events {
		if e.Kind == kind {
			count++
		}
	}
	return count
}

func (p *player) entity(t testing.TB, id string) *game.Entity {
	t.Helper()
	found, err := p.Find(id)
	must(t, err)
	return &p.State().Entities[found]
}
