package ui

import (
	"image/color"
	"slices"

	"tumbler/internal/input"
)

const subtitleRoom = 96

// Tally is one of the player's own figures.
type Tally struct {
	Label, Value string
	Whole        bool // there is no more of it to earn
}

// Credit is one entry of the rolling credits. Any of its lines may be left out.
type Credit struct {
	Heading, Role, Name, Note string
}

// endingColumn is where the ending's words go: down the left, and clear of the prompts.
func (p *Page) endingColumn() box {
	const width = 460
	return box{p.shadeColumn(width, 0.72), margin / 2, width, p.height - margin - promptHeight - 8}
}

// EndingShare is how much of the page's width the ending's words take.
func (p *Page) EndingShare() float32 { return min((p.indent()+500)/p.width, 0.6) }

// Tallies draws a heading and some figures, of which so many have come so far.
func (p *Page) Tallies(name string, tallies []Tally, come float32) {
	const each = 38
	b, opacity := p.endingColumn(), p.Opacity
	b.cutTop(max(b.h-subtitleRoom-heading.leading()-24-each*float32(len(tallies)), 0) / 2)
	p.line(heading, b.cutTop(heading.leading()), flushLeft, brass, name)
	p.rule(b.cutTop(24))
	for i, tally := range tallies {
		if p.Opacity = opacity * min(come-float32(i), 1); p.Opacity <= 0 {
			break
		}
		row, colour := b.cutTop(each), cream
		if sign := row.cutRight(badgeSign); tally.Whole {
			colour = brass
			p.star(sign.right()-10, sign.middleY(), 10, brass, true)
		}
		p.line(bodyBold, row.cutRight(p.measure(bodyBold, tally.Value)), flushLeft, colour, tally.Value)
		p.line(body, row, flushLeft, cream, tally.Label)
	}
	p.Opacity = opacity
}

// Roll draws credits that have risen a share of their way, from below the page to above it. Each line
// fades in and out at the ends of its column, which leaves room for any subtitle.
func (p *Page) Roll(credits []Credit, share float32, subtitled bool) {
	const fading, gap = 70, 30
	column, opacity := p.endingColumn(), p.Opacity
	y, bottom := float32(0), column.bottom()
	if subtitled {
		bottom -= subtitleRoom
	}
	lay := func(draw bool) {
		for _, c := range credits {
			for _, part := range [...]struct {
				face   face
				colour color.NRGBA
				text   string
			}{{heading, brass, c.Heading}, {small, muted, c.Role}, {subheading, cream, c.Name}, {small, cream, c.Note}} {
				words := p.wrap(part.face, part.text, column.w, 3)
				for _, text := range words.lines[:words.count] {
					row := box{column.x, y, column.w, part.face.leading()}
					if p.Opacity = opacity * min(min(row.y-column.y, bottom-row.bottom())/fading, 1); draw && p.Opacity > 0 {
						p.line(part.face, row, centred, part.colour, text)
					}
					y += row.h
				}
			}
			y += gap
		}
	}
	lay(false)
	y = column.bottom() - share*(y+column.h-2*fading) - fading/2
	lay(true)
	p.Opacity = opacity
}

// Farewell draws the ending's last words, which have come so far, up to 1.
func (p *Page) Farewell(name, text string, come float32) {
	b, opacity := p.endingColumn(), p.Opacity
	p.Opacity *= min(come, 1)
	head, words := p.wrap(title, name, b.w, 2), p.wrap(body, text, b.w, 3)
	b.cutTop((b.h - head.height() - words.height()) / 2)
	p.set(&head, &b, centred, brass)
	p.set(&words, &b, centred, cream)
	p.Opacity = opacity
}

// Dazzle fills everything so far with light, by up to 1.
func (p *Page) Dazzle(light float32) {
	if light > 0 {
		p.fill(box{-1, -1, p.width + 2, p.height + 2}, 0, faded(cream, light))
	}
}

// EndingPrompts stacks what the buttons do to the ending. Like a menu's, they are fixed.
func (p *Page) EndingPrompts(legend *input.Legend, onward string, rolls bool) {
	faster := Prompt{Does: "Faster"}
	if rolls {
		faster.Key = labelOf(downs, legend)
	}
	p.Prompts(Prompt{labelOf(chooses, legend), onward}, faster, Prompt{labelOf(leaves, legend), "Leave"})
}

// EndingVerb is what the player has done to the ending: Choose to go on, Leave, or Idle.
func EndingVerb(e *input.Events) Verb {
	switch {
	case e.Hit(leaves...) || e.Hit(input.PadStart):
		return Leave
	case e.Hit(chooses...) || e.Hit(input.MouseLeft):
		return Choose
	}
	return Idle
}

// Winding is 1 while the player winds the credits on, and -1 back. Notches are those of the mouse's wheel.
func Winding(e *input.Events) (way float32, notches int) {
	for _, b := range e.Pressed {
		if i := slices.Index([]input.Button{input.WheelUp, input.WheelDown}, b); i >= 0 {
			notches += 2*i - 1
		}
	}
	return e.Push(downs...) - e.Push(ups...), notches
}
