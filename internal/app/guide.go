package app

import (
	"tumbler/game"
	"tumbler/internal/ghost"
	"tumbler/internal/input"
	"tumbler/internal/ui"
)

// guide gives a level's hints, each only after it has said that it will. It reads the player's
// game and never changes it.
type guide struct {
	heading, text string // on the card; none has been up while the heading is empty
	left          int    // ticks for which that stays
	promised      help   // by it

	step     int // the last that was told, counted from 1
	ghost    *ghost.Ghost
	watched  bool // a ghost has been
	farewell bool // the card is the one that follows it
}

const cardFades = 20 // ticks

// showCard leaves it up for long enough to be read slowly, twice.
func (p *playing) showCard(a *App, heading, text string) {
	const least, eachLetter = 10 * game.TicksPerSecond, 8 // ticks
	g := &p.guide
	g.heading, g.text, g.left, g.farewell, p.intro = heading, text, least+eachLetter*len(text), false, false
	g.promised = p.coming(a)
}

func (p *playing) summon(a *App) {
	g := &p.guide
	g.close()
	summoned, err := ghost.New(p.level.File, p.scene)
	if a.complain(err); err == nil {
		g.ghost, g.watched = summoned, true
		p.showCard(a, "The ghost", "Watch it, or follow. It moves nothing of yours.")
		g.left = 5 * game.TicksPerSecond
	}
}

func (p *playing) bidFarewell(a *App) {
	p.showCard(a, "Your turn", pick(p.skippable(a), "Try it yourself, or skip this room and come back to it later.", "The ghost will play it as often as you like."))
	p.guide.farewell = true
	p.guide.promised = p.coming(a)
}

// tickGuide follows a tick of the player's game.
func (p *playing) tickGuide(a *App) {
	const lookEvery = 15 // ticks, since readings cost a little
	g := &p.guide
	if p.game.State().Outcome != game.Playing {
		if g.left = 0; g.ghost != nil {
			g.ghost.Dismiss()
		}
	}
	if g.ghost != nil {
		staying := !g.ghost.Leaving()
		a.complain(wrap("The ghost has lost its way", g.ghost.Tick()))
		switch {
		case g.ghost.Gone():
			g.close()
		case staying && g.ghost.Leaving():
			p.bidFarewell(a)
		case staying && g.left <= 2*cardFades: // the card stays, but shrinks out of the way
			g.left, g.text = 2*cardFades, ""
		}
	}
	if g.left = max(g.left-1, 0); g.left == 0 {
		g.farewell = false
	} else if p.game.Ticks()%lookEvery == 0 && g.promised != dismissGhost {
		g.promised = p.coming(a)
	}
}

// restartGuide sends a ghost back to the start with the player, who will want to follow it from there.
func (p *playing) restartGuide(a *App) {
	if p.guide.ghost != nil && !p.guide.ghost.Leaving() {
		p.summon(a)
	}
}

// composeGuide draws what was asked for, even where the rest of the HUD is off.
func (p *playing) composeGuide(a *App) {
	const patience, reminder = 120 * game.TicksPerSecond, 8 * game.TicksPerSecond
	g, key, page := &p.guide, a.legend.Actions[input.Hint], &a.page
	if crown, found := p.scene.Ghost.Crown(p.clock.share()); found {
		page.GhostMarker(a.frame.Camera, crown, p.scene.Ghost.Opacity)
	}
	switch late := p.game.Ticks() - patience; {
	case g.left > 0:
		page.Opacity = min(float32(g.left)/cardFades, 1)
		page.Hint(g.heading, g.text, ui.Prompt{Key: key, Does: p.describe(g.promised)})
		page.Opacity = 1
	case g.heading == "" && late > 0 && late < reminder && a.settings.HUD && p.level.Nudge != "" && p.game.State().Outcome == game.Playing:
		page.Prompts(ui.Prompt{Key: key, Does: "A nudge, if you would like one"})
	}
}

func (g *guide) close() {
	if g.ghost != nil {
		g.ghost.Close()
		g.ghost = nil
	}
}
