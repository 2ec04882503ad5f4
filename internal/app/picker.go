package app

import (
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"tumbler/internal/campaign"
	"tumbler/internal/catalog"
	"tumbler/internal/progress"
	"tumbler/internal/ui"
)

// picker has a tab for each wing, and one for the player's own levels. It opens on a level, unless that is nil.
func (h *home) picker(a *App, at *campaign.Level) *sheet {
	s := &sheet{Menu: ui.Menu{Heading: "The great lock"}}
	wings := append(slices.Clone(a.campaign), campaign.Wing{Title: "Your levels"})
	seek := func() {
		for tab, wing := range wings {
			if i := slices.IndexFunc(wing.Levels, func(l *campaign.Level) bool { return at != nil && l.Name == at.Name }); i >= 0 {
				s.Show(tab, i)
				at = nil
			}
		}
	}
	for _, wing := range wings {
		s.Tabs = append(s.Tabs, wing.Title)
	}
	seek()
	a.album.forgetFaults()
	a.errands.start(func() func() {
		own, err := campaign.Own()
		return func() {
			wings[len(wings)-1].Levels = own
			seek()
			a.complain(err)
		}
	})

	s.fill = func() (lines []line) {
		const nearby = 8 // levels, whose pictures are fetched
		if levels := wings[s.Tab].Levels; len(levels) > 0 && levels[0].BuiltIn && levels[0].IsChapter() {
			s.Note, s.Badges = a.chaptersFinished(levels), ui.Badges{}
		} else {
			s.Note, s.Badges = a.pinsLifted(), a.keysFound()
		}
		for i, level := range wings[s.Tab].Levels {
			if max(i-s.Chosen, s.Chosen-i) < nearby {
				a.previewOf(h.ctx, level)
			}
			lines = append(lines, a.levelLine(level))
		}
		if s.Blank = ""; lines == nil {
			s.Blank = "Levels that you put in this folder appear here:\n" + catalog.OwnFolder() + "\n\nThe command “tumbler new FILE” writes one to start from."
		}
		return lines
	}
	s.tick = func(time.Duration) bool {
		if s.Chosen >= 0 && s.Chosen < len(wings[s.Tab].Levels) {
			h.chosen = wings[s.Tab].Levels[s.Chosen]
		}
		return false
	}
	return s
}

// pinsLifted counts the rooms', and names any chapter that has added its own.
func (a *App) pinsLifted() string {
	rooms, more := a.campaign.Rooms(), " lifted"
	for _, chapter := range a.campaign.Pins()[len(rooms):] {
		if chapter.Solved(a.ledger) {
			more = ", and " + chapter.Title + "'s"
		}
	}
	return fmt.Sprintf("%d of %d pins%s", campaign.Count(rooms, (*campaign.Level).Solved, a.ledger), len(rooms), more)
}

func (a *App) keysFound() (badges ui.Badges) {
	rooms := a.campaign.Rooms()
	if hidden := campaign.Count(rooms, func(l *campaign.Level, _ progress.Ledger) bool { return l.HasKey }, a.ledger); hidden > 0 {
		found := campaign.Count(rooms, (*campaign.Level).KeyFound, a.ledger)
		badges[0] = ui.Badge{Sign: ui.Key, Text: fmt.Sprintf("%d of %d", found, hidden), Earned: found > 0}
	}
	return badges
}

func (a *App) chaptersFinished(chapters []*campaign.Level) string {
	winnable := campaign.Count(chapters, func(l *campaign.Level, _ progress.Ledger) bool { return !l.Endless }, a.ledger)
	return fmt.Sprintf("%d of %d finished", campaign.Count(chapters, (*campaign.Level).Solved, a.ledger), winnable)
}

func (a *App) levelLine(level *campaign.Level) line {
	record, solved := a.ledger.Records[level.BestKey()], level.Solved(a.ledger)
	item := ui.Item{Kind: ui.Level, Label: level.Title, Help: level.Intro, Value: pick(level.BuiltIn, pick(level.IsChapter(), "Not finished yet", "Not solved yet"), filepath.Base(level.Name)), Solved: solved}
	preview := a.album[level.Key]
	switch item.Picture = preview.picture; {
	case preview.fault != nil:
		item.Warns, item.Value, item.Help = true, "Will not open", briefly(preview.fault, level.Name)
	case !level.Open(a.ledger):
		awaited := level.Awaits(a.ledger)
		item.Locked, item.Help, item.Value = true, "", pick(len(awaited) == 1, "Solve "+awaited[0].Title+" to open it", fmt.Sprintf("Solve %d more rooms to open it", len(awaited)))
		return line{Item: item}
	case record.Ticks > 0:
		item.Value, item.Watchable = pick(level.Survive > 0, "Longest ", "Best ")+ui.Time(record.Ticks), true
	case level.Endless:
		item.Value = "Nothing to win"
	case solved:
		item.Value = pick(level.IsChapter(), "Finished", "Solved")
	case level.Skipped(a.ledger):
		item.Value, item.Skipped = "Skipped", true
	}
	item.Badges = badgesOf(level, record.Ticks, level.KeyFound(a.ledger))
	return line{item, func(deed ui.Deed) {
		if deed.Verb == ui.Other {
			a.watchBest(level)
		} else {
			a.play(level)
		}
	}}
}
