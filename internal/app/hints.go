package app

import (
	"fmt"

	"tumbler/internal/ghost"
	"tumbler/internal/ui"
)

// help is what a press of the hint key does.
type help uint8

const (
	putAway help = iota
	nudge
	nextStep
	reread
	showGhost
	dismissGhost
	offerSkip
)

// coming is what a press would do now. With the card down, nothing has been promised, so it gives
// away no more than the player last asked for.
func (p *playing) coming(a *App) help {
	g := &p.guide
	switch next := p.company.nextHint(); {
	case g.ghost != nil && !g.ghost.Leaving():
		return dismissGhost
	case g.heading == "" && (p.level.Nudge != "" || next == len(p.level.Hints)):
		return nudge
	case g.left == 0 && g.step == 0 && g.heading != "":
		return nudge
	case next < len(p.level.Hints) && next+1 != g.step && !g.farewell:
		return nextStep
	case g.left == 0:
		return reread
	case p.skippable(a) && (g.farewell || !p.haunted()):
		return offerSkip
	case p.haunted():
		return showGhost
	}
	return putAway
}

// haunted tells whether the level has a solution for a ghost to play.
func (p *playing) haunted() bool {
	_, err := p.level.Script(ghost.Script)
	return err == nil
}

func (p *playing) describe(h help) string {
	switch again := p.guide.watched; h {
	case nudge:
		return "A nudge"
	case nextStep:
		return "Tell me the next step"
	case reread:
		return "The last step again"
	case showGhost:
		return pick(again, "Watch the ghost again", "Watch a ghost solve it all")
	case dismissGhost:
		return "Send the ghost away"
	case offerSkip:
		return pick(again, "Watch again, or skip the room", "Skip the room…")
	}
	return "Put this away"
}

// hint answers a press.
func (p *playing) hint(a *App) {
	g, wanted := &p.guide, p.coming(a)
	if g.left > 0 && g.promised == nextStep { // though the room has changed since it said so
		wanted = nextStep
	}
	a.sound.MenuChose()
	switch wanted {
	case nudge:
		p.tellNudge(a)
	case nextStep, reread:
		p.tellStep(a)
	case showGhost:
		p.summon(a)
	case dismissGhost:
		g.ghost.Dismiss()
		p.bidFarewell(a)
	case offerSkip:
		a.open(p.stuck(a))
	case putAway:
		g.left, g.farewell = 0, false
	}
}

func (p *playing) tellNudge(a *App) {
	if p.level.Nudge != "" {
		p.showCard(a, "A nudge", p.level.Nudge)
	} else {
		p.showCard(a, "No hints", pick(len(p.level.Hints) > 0, "You have done every step.", "This level has none in words."))
	}
}

func (p *playing) tellStep(a *App) {
	hints := p.level.Hints
	if next := p.company.nextHint(); next < len(hints) {
		p.guide.step = next + 1
		p.showCard(a, fmt.Sprintf("Step %d of %d", next+1, len(hints)), hints[next].Text)
	} else {
		p.showCard(a, "Nearly there", "You have done every step.")
	}
}

// stuck is what is offered after the last hint.
func (p *playing) stuck(a *App) *sheet {
	var lines []line
	if p.haunted() {
		lines = append(lines, button("Watch the ghost again", func() {
			a.sheets.clear()
			p.summon(a)
		}))
	}
	return &sheet{
		Menu: ui.Menu{Heading: "Still stuck?", Note: "Skipping opens the next room. This one waits in the picker, with its pin still to lift."},
		fill: fixed(append(append(lines, button("Keep trying", a.sheets.clear)), p.skipLines(a)...)...),
	}
}

// hintLine is the pause menu's.
func (p *playing) hintLine(a *App) line {
	return button("Hint", func() {
		a.sheets.clear()
		p.hint(a)
	}).aside(p.describe(p.coming(a)))
}
