package ui

import (
	"image/color"

	"tumbler/game"
	"tumbler/internal/input"
)

var (
	carrotOrange = color.NRGBA{0xff, 0x8c, 0x2c, 0xff}
	leafGreen    = color.NRGBA{0x9c, 0xd0, 0x64, 0xff}
)

// outing shows the day, and the sun on its way over the sky. Near sunset it has a rim, and counts the seconds.
func (c *chips) outing(o *game.Outing, flashes bool) {
	const width, height, radius, beads = 150, 104, 52, 13
	if o.Days == 0 {
		return
	}
	b := box{c.right - width, c.top, width, height}
	c.top += height + chipGap
	c.plaque(b, 0.75)
	x, horizon, gone, sun := b.middleX(), b.y+radius+20, 1-float32(o.Left)/float32(max(o.Ticks, 1)), brass
	if o.Late() {
		if sun = coral; !flashes || o.Left%game.TicksPerSecond < game.TicksPerSecond*2/3 {
			c.rim(b, 12, 2.5, coral)
		}
		c.line(subheading, around(x, horizon-18, radius, 30), centred, coral, units(min((o.Left+game.TicksPerSecond-1)/game.TicksPerSecond, 99)))
	}
	for i := 1; i < beads; i++ {
		dx, dy := pointing(180*float32(i)/beads-90, radius)
		colour := cream
		if float32(i)/beads < gone {
			colour = faded(muted, 0.35)
		}
		c.fill(around(x+dx, horizon+dy, 4, 4), 2, colour)
	}
	c.stroke(x-radius-10, horizon, x+radius+10, horizon, 2, muted)
	if dx, dy := pointing(180*gone-90, radius); o.Night == 0 {
		c.sun(x+dx, horizon+dy, 11, sun)
	} else {
		c.fill(around(x, horizon-24, 26, 26), 13, cream)
		c.fill(around(x+6, horizon-28, 20, 20), 10, ink)
	}
	pieces := [...]string{"Day ", units(o.Day), " of ", units(o.Days)}
	c.write(smallBold, x-c.measure(smallBold, pieces[:]...)/2, horizon+17, cream, pieces[:]...)
}

// vitals shows what a player has eaten of what is asked, its breath while that is short, and whether it is hidden.
func (c *chips) vitals(s *Sight, player *game.Player) {
	if asked := s.State.Outing.Food; asked > 0 || player.Food > 0 {
		pieces, colour := [...]string{units(player.Food), " / ", units(asked)}, cream
		if asked == 0 {
			clear(pieces[1:])
		}
		const ticked = 24
		x, y, words := c.add(c.measure(bodyBold, pieces[:]...) + ticked)
		if c.carrot(x, y, 11); asked > 0 && player.Food >= asked {
			colour = leafGreen
			c.tick(words.right()-8, y, 6, colour)
		}
		c.write(bodyBold, words.x, y, colour, pieces[:]...)
		c.gain(x-18-chipGap, y, player.Gain, s.State.Time-player.Gained)
	}
	if s.Level.Physique().Animal {
		const length = 78
		x, y, words := c.add(length)
		colour := brass
		if player.Winded {
			colour = coral
			c.cross(x, y, 5.5, colour)
		} else {
			c.chevron(x-4, y, 6, pointsRight, colour)
			c.chevron(x+4, y, 6, pointsRight, colour)
		}
		c.fill(box{words.x, y - 4, length, 8}, 4, wood)
		c.fill(box{words.x, y - 4, length * player.Breath(), 8}, 4, colour)
	}
	if player.Hidden && player.Deed != game.Sleeping {
		x, y, words := c.add(c.measure(smallBold, "Hidden"))
		for _, puff := range [...][2]float32{{-6, 2}, {0, -2}, {6, 2}} {
			c.fill(around(x+puff[0], y+puff[1], 12, 12), 6, leafGreen)
		}
		c.write(smallBold, words.x, y, cream, "Hidden")
	}
}

// gain shows, leftwards from a point, by how much a count changed some ticks ago.
func (p *Page) gain(right, y float32, by, ticks int) {
	const shown, fading = 2, 0.5 // seconds
	opacity := p.Opacity
	defer func() { p.Opacity = opacity }()
	if p.Opacity *= fadingAfter(ticks, shown, fading); by == 0 || p.Opacity == 0 {
		return
	}
	sign, colour := "+", leafGreen
	if by < 0 {
		sign, colour, by = "-", coral, -by
	}
	width := p.measure(bodyBold, sign, units(by)) + 20
	p.fill(box{right - width, y - chipHeight/2, width, chipHeight}, 12, colour)
	p.write(bodyBold, right-width+10, y, ink, sign, units(by))
}

// paws says what an animal can do: about a threat or else, while they have any opacity, with all its buttons.
func (h *HUD) paws(p *Page, s *Sight, teaching float32) {
	player, keys, threat := s.own(), &h.Legend.Actions, &s.State.Threat
	sprint, spray := Prompt{keys[input.Sprint], "Sprint"}, Prompt{keys[input.Spray], "Spray: costs 3 carrots"}
	switch threatened := threat.Alarm == game.Pursued; {
	case threatened && player.Hidden:
		p.warn(threat, "Stay hidden")
	case threatened && player.Beset && player.Food >= game.SprayCost:
		p.Prompts(spray)
		p.warn(threat, "Spray now")
	case threatened:
		p.Prompts(sprint)
		p.warn(threat, "Run for a shrub")
	case s.Intro && teaching > 0:
		p.Opacity *= teaching
		p.Prompts(Prompt{h.Legend.Move, "Walk"}, Prompt{keys[input.Use], "Eat"}, sprint, spray,
			Prompt{keys[input.Jump], "Jump"}, Prompt{keys[input.Hint], "Hint"}, Prompt{keys[input.Pause], "Pause"})
	}
}

func (p *Page) sun(x, y, size float32, colour color.NRGBA) {
	p.fill(around(x, y, size*1.2, size*1.2), size, colour)
	for ray := range 8 {
		dx, dy := pointing(45*float32(ray), size)
		p.stroke(x+dx*0.85, y+dy*0.85, x+dx, y+dy, size*0.2, colour)
	}
}

func (p *Page) carrot(x, y, size float32) {
	for _, degrees := range [...]float32{5, 45, 85} {
		dx, dy := pointing(degrees, size*0.6)
		p.stroke(x+size*0.35, y-size*0.35, x+size*0.35+dx, y-size*0.35+dy, size*0.24, leafGreen)
	}
	for _, part := range [...][2]float32{{0.1, 0.72}, {0.45, 0.5}, {0.8, 0.25}} { // how far it reaches, and how thick it is
		p.stroke(x+size*0.15, y-size*0.15, x-size*part[0], y+size*part[0], size*part[1], carrotOrange)
	}
}
