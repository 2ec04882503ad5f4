package ui

import (
	"image/color"
	"math"

	"tumbler/game"
	"tumbler/gfx"
)

var spectre = color.NRGBA{0x8f, 0xe3, 0xff, 0xff}

// Hint draws one where a level's card goes, over what the next press of its key will do.
func (p *Page) Hint(name, text string, next Prompt) {
	const padding, widest, sign = 20, 460, 34
	width, face := min(widest, p.width-2*margin-2*padding-cornerWidth), body
	words := p.wrap(face, text, width, len(paragraph{}.lines))
	if words.height() > p.height*0.4 {
		words = p.wrap(small, text, width, len(words.lines))
	}
	width = min(max(words.width, sign+p.measure(subheading, name), p.promptWidth(next)-promptGap), width)
	b := box{margin, margin, width + 2*padding, 40 + words.height() + promptHeight + 30}
	p.plaque(b, 0.88)
	p.rim(b, 12, 1.5, faded(spectre, 0.7))
	b = b.inset(padding, 8)
	head := b.cutTop(42)
	p.wisp(head.cutLeft(sign).x+11, head.middleY(), 11)
	p.line(subheading, head, flushLeft, spectre, name)
	p.set(&words, &b, flushLeft, cream)
	p.prompt(b.cutBottom(promptHeight), next)
	p.fill(b.cutBottom(1.5), 1, faded(spectre, 0.3))
}

// wisp is the sign of a ghost, and of hints.
func (p *Page) wisp(x, y, size float32) {
	p.fill(around(x, y-size*0.2, size*1.6, size*1.6), size, spectre)
	p.fill(around(x, y+size*0.25, size*1.6, size*0.9), 0, spectre)
	for _, side := range [...]float32{-1, 0, 1} {
		p.fill(around(x+side*size*0.53, y+size*0.7, size*0.54, size*0.6), size, spectre)
		if side != 0 {
			p.fill(around(x+side*size*0.32, y-size*0.2, size*0.3, size*0.44), size, ink)
		}
	}
}

// GhostMarker hangs over the top of a ghost that is in view, and otherwise points the way to turn.
func (p *Page) GhostMarker(c gfx.Camera, crown game.Vec3, opacity float32) {
	const radius, closest = 17, 1 // units; metres
	x, y, way, inView := p.locate(c, crown, 3*radius)
	if inView {
		y, way = y-2*radius, 180
	}
	was := p.Opacity
	p.Opacity = was * opacity * min(max(2*(crown.Sub(c.Eye).Len()-closest), 0), 1)
	dx, dy := pointing(way, radius+7)
	p.chevron(x+dx, y+dy+1, 9, way, faded(ink, 0.7))
	p.chevron(x+dx, y+dy, 8, way, spectre)
	p.fill(around(x, y, 2*radius, 2*radius), radius, faded(ink, 0.85))
	p.wisp(x, y, 10)
	p.Opacity = was
}

// locate finds a point of the world on the page. For one that is not well within the edges, it gives
// a place that stands off from the middle of the page, and the way to turn.
func (p *Page) locate(c gfx.Camera, point game.Vec3, edge float32) (x, y, way float32, inView bool) {
	x, y, metre := p.project(c, point)
	if metre > 0 && min(x, y, p.width-x, p.height-y) > edge {
		return x, y, 0, true
	}
	to, right := point.Sub(c.Eye), c.Direction.Cross(game.Vec3{0, 1, 0}).Normalize()
	across, down, ahead := to.Dot(right), -to.Dot(right.Cross(c.Direction)), to.Dot(c.Direction)
	if ahead <= 0 { // however high it is, the player must turn round
		across, down = float32(math.Copysign(math.Hypot(float64(across), float64(ahead)), float64(across))), down/2
	}
	way = float32(math.Atan2(float64(across), float64(-down)) * 180 / math.Pi)
	x, y = pointing(way, 1)
	return p.width/2 + x*min(p.width, 2*p.height)*0.4, p.height/2 + y*p.height*0.32, way, false
}
