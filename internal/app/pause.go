package app

import (
	"slices"

	"tumbler/game"
	"tumbler/internal/campaign"
	"tumbler/internal/input"
	"tumbler/internal/progress"
	"tumbler/internal/settings"
	"tumbler/internal/ui"
)

// menu is the level's own: for a pause, a win or a loss.
func (p *playing) menu(a *App) *sheet {
	if p.together != nil {
		return p.partyMenu(a)
	}
	restart := func() { p.restart(a) }
	s, choice := &sheet{Menu: ui.Menu{Note: p.verdict, Badges: p.badges(a)}}, p.listed
	var lines, skip []line
	if p.skippable(a) {
		skip = []line{p.skipLine(a)}
	}
	leaving := "Choose a level"
	switch state := p.game.State(); {
	case state.InPlay():
		leaving = "Leave the level"
		s.Heading, s.Note, s.leave, s.Leaving = "Paused", p.level.Intro, a.sheets.clear, "Go on"
		lines = slices.Concat([]line{button("Go on", a.sheets.clear).aside(p.listed.Title)}, p.echoLines(a), []line{button("Restart", restart), p.hintLine(a)}, skip, []line{
			button("Options", func() { a.open(a.options()) }),
			button("Controls", func() { a.open(a.rebinding()) }),
			button("Take a picture", func() { a.curious.screenshot, p.posing = true, true }),
		})
	case state.Outcome == game.Won:
		if s.Heading, s.sharp = p.headline(), true; p.listed.IsFinale() {
			lines = append(lines, a.endingLine())
		}
		if next := a.campaign.Next(p.listed.Key, a.ledger); next != nil && p.listed.BuiltIn {
			if wing := a.campaign.WingOf(p.listed.Key); !p.level.IsChapter() && campaign.Count(wing.Levels, (*campaign.Level).Solved, a.ledger) == len(wing.Levels) {
				s.Note += "\nEvery pin of “" + wing.Title + "” is lifted."
			}
			lines = append(lines, button("Next", func() { a.play(next) }).aside(next.Title))
		} else if p.listed.BuiltIn && p.listed.HasPin() {
			s.Note += "\nEvery pin of the great lock is lifted."
			lines = append(lines, button("See the lock", func() { a.goTo(atPicker(choice)) }))
		}
		lines = slices.Insert(lines, pick(p.survives(), 0, len(lines)), button("Play it again", restart))
	default:
		s.Heading, lines = p.headline(), slices.Concat(p.waysBack(a), p.echoLines(a), skip, []line{button("Options", func() { a.open(a.options()) })})
		if said := a.sound.Subtitle(); said != "" && said != p.verdict && said != p.level.Intro && a.settings.Subtitles {
			s.Note += "\n“" + said + "”"
		}
		if key := a.legend.Actions[input.Rewind]; key != "" && p.game.CanRewind() {
			s.Note += "\nHold " + key + " to rewind."
		}
	}
	s.fill = fixed(append(lines, button(leaving, func() { a.goTo(atPicker(choice)) }), button("Quit", a.quit))...)
	return s
}

// waysBack are the choices after a loss. A checkpoint comes first only for those who have asked for them.
func (p *playing) waysBack(a *App) []line {
	restart, retry := func() { p.restart(a) }, func() { p.goBack(a, game.Retry) }
	switch {
	case !p.game.CanRetry():
		return []line{button("Try again", restart)}
	case a.settings.Taste.Checkpoints:
		return []line{button("Back to the checkpoint", retry), button("Start again", restart)}
	default:
		return []line{button("Try again", restart), button("Use checkpoints", func() {
			a.settings.Taste.Checkpoints = true
			a.save(settings.Checkpoints)
			retry()
		}).aside("No record")}
	}
}

// headline names the ending.
func (p *playing) headline() string {
	switch state := p.game.State(); {
	case p.survives():
		return "You lasted " + ui.Time(state.Clock)
	case state.Outcome == game.Won:
		return pick(p.level.IsChapter(), "You made it", "Solved")
	case state.OutOfTime() && p.level.IsChapter():
		return "Out of time"
	default:
		return "Lost"
	}
}

// win saves at once, before the pin has lifted.
func (p *playing) win(a *App) {
	state := p.game.State()
	if state.Overtime {
		p.outlast(a)
		return
	}
	p.ends = p.listed.IsFinale() && !campaign.Ended(a.ledger)
	p.endedAt, p.verdict = state.Time, p.listed.Title+" took you "+ui.Time(state.Clock)+"."
	if p.level.Outro != "" {
		p.verdict = p.level.Outro + "\n" + p.verdict
	}
	if p.attempt == nil {
		return
	}
	win, before := progress.Win{Key: p.listed.Key}, a.ledger.Records[p.listed.Key]
	if !p.uncounted {
		replay, err := p.attempt.Finish()
		a.complain(wrap("The run's replay is lost", err))
		win.Record.Ticks, win.Replay = max(state.Clock, 1), replay
	}
	switch best := a.ledger.Records.Add(win.Key, win.Record); {
	case p.uncounted:
		p.verdict += "\nThis run sets no record."
	case best && before.Ticks > 0:
		p.verdict += "\nThat beats your best, " + ui.Time(before.Ticks) + "."
	case !best:
		p.verdict += "\nYour best is " + ui.Time(before.Ticks) + "."
	}
	a.keep(win)
}
