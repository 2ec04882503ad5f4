package app

import (
	"cmp"
	"fmt"
	"strings"

	"tumbler/internal/input"
	"tumbler/internal/netplay"
	"tumbler/internal/netplay/protocol"
	"tumbler/internal/settings"
	"tumbler/internal/ui"
)

const inviteLines = 3

// Clipboard is the desktop's.
type Clipboard interface {
	Copy(text string)
	Paste() string
}

// gathering is the way into co-op.
func (a *App) gathering() *sheet {
	note := fmt.Sprintf("Up to %d of you meet in the Meadow, and play any room together.\n"+
		"Hosting opens this game to your local network. Only those who have your invite can join.", protocol.Seats)
	return &sheet{Menu: ui.Menu{Heading: "Play together", Note: note}, fill: func() []line {
		return []line{
			button("Host a game", func() { a.goTo(hosting) }),
			button("Join a game", func() { a.open(a.joining()) }),
			button("Your name", func() { a.open(a.naming()) }).aside(cmp.Or(a.settings.Name, "None yet")),
		}
	}}
}

func (a *App) joining() *sheet {
	const longest, asking = 400, "Paste or type the invite that the host gave you."
	s := &sheet{Menu: ui.Menu{Heading: "Join a game", Note: asking}}
	join := func() {
		if invite, err := netplay.ParseInvite(s.Field.Text); err != nil {
			s.Note = sentence(err)
		} else {
			a.goTo(Join(invite))
		}
	}
	a.editable(s, inviteLines, func(text string) {
		s.Note, s.Field.Text = asking, fmt.Sprintf("%.*s", longest, text)
	})
	s.fill = func() []line {
		paste := button("Paste it", func() { s.Field.Text = ""; s.write(a.clipboard.Paste()) })
		if s.Field.Text == "" {
			return []line{paste}
		}
		return []line{button("Join", join), paste}
	}
	return s
}

func (a *App) naming() *sheet {
	s := &sheet{Menu: ui.Menu{Heading: "Your name", Note: "The others see it over your head."}}
	setting, _ := a.settings.Find(settings.Name)
	a.editable(s, 1, func(text string) {
		if len([]rune(text)) <= protocol.MaxName && setting.Set(text) == nil {
			s.Field.Text = text
			a.save(setting.Key)
		}
	})
	s.Field.Text, s.fill = a.settings.Name, fixed(button("Done", a.sheets.pop))
	return s
}

// editable gives a sheet a field, which takes every key that does not work the menu. It is offered each change.
func (a *App) editable(s *sheet, lines int, offer func(text string)) {
	s.Field = &ui.Field{Lines: lines}
	s.write = func(more string) {
		offer(s.Field.Text + strings.Map(func(r rune) rune { return max(r, ' ') }, more))
	}
	s.catch = func(b input.Button, e *input.Events) bool {
		switch letters := []rune(s.Field.Text); {
		case b == input.Backspace:
			offer(string(letters[:max(len(letters)-1, 0)]))
		case b == "v" && e.Held("left_ctrl", "right_ctrl"), b == "insert" && e.Held("left_shift", "right_shift"):
			s.write(a.clipboard.Paste())
		case b.Device() == input.Pad:
			return false
		}
		return !ui.WorksBesideField(b)
	}
}

// invitation is what a host is shown first.
func (a *App) invitation() *sheet {
	p := a.party
	s := &sheet{Menu: ui.Menu{
		Heading: "You are hosting", Field: &ui.Field{Text: p.invite.String(), Lines: inviteLines, Fixed: true},
		Note: "Your game is open to your local network until you end it. Friends there can join with this invite.",
	}}
	s.fill = fixed(button("Copy the invite", a.copyInvite), button("Go on", a.sheets.pop))
	return s
}

func (a *App) copyInvite() {
	a.clipboard.Copy(a.party.invite.String())
	a.notices.say("The invite is on the clipboard")
}
