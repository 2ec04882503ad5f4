package app

import (
	"slices"

	"tumbler/game"
	"tumbler/internal/campaign"
	"tumbler/internal/input"
	"tumbler/internal/settings"
	"tumbler/internal/ui"
)

func (p *alone) menu(a *App) *sheet {
	s := &sheet{Menu: ui.Menu{Heading: p.headline(), Note: p.verdict, Badges: p.badges(a)}}
	var lines []line
	switch state := p.game.State(); {
	case state.InPlay():
		lines = p.pauseMenu(a, s)
	case state.Outcome == game.Won:
		lines = p.winMenu(a, s)
	default:
		lines = p.lossMenu(a, s)
	}
	s.fill = fixed(append(lines, button("Quit", a.quit))...)
	return s
}

// pauseMenu, winMenu and lossMenu word a sheet, and give its lines but the last.
func (p *alone) pauseMenu(a *App, s *sheet) []line {
	s.Heading, s.Note, s.leave, s.Leaving = "Paused", p.level.Intro, a.sheets.clear, "Go on"
	return slices.Concat(
		[]line{button("Go on", a.sheets.clear).aside(p.listed.Title)},
		p.echoLines(a),
		[]line{p.restartLine(a, "Restart"), p.hintLine(a)},
		p.skipLines(a),
		[]line{a.optionsLine(), a.controlsLine(), button("Take a picture", func() { a.curious.screenshot, p.posing = true, true })},
		[]line{p.leaveLine(a, "Leave the level")})
}

func (p *alone) winMenu(a *App, s *sheet) (lines []line) {
	if s.sharp = true; p.listed.IsFinale() {
		lines = append(lines, a.endingLine())
	}
	rest := []line{p.leaveLine(a, choosing)}
	if next := a.campaign.Next(p.listed.Key, a.ledger); next != nil && p.listed.BuiltIn {
		if wing := a.campaign.WingOf(p.listed.Key); !p.level.IsChapter() && campaign.Count(wing.Levels, (*campaign.Level).Solved, a.ledger) == len(wing.Levels) {
			s.Note += "\nEvery pin of “" + wing.Title + "” is lifted."
		}
		lines = append(lines, button("Next", func() { a.play(next) }).aside(next.Title))
	} else if p.listed.BuiltIn && p.listed.HasPin() {
		s.Note += "\nEvery pin of the great lock is lifted."
		lines, rest = append(lines, p.leaveLine(a, "See the lock")), nil
	}
	return append(slices.Insert(lines, pick(p.survives(), 0, len(lines)), p.restartLine(a, "Play it again")), rest...)
}

func (p *alone) lossMenu(a *App, s *sheet) []line {
	if said := a.sound.Subtitle(); said != "" && said != p.verdict && said != p.level.Intro && a.settings.Subtitles {
		s.Note += "\n“" + said + "”"
	}
	if key := a.legend.Actions[input.Rewind]; key != "" && p.game.CanRewind() {
		s.Note += "\nHold " + key + " to rewind."
	}
	return slices.Concat(p.waysBack(a), p.echoLines(a), p.skipLines(a), []line{a.optionsLine(), p.leaveLine(a, choosing)})
}

const choosing = "Choose a level"

func (p *alone) leaveLine(a *App, label string) line {
	return button(label, func() { a.goTo(atPicker(p.listed)) })
}

func (p *playing) restartLine(a *App, label string) line {
	return button(label, func() { p.restart(a) })
}

// waysBack are the choices after a loss. A checkpoint comes first only for those who have asked for them.
func (p *alone) waysBack(a *App) []line {
	retry := func() { p.goBack(a, game.Retry) }
	switch {
	case !p.game.CanRetry():
		return []line{p.restartLine(a, "Try again")}
	case a.settings.Taste.Checkpoints:
		return []line{button("Back to the checkpoint", retry), p.restartLine(a, "Start again")}
	default:
		return []line{p.restartLine(a, "Try again"), button("Use checkpoints", func() {
			a.settings.Taste.Checkpoints = true
			a.save(settings.Checkpoints)
			retry()
		}).aside("No record")}
	}
}
