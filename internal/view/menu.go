package view

import (
	"image"

	"tumbler/gfx"
)

// Menu is a heading over a column of choices.
type Menu struct {
	Heading, Note string
	Choices       []string
	Chosen        int
}

const menuWidth, menuHead, choiceHeight = 440, 150, 50

func (p Page) menuTop(m *Menu) float32 {
	return (p.height - menuHead - float32(len(m.Choices))*choiceHeight - margin) / 2
}

// Menu draws one in the middle, over a dimmed scene.
func (p Page) Menu(m *Menu) {
	p.frame.Effects.Fade = max(p.frame.Effects.Fade, 0.22)
	left, top := (p.width-menuWidth)/2, p.menuTop(m)
	p.panel(left-3, top-3, menuWidth+6, p.height-2*top+6, 21, brass)
	p.panel(left, top, menuWidth, p.height-2*top, 18, ink)
	p.centred(m.Heading, p.font(gfx.Title, titleText), top+58, brass)
	p.centred(m.Note, p.font(gfx.Plain, smallText), top+106, cream)
	p.panel(left+margin, top+menuHead-16, menuWidth-2*margin, 1.5, 0, faded(brass, 0.5))
	for i, choice := range m.Choices {
		y, colour := top+menuHead+float32(i)*choiceHeight, cream
		if i == m.Chosen {
			p.panel(left+margin, y+3, menuWidth-2*margin, choiceHeight-6, 10, brass)
			colour = ink
		}
		p.centred(choice, p.font(gfx.Bold, bodyText), y+choiceHeight/2, colour)
	}
}

// ChoiceAt finds the choice under a pixel.
func (p Page) ChoiceAt(m *Menu, at image.Point) (int, bool) {
	x, row := float32(at.X)/p.scale-p.width/2, (float32(at.Y)/p.scale-p.menuTop(m)-menuHead)/choiceHeight
	return int(row), max(x, -x) < menuWidth/2 && row >= 0 && int(row) < len(m.Choices)
}
