package ui

import (
	"math"
	"strconv"

	"tumbler/game"
)

// rewindSign says how far back the level has run.
func (p *Page) rewindSign(s *game.State) {
	const width, height, padding = 300, 52, 14
	r, b := &s.Rewinding, p.stack(width, height)
	p.plaque(b, 0.85)
	b = b.inset(padding, 6)
	bar := b.cutBottom(10).inset(0, 3)
	p.fill(bar, 2, wood)
	if r.Limit > 0 {
		bar = bar.cutRight(bar.w * r.Back / r.Limit)
	}
	p.fill(bar, 2, brass)

	sign, words := b.cutLeft(34), "Rewinding"
	p.chevron(sign.x+9, sign.middleY(), 7, pointsLeft, brass)
	p.chevron(sign.x+19, sign.middleY(), 7, pointsLeft, brass)
	switch {
	case r.For == game.Echo:
		words = "Making an echo"
	case r.For == game.TakeBack:
		words = "Taking an echo back"
	case r.Fall:
		words = "Back to safe ground"
	case r.Spent():
		p.stroke(sign.x+1, sign.middleY()-7, sign.x+1, sign.middleY()+7, 3, brass)
		if words = "As far as it goes"; s.Time == 0 {
			words = "The start"
		}
	}
	tenths := int(r.Back * 10 / game.TicksPerSecond)
	back := [...]string{"−", strconv.Itoa(tenths / 600), ":", twoDigits(tenths / 10 % 60), ".", strconv.Itoa(tenths % 10)}
	p.write(bodyBold, b.cutRight(p.measure(bodyBold, back[:]...)).x, b.middleY(), cream, back[:]...)
	p.line(small, b, flushLeft, cream, words)
}

// rewindDial is a clock's, with arrows for its hours, and turns anticlockwise round the view.
func (h *HUD) rewindDial(p *Page, r *game.Rewinding) {
	const marks, band = 60, 44
	degrees, opacity := float32(0), p.frame.Effects.Sepia
	if !h.Still {
		degrees = -2.2 * float32(math.Pow(float64(r.Back), 0.62)) // gathers speed, but never so much that it flickers
	}
	x, y, radius := p.width/2, p.height/2, min(p.width, p.height*16/9)*0.45
	p.rim(around(x, y, 2*radius+band, 2*radius+band), radius+band/2, band, faded(ink, 0.6*opacity))
	for mark := range marks {
		angle := degrees + float32(mark)*360/marks
		if dx, dy := pointing(angle, radius); mark%5 == 0 {
			p.chevron(x+dx, y+dy, 14, angle-90, faded(cream, opacity))
		} else {
			p.stroke(x+dx*0.986, y+dy*0.986, x+dx*1.014, y+dy*1.014, 3, faded(brass, opacity))
		}
	}
}
