package app

import (
	"slices"
	"strings"

	"tumbler/game"
	"tumbler/internal/campaign"
	"tumbler/internal/netplay/protocol"
	"tumbler/internal/ui"
)

func (t *together) menu(a *App) *sheet {
	state := t.game.State()
	s := &sheet{Menu: ui.Menu{Heading: t.headline(), Note: t.verdict}, sharp: true}
	var lines []line
	if state.InPlay() {
		s.Heading, s.leave, s.Leaving = t.listed.Title, a.sheets.clear, "Go on"
		s.Note = "Playing: " + strings.Join(slices.DeleteFunc(slices.Clone(t.roster.Names[:]), func(name string) bool { return name == "" }), ", ") + ".\nThe game goes on meanwhile."
		lines = []line{button("Go on", a.sheets.clear)}
	}
	if state.Outcome == game.Won && t.listed.IsFinale() {
		lines = []line{button("Watch the ending", func() {
			a.leaveParty()
			a.goTo(Ending)
		}).aside(pick(t.hosts(), "And end the game", "And leave"))}
	}
	if lines = append(lines, t.echoLines(a)...); t.leads() {
		lines = append(lines, t.leaderLines(a)...)
	} else {
		s.Note += "\n" + t.leader() + " chooses the room, and can rewind or restart it."
	}
	if state.InPlay() {
		lines = append(lines, t.hintLine(a), a.optionsLine(), a.controlsLine())
	}
	s.fill = fixed(append(lines, button("Copy the invite", a.copyInvite),
		button(pick(t.hosts(), "End the game", "Leave the game"), func() { a.goTo(Title) }).aside(pick(t.hosts(), "For everyone", "")))...)
	return s
}

func (t *together) leaderLines(a *App) (lines []line) {
	state := t.game.State()
	if rooms := a.campaign.Rooms(); state.Outcome == game.Won {
		if i := slices.IndexFunc(rooms, func(l *campaign.Level) bool { return l.Key == t.listed.Key }); i >= 0 && i+1 < len(rooms) {
			lines = append(lines, button("Next", func() { t.choose(a, rooms[i+1].Name) }).aside(rooms[i+1].Title))
		}
	}
	return append(lines,
		button("Choose a room", func() { a.open(t.picker(a)) }),
		t.restartLine(a, pick(state.InPlay(), "Restart", "Play it again")))
}

func (t *together) choose(a *App, level string) {
	t.client.Play(level)
	a.notices.say(pick(t.client.News().Redialling, "The host cannot be reached just now", "Opening it for everyone…"))
}

// picker has every room open, since a friend may have come farther.
func (t *together) picker(a *App) *sheet {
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
func (t *together) renewMenu(a *App) {
	if len(a.sheets.open) > 0 && a.sheets.open[0] == t.ownMenu {
		chosen := t.ownMenu.Item().Label
		t.ownMenu = t.menu(a)
		a.sheets.open[0] = t.ownMenu
		t.ownMenu.refresh()
		t.ownMenu.Chosen = max(slices.IndexFunc(t.ownMenu.Items, func(item ui.Item) bool { return item.Label == chosen }), 0)
	}
}
