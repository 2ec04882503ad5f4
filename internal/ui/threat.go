package ui

import "tumbler/game"

// threat points from the edge of the page to a danger, whose bearing is in degrees clockwise from straight ahead.
func (p *Page) threat(alarm game.Alarm, bearing float32) {
	const inset, radius = 110, 25 // which keep it clear of the clock and the prompts
	colour, sign := brass, "?"
	if alarm == game.Pursued {
		colour, sign = coral, "!"
	}
	dx, dy := pointing(bearing, 1)
	x, y := p.width/2+dx*(p.width/2-inset), p.height/2+dy*(p.height/2-inset)
	disc := around(x, y, 2*radius, 2*radius)
	p.fill(disc.inset(-3, -3), radius+3, ink)
	p.fill(disc, radius, colour)
	p.line(heading, disc, centred, ink, sign)
	p.chevron(x+dx*radius*1.7, y+dy*radius*1.7, radius*0.65, bearing, colour)
}
