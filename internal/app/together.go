package app

import (
	"strings"
	"time"

	"tumbler/game"
	"tumbler/internal/input"
	"tumbler/internal/netplay"
	"tumbler/internal/netplay/protocol"
	"tumbler/internal/progress"
	"tumbler/internal/ui"
)

// together is the company of friends, on a server.
type together struct {
	*playing
	*party
	session *netplay.Session
	outcome game.Outcome // as of the last tick
	ticks   int
	others  ui.Company
}

// settling is the ticks of a level's first frames, which may take seconds while the server plays on.
const settling = 30

func newTogether(a *App, v *visit, session *netplay.Session) *playing {
	p := newPlaying(a, v)
	p.company = &together{playing: p, party: a.party, session: session, outcome: game.Playing, others: ui.Company{Names: a.party.roster.Names[:]}}
	p.uncounted, p.step = true, func(in ...game.Input) error {
		session.Step(in[0])
		return nil
	}
	p.scene.Show(v.game, v.game.State())
	p.takeAim()
	v.open(a)
	if party := a.party; !party.greeted {
		if party.greeted, party.roster = true, party.client.News().Roster; party.hosts() {
			a.open(a.invitation())
		}
	}
	return p
}

func (t *together) leads() bool   { return t.roster.Leader == t.game.Seat() }
func (*together) shared() bool    { return true }
func (t *together) nextHint() int { return t.session.NextHint() }
func (t *together) show(a *App)   { t.others.Draw(&a.page, a.frame.Camera, t.scene, t.clock.share()) }

func (t *together) pace(a *App, e *input.Events, elapsed time.Duration) time.Duration {
	if !t.leads() && (a.hit(e, input.Restart) || a.hit(e, input.Rewind)) {
		a.refuse("Only " + t.leader() + " can rewind or restart")
	} else if a.sheets.top() == nil && a.hit(e, input.Point) && !t.turns(a, e) {
		t.wanted = game.Point
	}
	return elapsed
}

func (t *together) follow(a *App, _ *input.Events) (bool, error) {
	news := t.client.News()
	switch a.standing = ""; {
	case news.Err != nil:
		a.goTo(parted("The game is over", news.Err, t.party))
	case t.session.Over():
		a.goTo(toRound)
	case news.Redialling:
		a.standing = "The connection is lost. Trying again…"
	case news.Roster != t.roster:
		t.announce(a, news.Roster)
	}
	return !a.curtain.falling(), nil
}

func (t *together) announce(a *App, now protocol.Roster) {
	var news []string
	for seat, was := range t.roster.Names {
		if was != "" && was != now.Names[seat] {
			news = append(news, was+" has left")
		}
		if is := now.Names[seat]; is != "" && is != was {
			news = append(news, is+" has joined")
		}
	}
	if now.Leader != t.roster.Leader && now.Leader == t.game.Seat() {
		news = append(news, "You lead now")
	}
	if t.roster = now; len(news) > 0 {
		a.notices.say(strings.Join(news, ". "))
		a.sound.MenuChose()
	}
	t.renewMenu(a)
}

// ticked goes by the state, since one who joins late has missed the events.
func (t *together) ticked(a *App) {
	state := t.game.State()
	if t.ticks++; t.ticks <= settling {
		t.arrived = state.Time
	}
	t.arrived = min(t.arrived, state.Time)
	t.others.Tick(t.game.Events())
	if state.Outcome == t.outcome {
		return
	}
	t.outcome, t.endedAt, t.verdict = state.Outcome, state.Time, state.Reason
	switch state.Outcome {
	case game.Won:
		t.verdict = strings.TrimSpace(t.level.Outro + "\n" + t.listed.Title + " took you " + ui.Time(state.Clock) + ", together.")
		if t.listed.Key != "" && t.ticks > 1 { // and not before the player came
			a.ledger.Records.Add(t.listed.Key, progress.Record{})
			a.keep(progress.Win{Key: t.listed.Key})
		}
	case game.Playing: // the leader has gone back
		a.sheets.clear()
	}
	t.renewMenu(a)
}
