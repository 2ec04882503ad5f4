package app

import (
	"tumbler/game"
	"tumbler/game/script"
	"tumbler/internal/campaign"
	"tumbler/internal/progress"
	"tumbler/internal/ui"
)

// badgesOf shows a level's par, against a time in ticks or none, and its brass key.
func badgesOf(level *campaign.Level, ticks int, found bool) (badges ui.Badges) {
	if level.Survive > 0 {
		badges[0] = ui.Goal(level.Survive, ticks >= script.Ticks(float64(level.Survive)))
	} else if level.Par > 0 {
		badges[0] = ui.Par(level.Par, level.BeatsPar(ticks))
	}
	if level.HasKey || found {
		badges[1] = ui.Badge{Sign: ui.Key, Text: pick(found, "Key found", "Key hidden"), Earned: found}
	}
	return badges
}

// badges go by the best run, which is this one in a level that keeps no records.
func (p *playing) badges(a *App) ui.Badges {
	ticks := a.ledger.Records[p.listed.BestKey()].Ticks
	if state := p.game.State(); ticks == 0 && state.Outcome == game.Won && !p.uncounted {
		ticks = state.Clock
	} else if state.Outcome == game.Lost && !p.survives() { // an earlier star would seem to be this run's
		ticks = 0
	}
	return badgesOf(p.listed, ticks, p.hasKey(a))
}

func (p *playing) hasKey(a *App) bool { return p.touchedKey || p.listed.KeyFound(a.ledger) }

// keepKey keeps the brass key for good as soon as it is touched. To reach it is the puzzle, so
// no fall, rewind or restart takes it back.
func (p *playing) keepKey(a *App) {
	if p.game.State().Key && !p.hasKey(a) {
		p.touchedKey = true
		a.mark(p.listed, progress.FoundKey)
	}
}

func (p *playing) skippable(a *App) bool {
	return !p.company.shared() && p.listed.BuiltIn && !p.level.IsChapter() && !p.listed.Solved(a.ledger)
}

// skipLines has one if the room can be skipped. It goes on to another, or to the picker if this is the last that is unsolved.
func (p *playing) skipLines(a *App) []line {
	if !p.skippable(a) {
		return nil
	}
	return []line{button("Skip this room", func() {
		a.mark(p.listed, progress.Skipped)
		if next := a.campaign.Next(p.listed.Key, a.ledger); next != nil && next.Key != p.listed.Key {
			a.play(next)
		} else {
			a.goTo(atPicker(p.listed))
		}
	})}
}
