package ui

import (
	"image/color"

	"tumbler/game"
)

// The widgets in the top right corner are chips, each with a sign and a few words.
const cornerWidth, chipHeight, chipGap = 220, 34, 6

// chips is where the next goes. A full column goes on beside itself.
type chips struct {
	*Page
	right, top float32
}

// add draws a chip's plaque, and gives the middle of its sign and the room for its words.
func (c *chips) add(width float32) (x, y float32, words box) {
	const sign, padding = 36, 12
	if c.top+chipHeight > c.height*0.7 {
		c.right, c.top = c.right-cornerWidth-chipGap, c.height*0.4
	}
	words = box{w: min(sign+width+padding, cornerWidth), h: chipHeight, y: c.top}
	words.x, c.top = c.right-words.w, c.top+chipHeight+chipGap
	c.plaque(words, 0.75)
	words.cutRight(padding)
	return words.cutLeft(sign).x + 18, words.middleY(), words
}

func (h *HUD) corner(p *Page, s *Sight) {
	c, player := chips{p, p.width - margin, margin}, s.own()
	h.timeline(&c, s)
	if s.Level.Survive > 0 {
		h.survival(&c, s)
	}
	if allowed := s.Level.TicksAllowed(); allowed > 0 || (h.Timer && s.Level.Survive == 0 || h.Stopped) && !s.Level.Endless {
		h.timer(&c, s.State.Clock, allowed, s.Level.Hurries(&s.State.Status))
	}
	if s.State.Outcome == game.Playing && s.Level.TicksAllowed() > 0 {
		h.countOut(p, s.Level.TicksAllowed()-s.State.Clock, coral)
	}
	if s.Level.Swarm != nil {
		c.swarm(len(s.State.Swarmers))
	}
	if h.Slow {
		x, y, words := c.add(p.measure(smallBold, "Slow motion"))
		p.clockFace(x, y, 9, float32(s.State.Time%game.TicksPerSecond)*6, brass)
		p.write(smallBold, words.x, y, cream, "Slow motion")
	}
	c.outing(&s.State.Outing, h.Flashes)
	c.vitals(s, player)
	if compass := s.State.Compass; compass.On && s.State.Outcome == game.Playing {
		metres := int(min(compass.To.Sub(player.Eye).Len(), 9999) + 0.5)
		pieces := [...]string{hundreds(metres), units(metres), " m"}
		var label float32
		if compass.Label != "" {
			label = p.measure(small, compass.Label, "  ")
		}
		x, y, words := c.add(label + p.measure(bodyBold, pieces[:]...))
		p.arrow(x, y, 9, Bearing(s.Camera, compass.To), brass)
		p.write(small, words.x, y, brass, compass.Label)
		p.write(bodyBold, words.x+label, y, cream, pieces[:]...)
	}
	for _, tally := range s.State.Tallies {
		c.tally(tally)
	}
	if s.State.Key || s.KeyKept {
		x, y, words := c.add(p.measure(smallBold, "Brass key"))
		p.key(x+1, y, 10, brass, true)
		p.write(smallBold, words.x, y, cream, "Brass key")
	}
	if player.Eyewear != game.NoGlasses && s.State.InPlay() {
		h.glasses(&c, player)
	}
	if held := player.Grip.Held; held != game.Nothing {
		mass := s.State.Entities[held].Look.Text
		x, y, words := c.add(p.measure(smallBold, mass, " kg"))
		p.rim(around(x, y, 16, 16), 3, 2.5, brass)
		p.write(smallBold, words.x, y, cream, mass, " kg")
	}
}

// timer counts up or, with a limit, down. The last seconds stand out by their rim as well as their colour.
func (h *HUD) timer(c *chips, ticks, allowed int, hurry bool) {
	seconds, colour := ticks/game.TicksPerSecond, cream
	if allowed > 0 {
		seconds = (allowed - ticks + game.TicksPerSecond - 1) / game.TicksPerSecond
	}
	minutes := seconds / 60
	pieces := [...]string{hundreds(minutes), units(minutes), ":", twoDigits(seconds % 60)}
	x, y, words := c.add(c.measure(bodyBold, pieces[:]...))
	if hurry {
		if colour = coral; !h.Flashes || ticks%game.TicksPerSecond < game.TicksPerSecond*2/3 {
			c.rim(box{x - 18, words.y, c.right - x + 18, words.h}, 12, 2.5, coral)
		}
	}
	if h.Stopped {
		c.stroke(x-4, y-6, x-4, y+6, 4, brass)
		c.stroke(x+4, y-6, x+4, y+6, 4, brass)
	} else {
		c.clockFace(x, y, 9, float32(seconds%60)*6, brass)
	}
	c.write(bodyBold, words.x, y, colour, pieces[:]...)
}

// countOut shows the last seconds large, at the top of the page.
func (h *HUD) countOut(p *Page, ticksLeft int, colour color.NRGBA) {
	seconds := (ticksLeft + game.TicksPerSecond - 1) / game.TicksPerSecond
	if seconds > game.LastSeconds {
		return
	}
	size := float32(64)
	if fresh := float32((ticksLeft-1)%game.TicksPerSecond) / game.TicksPerSecond; !h.Still {
		size += 14 * fresh * fresh * fresh
	}
	dial := around(p.width/2, p.height*0.26, size, size)
	p.fill(dial, size, faded(ink, 0.75))
	p.rim(dial, size, 3, colour)
	p.line(subheading, dial, centred, colour, units(seconds))
}

// tally is a counter or, for one of a kind, an item, whose sign shows whether it is held.
func (c *chips) tally(t game.Tally) {
	count := [...]string{"  ", hundreds(t.Have), units(t.Have), "/", hundreds(t.Of), units(t.Of)}
	if t.Of == 1 {
		clear(count[:])
	}
	countWidth, colour := c.measure(smallBold, count[:]...), cream
	x, y, words := c.add(c.measure(small, t.Name[:c.fitting(small, t.Name, 2*cornerWidth)]) + countWidth)
	if c.loot(t.Look, x, y, t.Have == t.Of); t.Have < t.Of {
		colour = muted
	}
	c.write(smallBold, words.cutRight(countWidth).x, y, cream, count[:]...)
	c.line(small, words, flushLeft, colour, t.Name)
}

// FPS shows a frame rate in the bottom right corner.
func (p *Page) FPS(rate int) {
	pieces := [...]string{hundreds(rate), units(rate), " fps"}
	width := p.measure(small, pieces[:]...) + 16
	b := box{p.width - width - 4, p.height - 26, width, 22}
	p.plaque(b, 0.75)
	p.write(small, b.x+8, b.middleY(), cream, pieces[:]...)
}
