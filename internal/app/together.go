package app

import (
	"slices"
	"strings"

	"tumbler/game"
	"tumbler/internal/campaign"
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

// renewMenu is for when what the level's own menu offers has changed, which alone it cannot while that is open.
func (p *playing) renewMenu(a *App) {
	if len(a.sheets.open) > 0 && a.sheets.open[0] == p.ownMenu {
		p.ownMenu = p.menu(a)
		a.sheets.open[0] = p.ownMenu
		p.ownMenu.refresh()
	}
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

// partyMenu is the level's own, with friends.
func (p *playing) partyMenu(a *App) *sheet {
	t, state := p.together, p.game.State()
	s := &sheet{Menu: ui.Menu{Heading: p.headline(), Note: p.verdict}, sharp: true}
	var lines []line
	if state.InPlay() {
		s.Heading, s.leave, s.Leaving = p.listed.Title, a.sheets.clear, "Go on"
		s.Note = "Playing: " + strings.Join(slices.DeleteFunc(slices.Clone(t.roster.Names[:]), func(name string) bool { return name == "" }), ", ") + ".\nThe game goes on meanwhile."
		lines = []line{button("Go on", a.sheets.clear)}
	}
	if state.Outcome == game.Won && p.listed.IsFinale() {
		lines = []line{button("Watch the ending", func() {
			a.leaveParty()
			a.goTo(Ending)
		}).aside(pick(t.stop == nil, "And leave", "And end the game"))}
	}
	if lines = append(lines, p.echoLines(a)...); p.leads() {
		lines = append(lines, p.leaderLines(a)...)
	} else {
		s.Note += "\n" + t.roster.Names[t.roster.Leader] + " chooses the room, and can rewind or restart it."
	}
	if state.InPlay() {
		lines = append(lines, p.hintLine(a), button("Options", func() { a.open(a.options()) }), button("Controls", func() { a.open(a.rebinding()) }))
	}
	s.fill = fixed(append(lines, button("Copy the invite", a.copyInvite),
		button(pick(t.stop == nil, "Leave the game", "End the game"), func() { a.goTo(Title) }).aside(pick(t.stop == nil, "", "For everyone")))...)
	return s
}

func (p *playing) leaderLines(a *App) (lines []line) {
	t, state := p.together, p.game.State()
	if rooms := a.campaign.Pins(); state.Outcome == game.Won {
		if i := slices.IndexFunc(rooms, func(l *campaign.Level) bool { return l.Key == p.listed.Key }); i >= 0 && i+1 < len(rooms) {
			lines = append(lines, button("Next", func() { t.choose(a, rooms[i+1].Name) }).aside(rooms[i+1].Title))
		}
	}
	return append(lines,
		button("Choose a room", func() { a.open(p.partyPicker(a)) }),
		button(pick(state.InPlay(), "Restart", "Play it again"), func() { p.restart(a) }))
}

func (t *together) choose(a *App, level string) {
	t.client.Play(level)
	a.notices.say(pick(t.client.News().Redialling, "The host cannot be reached just now", "Opening it for everyone…"))
}

// mayTakeBack says why not, if the last echo is another player's.
func (p *playing) mayTakeBack(a *App) bool {
	may := netplay.MayTakeBack(p.game.State(), p.game.Seat(), p.leads())
	if !may {
		a.notices.say("The last echo is another player's")
	}
	return may
}

// partyPicker has every room open, since a friend may have come farther.
func (p *playing) partyPicker(a *App) *sheet {
	t := p.together
	s := &sheet{Menu: ui.Menu{Heading: "Choose a room"}}
	wings := slices.DeleteFunc(slices.Clone(a.campaign), func(w campaign.Wing) bool { return !w.Levels[0].HasPin() })
	for _, wing := range wings {
		s.Tabs = append(s.Tabs, wing.Title)
	}
	s.Tabs = append(s.Tabs, "Meeting place")
	s.fill = func() (lines []line) {
		if s.Tab == len(wings) {
			return []line{button("Back to where you met", func() { t.choose(a, protocol.Lobby) })}
		}
		for _, level := range wings[s.Tab].Levels {
			solved := level.Solved(a.ledger)
			item := ui.Item{Kind: ui.Level, Label: level.Title, Help: level.Intro, Value: pick(solved, "Solved", "Not solved yet"), Solved: solved, Picture: a.pictureOf(a.ctx, level)}
			lines = append(lines, line{item, func(ui.Deed) { t.choose(a, level.Name) }})
		}
		return lines
	}
	return s
}
