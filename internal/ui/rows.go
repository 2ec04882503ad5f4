package ui

import (
	"image/color"
)

// row draws an item of a board.
func (m *Menu) row(p *Page, b box, i int) {
	item, chosen := &m.Items[i], i == m.Chosen
	if chosen {
		p.fill(b.inset(0, 1), 10, wood)
		p.rim(b.inset(0, 1), 10, 1.5, brass)
	}
	m.mark(p, b, [...]Verb{Button: Choose, Stepper: Raise, Level: Choose}[item.Kind], i, nowhere)
	if item.Kind == Level {
		m.level(p, b, i)
		return
	}
	b = b.inset(rowPadding, 0)
	switch item.Kind {
	case Stepper:
		m.stepper(p, b.cutRight(b.w*0.45), i)
	case Slider:
		m.slider(p, b.cutRight(b.w*0.55), i)
	case Slots:
		m.slots(p, b.cutRight(b.w*slotsShare), i)
		p.line(small, b, flushLeft, cream, item.Label)
		return
	default:
		p.line(small, b.cutRight(min(p.measure(small, item.Value)+1, b.w*0.6)), flushRight, brass, item.Value)
	}
	if item.Kind == Button {
		p.line(bodyBold, b, flushLeft, brass, item.Label)
	} else {
		p.line(body, b, flushLeft, cream, item.Label)
	}
}

func (m *Menu) accent(i int) color.NRGBA {
	if i == m.Chosen {
		return brass
	}
	return muted
}

func (m *Menu) stepper(p *Page, b box, i int) {
	const arrow = 22
	m.mark(p, box{b.x - arrow, b.y, 3 * arrow, b.h}, Lower, i, nowhere)
	p.chevron(b.cutLeft(arrow).x+6, b.middleY(), 6, pointsLeft, m.accent(i))
	p.chevron(b.cutRight(arrow).right()-6, b.middleY(), 6, pointsRight, m.accent(i))
	p.line(bodyBold, b, centred, cream, m.Items[i].Value)
}

func (m *Menu) slider(p *Page, b box, i int) {
	p.line(bodyBold, b.cutRight(72), flushRight, cream, m.Items[i].Value)
	m.mark(p, b, Slide, i, nowhere)
	track := b.inset(0, b.h/2-3)
	p.fill(track, 3, faded(black, 0.7))
	track.w *= m.Items[i].Share
	p.fill(track, 3, m.accent(i))
	p.fill(around(track.right(), track.middleY(), 18, 18), 9, cream)
}

// slots show a clash by a sign as well as a colour.
func (m *Menu) slots(p *Page, b box, i int) {
	slots := &m.Items[i].Slots
	each := b.w / float32(len(slots))
	for k, slot := range slots {
		place, fill, colour := b.cutLeft(each), faded(black, 0.55), cream
		m.mark(p, place, Choose, i, k)
		chosen := i == m.Chosen && k == m.Slot
		if place = place.inset(3, (place.h-28)/2); chosen {
			fill, colour = brass, ink
		}
		if p.fill(place, 7, fill); slot.Clashes {
			p.rim(place, 7, 2, coral)
			p.warning(place.x+4, place.y+6)
		}
		p.line(face{smallBold.style, smallBold.size * min(1, max((place.w-8)/max(p.measure(smallBold, slot.Text), 1)-0.03, 0.8))},
			place.inset(3, 0), centred, colour, slot.Text)
		if corner := around(place.right()-2, place.y+4, 18, 18); chosen && slot.Text != "" && !slot.Waiting {
			p.fill(corner, 9, ink)
			p.cross(corner.middleX(), corner.middleY(), 3.5, cream)
			m.mark(p, corner, Other, i, k)
		}
	}
}
