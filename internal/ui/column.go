package ui

import (
	"slices"

	"tumbler/internal/input"
)

// indent is the left edge of menus, which keep off the far side of a very wide window.
func (p *Page) indent() float32 { return margin + max(p.width-1280, 0)/4 }

// shadeColumn darkens the scene behind words that go down the left, and gives their left edge.
func (p *Page) shadeColumn(width, darkness float32) (left float32) {
	left = p.indent() + min(40, (p.width-640)/8)
	p.haze(box{-400, -400, left + width + 420, p.height + 800}, 420, faded(black, darkness))
	return left
}

// Column draws a short menu of buttons down the left, and leaves the scene in sight beside it.
// It gives how much of the page's width it takes.
func (p *Page) Column(m *Menu, legend *input.Legend) (share float32) {
	const width, buttonWidth, tallest = 420, 330, 48
	left := p.shadeColumn(width, 0.8)

	m.spots, m.first, m.shown = m.spots[:0], 0, len(m.Items)
	foot := box{left, p.height - margin - promptHeight/2, width, promptHeight}
	m.prompts(p, foot, legend)
	face := title
	if m.Grand {
		face = logo
	}
	head := p.wrap(face, m.Heading, 2*width, 1)
	spare := foot.y - margin - head.height() - m.Badges.height() - m.Field.height() - 30 - float32(len(m.Items))*32
	note := p.wrap(body, m.Note, width, min(max(int(spare/body.leading()), 1), len(head.lines)))
	room := foot.y - margin - head.height() - note.height() - m.Badges.height() - m.Field.height() - 30
	each := min(room/float32(len(m.Items)), tallest)
	b := box{left, margin + (room-each*float32(len(m.Items)))/2, p.width - left - margin, p.height}

	p.set(&head, &b, flushLeft, brass)
	b.w = width
	p.set(&note, &b, flushLeft, cream)
	p.field(m.Field, b.cutTop(m.Field.height()))
	badges := b.cutTop(m.Badges.height())
	badges.y += 6
	p.badges(badges, m.Badges[:]...)
	b.w = buttonWidth
	p.rule(b.cutTop(30))
	for i := range m.Items {
		row, colour, aside := b.cutTop(each), cream, muted
		if m.mark(p, row, Choose, i, nowhere); i == m.Chosen {
			p.fill(row.inset(0, 2), 10, brass)
			colour, aside = ink, ink
		}
		row = row.inset(16, 0)
		p.line(bodyBold, row.cutLeft(p.measure(bodyBold, m.Items[i].Label)+12), flushLeft, colour, m.Items[i].Label)
		p.line(small, row, flushRight, aside, m.Items[i].Value)
	}
	return (left + width) / p.width
}

// prompts says what the buttons do to the chosen item. Each can be clicked too.
func (m *Menu) prompts(p *Page, b box, legend *input.Legend) {
	add := func(buttons []input.Button, does string, verb Verb) {
		prompt := Prompt{labelOf(buttons, legend), does}
		if p.promptWidth(prompt) <= b.w {
			place := b.cutLeft(p.promptWidth(prompt))
			p.prompt(place, prompt)
			m.mark(p, place, verb, nowhere, nowhere)
		}
	}
	item := m.Item()
	if item.Slots[m.Slot].Waiting {
		add(leaves[:1], "Cancel", Leave)
		return
	}
	switch {
	case item.Kind == Button:
		add(chooses, "Choose", Choose)
	case item.Kind == Level && !item.Locked:
		add(chooses, "Play", Choose)
	case item.Kind == Slots:
		add(chooses, "Change", Choose)
		add(clears, "Clear", Other)
	case item.Kind == Stepper || item.Kind == Slider:
		change := Prompt{"← →", "Change"}
		p.prompt(b.cutLeft(p.promptWidth(change)), change)
	}
	if item.Watchable {
		add(watches, "Watch the best run", Other)
	}
	if m.Leaving != "" {
		add(leaves, m.Leaving, Leave)
	}
}

// labelOf names the first of some buttons that the device in hand has, or else the first of all.
func labelOf(buttons []input.Button, legend *input.Legend) string {
	return legend.Label(buttons[max(slices.IndexFunc(buttons, func(b input.Button) bool { return b.Device() == legend.Device }), 0)])
}
