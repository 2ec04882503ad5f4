package app

import (
	"slices"
	"strings"

	"tumbler/game"
	"tumbler/internal/campaign"
	"tumbler/internal/netplay/protocol"
	"tumbler/internal/ui"
)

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
	if rooms := a.campaign.Rooms(); state.Outcome == game.Won {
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

// partyPicker has every room open, since a friend may have come farther.
func (p *playing) partyPicker(a *App) *sheet {
	t := p.together
	s := &sheet{Menu: ui.Menu{Heading: "Choose a room"}}
	wings := slices.DeleteFunc(slices.Clone(a.campaign), func(w campaign.Wing) bool { return w.Levels[0].IsChapter() })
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
			item := ui.Item{Kind: ui.Level, Label: level.Title, Help: level.Intro, Value: pick(solved, "Solved", "Not solved yet"), Solved: solved, Picture: a.previewOf(a.ctx, level).picture}
			lines = append(lines, line{item, func(ui.Deed) { t.choose(a, level.Name) }})
		}
		return lines
	}
	return s
}

// renewMenu is for when what the level's own menu offers has changed, which alone it cannot while that is open.
func (p *playing) renewMenu(a *App) {
	if len(a.sheets.open) > 0 && a.sheets.open[0] == p.ownMenu {
		chosen := p.ownMenu.Item().Label
		p.ownMenu = p.menu(a)
		a.sheets.open[0] = p.ownMenu
		p.ownMenu.refresh()
		p.ownMenu.Chosen = max(slices.IndexFunc(p.ownMenu.Items, func(item ui.Item) bool { return item.Label == chosen }), 0)
	}
}
