package app

import (
	"fmt"
	"slices"

	"tumbler/internal/campaign"
	"tumbler/internal/ui"
)

// pinsStanding is what the player has done for each pin of the great lock.
type pinsStanding struct {
	unsolved, keys []bool
	rooms          int // whose pins come first
	keysLeft       bool
}

// standingOfPins has a chapter's spare pin only if it is earned, since the lock opens without it.
func (a *App) standingOfPins() pinsStanding {
	s := pinsStanding{rooms: len(a.campaign.Rooms())}
	for _, level := range a.campaign.Pins() {
		if level.IsChapter() && !level.Solved(a.ledger) {
			continue
		}
		found := level.KeyFound(a.ledger)
		s.unsolved, s.keys = append(s.unsolved, !level.Solved(a.ledger)), append(s.keys, found)
		s.keysLeft = s.keysLeft || level.HasKey && !found
	}
	return s
}

// tallies are the player's own figures. A room that was skipped counts for nothing but its key.
func (a *App) tallies() []ui.Tally {
	rooms := a.campaign.Rooms()
	chapters := slices.DeleteFunc(a.campaign.Levels(), func(l *campaign.Level) bool { return !l.IsChapter() || l.Endless })
	var pars, timed, ticks int
	for _, room := range rooms {
		if best := a.ledger.Records[room.Key].Ticks; best > 0 {
			pars, timed, ticks = pars+pick(room.BeatsPar(best), 1, 0), timed+1, ticks+best
		}
	}
	share := func(label string, count int, of []*campaign.Level) ui.Tally {
		return ui.Tally{Label: label, Value: fmt.Sprintf("%d of %d", count, len(of)), Whole: count == len(of)}
	}
	tallies := []ui.Tally{
		share("Rooms solved", campaign.Count(rooms, (*campaign.Level).Solved, a.ledger), rooms),
		share("Brass keys found", campaign.Count(rooms, (*campaign.Level).KeyFound, a.ledger), rooms),
		share("Pars beaten", pars, rooms),
		share("Chapters finished", campaign.Count(chapters, (*campaign.Level).Solved, a.ledger), chapters),
	}
	if skipped := campaign.Count(rooms, (*campaign.Level).Skipped, a.ledger); skipped > 0 {
		tallies = slices.Insert(tallies, 1, ui.Tally{Label: "Rooms skipped", Value: fmt.Sprint(skipped)})
	}
	if timed > 0 {
		tallies = append(tallies, ui.Tally{Label: pick(timed == 1, "Your best run", fmt.Sprintf("Your %d best runs together", timed)), Value: ui.Time(ticks)})
	}
	return tallies
}
