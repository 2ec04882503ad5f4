package app

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"strconv"
	"strings"
	"unicode"

	"tumbler/game/levelfile"
	"tumbler/internal/campaign"
	"tumbler/internal/catalog"
	"tumbler/internal/netplay"
	"tumbler/internal/netplay/protocol"
	"tumbler/internal/ui"
)

const meetingPlace = "meadow"

// party is a game with friends, from joining it to leaving it. It outlasts its levels.
type party struct {
	client  *netplay.Client
	invite  netplay.Invite // that others can use
	stop    func()         // the server; nil unless this game is its host
	roster  protocol.Roster
	greeted bool
}

func (p *party) hosts() bool { return p.stop != nil }

func (p *party) leader() string { return p.roster.Names[p.roster.Leader] }

func (p *party) close() {
	if p.hosts() { // first, so that nobody is made leader of what is ending
		p.stop()
	}
	p.client.Close()
}

func (a *App) leaveParty() {
	if p := a.party; p != nil {
		a.party = nil
		a.errands.inTurn(func() func() {
			p.close()
			return func() {}
		})
	}
}

// Join starts by joining a game.
func Join(invite netplay.Invite) Start {
	return func(a *App) (Stage, error) {
		a.title = name
		return a.gather("Calling the host", func(ctx context.Context, player string) (*party, error) {
			client, err := netplay.Join(ctx, invite, player)
			return &party{client: client, invite: invite}, err
		})
	}
}

// hosting starts a server, which the player joins as anyone does.
func hosting(a *App) (Stage, error) {
	return a.gather("Opening the game", func(ctx context.Context, player string) (*party, error) {
		server, err := a.listen()
		if err != nil {
			return nil, err
		}
		serving, stop := context.WithCancel(a.ctx)
		stopped := make(chan struct{})
		a.errands.start(func() func() {
			defer close(stopped)
			err := server.Run(serving)
			return func() { a.complain(err) }
		})
		p := &party{invite: server.Invite(server.Reachable()), stop: func() { stop(); <-stopped }}
		own := server.Invite(net.JoinHostPort("127.0.0.1", strconv.Itoa(server.Address().Port)))
		if p.client, err = netplay.Join(ctx, own, player); err != nil {
			p.stop()
		}
		return p, err
	})
}

// listen takes any port if the usual one is in use.
func (a *App) listen() (*netplay.Server, error) {
	level, err := catalog.Open(meetingPlace)
	if err != nil {
		return nil, err
	}
	if server, err := netplay.Listen(net.JoinHostPort(a.Network, strconv.Itoa(netplay.UsualPort)), level, io.Discard); err == nil {
		return server, nil
	}
	return netplay.Listen(net.JoinHostPort(a.Network, "0"), level, io.Discard)
}

// loadRemote is load for a job that waits on the network, and that the player may give up.
func (a *App) loadRemote(level *campaign.Level, from *party, work func(context.Context, func(step)) (Start, error)) (Stage, error) {
	ctx, giveUp := context.WithCancel(a.ctx)
	l := a.load(level, func(report func(step)) (Start, error) {
		defer giveUp()
		switch start, err := work(ctx, report); {
		case err == nil:
			return start, nil
		case ctx.Err() != nil:
			return Title, nil
		default:
			return parted(pick(from == nil, "Cannot join", "Cannot play"), err, from), nil
		}
	})
	l.giveUp, a.curtain.shut = giveUp, 1
	return l.start(a)
}

// gather makes a party, and then goes to its round.
func (a *App) gather(doing string, meet func(context.Context, string) (*party, error)) (Stage, error) {
	player, listed := cmp.Or(a.Name, a.settings.Name), &campaign.Level{Heading: levelfile.Heading{Title: "Playing together"}}
	return a.loadRemote(listed, nil, func(ctx context.Context, report func(step)) (Start, error) {
		report(step{doing, 0.1})
		p, err := meet(ctx, player)
		return func(a *App) (Stage, error) {
			a.party = p
			return toRound(a)
		}, err
	})
}

// toRound loads the level that the party is in.
func toRound(a *App) (Stage, error) {
	p := a.party
	round := p.client.News().Round
	listed := &campaign.Level{Heading: levelfile.Heading{Title: round.Name}}
	for _, level := range a.campaign.Levels() {
		listed = pick(level.Name == round.Name, level, listed)
	}
	return a.loadRemote(listed, p, func(ctx context.Context, report func(step)) (Start, error) {
		return enter(ctx, round, a.Log, report)
	})
}

func enter(ctx context.Context, round *netplay.Round, log io.Writer, report func(step)) (Start, error) {
	session, err := round.Load(log)
	if err != nil {
		return nil, err
	}
	v := visitOf(session.Level, session.Game, report)
	if !session.Level.BuiltIn {
		v.listed.Key = "" // whatever its name, it is no level of the player's own
	}
	report(step{"Taking your seat", 1})
	if err := session.Enter(ctx, 0); err != nil {
		session.Close()
		return nil, err
	}
	return func(a *App) (Stage, error) { return newTogether(a, v, session), nil }, nil
}

// parted goes back to the title and says why. It offers a way back into the party, if there was one and that may go on.
func parted(heading string, why error, from *party) Start {
	return func(a *App) (Stage, error) {
		a.log(why)
		h := a.goHome()
		lines := []line{button("Go on", a.sheets.pop)}
		if from != nil && !from.hosts() && !errors.Is(why, netplay.ErrEnded) {
			lines = append(lines, button("Join again", func() { a.goTo(Join(from.invite)) }))
		}
		a.open(&sheet{Menu: ui.Menu{Heading: heading, Note: sentence(why)}, fill: fixed(lines...)})
		return h, nil
	}
}

func sentence(err error) string {
	letters := []rune(strings.TrimSuffix(err.Error(), "."))
	return string(unicode.ToUpper(letters[0])) + string(letters[1:]) + pick(letters[len(letters)-1] == '…', "", ".")
}
