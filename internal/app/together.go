package app

import (
	"strings"

	"tumbler/game"
	"tumbler/internal/netplay"
	"tumbler/internal/netplay/protocol"
	"tumbler/internal/progress"
	"tumbler/internal/ui"
)

// together is what a level has when it is played with friends, on a server. No menu pauses it.
type together struct {
	*party
	session *netplay.Session
	outcome game.Outcome // as of the last tick
	ticks   int
	company ui.Company
}

// settling is the ticks of a level's first frames, which may take seconds while the server plays on.
const settling = 30

func newTogether(a *App, v *visit, session *netplay.Session) *playing {
	p := newPlaying(a, v)
	p.together = &together{party: a.party, session: session, outcome: game.Playing, company: ui.Company{Names: a.party.roster.Names[:]}}
	p.uncounted, p.step = true, func(in ...game.Input) error {
		session.Step(in[0])
		return nil
	}
	p.scene.Show(v.game, v.game.State())
	p.takeAim()
	v.open(a)
	if party := a.party; !party.greeted {
		if party.greeted, party.roster = true, party.client.News().Roster; party.stop != nil {
			a.open(a.invitation())
		}
	}
	return p
}

// leads is also true of one who plays alone.
func (p *playing) leads() bool {
	return p.together == nil || p.together.roster.Leader == p.game.Seat()
}

// followParty tells whether the level goes on.
func (p *playing) followParty(a *App) bool {
	t := p.together
	news := t.client.News()
	switch {
	case news.Err != nil:
		a.goTo(parted("The game is over", news.Err, t.party))
	case t.session.Over():
		a.goTo(toRound)
	case news.Redialling:
		a.standing = "The connection is lost. Trying again…"
	case news.Roster != t.roster:
		p.announce(a, news.Roster)
	}
	return !a.curtain.falling()
}

func (p *playing) announce(a *App, now protocol.Roster) {
	t := p.together
	var news []string
	for seat, was := range t.roster.Names {
		if was != "" && was != now.Names[seat] {
			news = append(news, was+" has left")
		}
		if is := now.Names[seat]; is != "" && is != was {
			news = append(news, is+" has joined")
		}
	}
	if now.Leader != t.roster.Leader && now.Leader == p.game.Seat() {
		news = append(news, "You lead now")
	}
	if t.roster = now; len(news) > 0 {
		a.notices.say(strings.Join(news, ". "))
		a.sound.MenuChose()
	}
	p.renewMenu(a)
}

// tickTogether goes by the state, since one who joins late has missed the events.
func (p *playing) tickTogether(a *App) {
	t, state := p.together, p.game.State()
	if t.ticks++; t.ticks <= settling {
		p.arrived = state.Time
	}
	p.arrived = min(p.arrived, state.Time)
	t.company.Tick(p.game.Events())
	if state.Outcome == t.outcome {
		return
	}
	t.outcome, p.endedAt, p.verdict = state.Outcome, state.Time, state.Reason
	switch state.Outcome {
	case game.Won:
		p.verdict = strings.TrimSpace(p.level.Outro + "\n" + p.listed.Title + " took you " + ui.Time(state.Clock) + ", together.")
		if p.listed.Key != "" && t.ticks > 1 { // and not before the player came
			a.ledger.Records.Add(p.listed.Key, progress.Record{})
			a.keep(progress.Win{Key: p.listed.Key})
		}
	case game.Playing: // the leader has gone back
		a.sheets.clear()
	}
	p.renewMenu(a)
}

// mayTakeBack says why not, if the last echo is another player's.
func (p *playing) mayTakeBack(a *App) bool {
	may := netplay.MayTakeBack(p.game.State(), p.game.Seat(), p.leads())
	if !may {
		a.notices.say("The last echo is another player's")
	}
	return may
}
