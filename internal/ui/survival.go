package ui

import "tumbler/game"

// Goal is the badge for lasting some seconds.
func Goal(seconds float32, lasted bool) Badge {
	pieces := minutesAndSeconds(int(seconds) * game.TicksPerSecond)
	badge := Badge{Star, "Last ", lasted}
	if lasted {
		badge.Text = "Lasted "
	}
	badge.Text += pieces[0] + pieces[1] + pieces[2]
	return badge
}

// survival is the clock of a level that is won by lasting, over a bar that fills towards its pin.
func (h *HUD) survival(c *chips, s *Sight) {
	const width, height, padding = cornerWidth, 68, 14
	b, goal, won := box{c.right - width, c.top, width, height}, s.Level.TicksToSurvive(), s.State.Outcome == game.Won
	c.top += height + chipGap
	c.plaque(b, 0.75)
	b = b.inset(padding, 6)
	pin, bar := b.cutRight(22), b.cutBottom(14).inset(0, 4)
	c.fill(bar, 3, wood)
	c.fill(bar.cutLeft(bar.w*min(float32(s.State.Clock)/float32(goal), 1)), 3, brass)
	now, then, lift := minutesAndSeconds(s.State.Clock), minutesAndSeconds(goal), float32(0)
	c.write(heading, b.x, b.middleY(), cream, now[:]...)
	if won {
		lift = 1
	} else {
		c.write(small, b.right()-c.measure(small, "Pin lifts"), b.middleY()-9, muted, "Pin lifts")
		c.write(small, b.right()-c.measure(small, "at ", then[0], then[1], then[2]), b.middleY()+10, muted, "at ", then[0], then[1], then[2])
	}
	c.pin(pin.right()-6, pin.middleY()+4, 20, lift)

	if s.Longest > 0 {
		best, colour := minutesAndSeconds(max(s.Longest, s.State.Clock)), muted
		if s.State.Clock > s.Longest {
			colour = brass
		}
		x, y, words := c.add(c.measure(smallBold, "Best ", best[0], best[1], best[2]))
		c.star(x, y, 9, colour, s.State.Clock > s.Longest)
		c.write(smallBold, words.x, y, cream, "Best ", best[0], best[1], best[2])
	}
	if s.State.Overtime {
		h.pinLifts(c.Page, s.State.Clock-goal)
	} else if s.State.Outcome == game.Playing && s.State.Clock < goal && !s.State.Unleashed {
		h.countOut(c.Page, goal-s.State.Clock, brass)
	}
}

// pinLifts is shown high on the page, clear of the fight, some ticks after the level is won.
func (h *HUD) pinLifts(p *Page, ticks int) {
	const shown, fading, rises = 4, 1, 50 // seconds, seconds, ticks
	const words = "The pin lifts"
	opacity := p.Opacity
	defer func() { p.Opacity = opacity }()
	if p.Opacity *= fadingAfter(ticks, shown, fading); p.Opacity == 0 {
		return
	}
	b, lift := around(p.width/2, p.height*0.2, p.measure(heading, words)+110, 104), min(float32(ticks)/rises, 1)
	p.plaque(b, 0.75)
	p.rim(b, 12, 2, brass)
	p.pin(b.x+42, b.middleY()+8, 36, lift*lift*(3-2*lift))
	p.write(heading, b.x+82, b.middleY(), brass, words)
}

// pin stands in its socket, and is drawn out of it by a share.
func (p *Page) pin(x, y, size, lift float32) {
	colour, up := muted, y-lift*size*0.62
	if lift > 0 {
		colour = brass
	}
	p.stroke(x, up-size*0.2, x, up+size*0.62, size*0.2, colour)
	p.diamond(x, up-size*0.25, size*0.3, colour)
	for _, side := range [...]float32{-1, 1} {
		p.fill(around(x+side*size*0.3, y+size*0.58, size*0.22, size*0.6), size*0.06, cream)
	}
}
