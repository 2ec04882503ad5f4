package ui

import "tumbler/internal/input"

const (
	rowHeight, rowPadding = 40, 14
	slotsShare            = 0.68 // of a row
)

// Board draws a long menu on a panel at the left, with tabs, and scrolls it to the chosen item.
// It gives how much of the page's width it takes.
func (p *Page) Board(m *Menu, legend *input.Legend) (share float32) {
	const radius, padding = 18, 22
	whole := box{p.indent(), margin, min(max(p.width*0.54, 584), 720), p.height - 2*margin}
	p.haze(whole.inset(-4, -4), 36, faded(black, 0.55))
	p.fill(whole, radius, faded(ink, 0.97))
	p.rim(whole, radius, 2, brass)

	m.spots = m.spots[:0]
	b := whole.inset(padding, 10)
	head := b.cutTop(52)
	p.line(heading, head.cutLeft(p.measure(heading, m.Heading)+padding/2), flushLeft, brass, m.Heading)
	if width := p.badgesWidth(m.Badges[:]...); width > 0 {
		p.badges(head.cutRight(width), m.Badges[:]...)
		head.cutRight(badgeGap)
	}
	p.line(small, head, flushRight, muted, m.Note)
	m.tabs(p, b.cutTop(42), legend)
	m.prompts(p, b.cutBottom(promptHeight+4), legend)
	item := m.Item()
	if item.Kind != Level && len(m.Items) > 0 && m.Items[0].Kind != Level {
		m.help(p, b.cutBottom(2*small.leading()+10), &item)
	}
	if b.cutTop(8); m.Columns[0] != "" {
		over := b.cutTop(22).inset(rowPadding, 0)
		over = over.cutRight(over.w * slotsShare)
		each := over.w / float32(len(m.Columns))
		for _, column := range m.Columns {
			p.line(small, over.cutLeft(each), centred, muted, column)
		}
	}
	if each := m.rows(p, b); item.Kind == Level && each < roomyLevel {
		p.introduce(whole, &item)
	}
	words := p.wrap(body, m.Blank, b.w-2*rowPadding, 10)
	b = b.inset(rowPadding, rowPadding)
	p.set(&words, &b, flushLeft, muted)
	return whole.right() / p.width
}

func (m *Menu) help(p *Page, b box, item *Item) {
	p.fill(b.cutTop(1.5), 1, faded(brass, 0.4))
	b.cutTop(8)
	colour := muted
	if item.Warns {
		p.warning(b.cutLeft(30).x+10, b.y+small.leading()/2)
		colour = coral
	}
	words := p.wrap(small, item.Help, b.w, 2)
	p.set(&words, &b, flushLeft, colour)
}

// rows gives the height of each.
func (m *Menu) rows(p *Page, b box) (each float32) {
	each = rowHeight - 4
	if len(m.Items) > 0 && m.Items[0].Kind == Level {
		each = min(max(b.h/float32(len(m.Items)), 76), b.w*0.27)
	}
	m.shown = min(max(int(b.h/each+0.01), 1), len(m.Items))
	m.first = max(min(max(m.first, m.Chosen-m.shown+1), m.Chosen, len(m.Items)-m.shown), 0)
	if count := float32(len(m.Items)); m.shown < len(m.Items) {
		each = b.h / float32(m.shown)
		m.scrollBar(p, box{b.right() + 4, b.y, 14, b.h}, float32(m.first)/count, float32(m.shown)/count)
	} else if len(m.Items) > 0 && m.Items[0].Kind != Level {
		each = min(b.h/count, rowHeight+4)
	}
	for i := m.first; i < m.first+m.shown; i++ {
		m.row(p, b.cutTop(each), i)
	}
	return each
}

// scrollBar can be clicked above its thumb or below, to go on by a page.
func (m *Menu) scrollBar(p *Page, b box, before, shown float32) {
	p.fill(b.inset(5, 0), 2, wood)
	thumb := box{b.x, b.y + b.h*before, b.w, b.h * shown}
	p.fill(thumb.inset(5, 0), 2, brass)
	m.mark(p, b.cutTop(thumb.y-b.y), scroll, nowhere, -m.shown)
	m.mark(p, b.cutBottom(b.h-thumb.h), scroll, nowhere, m.shown)
}
