package ui

import (
	"strings"

	"tumbler/internal/input"
)

const tabPadding = 9

// tabName is cut short at an "and" where that leaves room for more tabs, unless it is the open one's.
func (m *Menu) tabName(p *Page, tab int, room float32) string {
	if tab == m.Tab || p.measure(smallBold, m.Tabs...)+2*tabPadding*float32(len(m.Tabs)) <= room {
		return m.Tabs[tab]
	}
	short, _, _ := strings.Cut(m.Tabs[tab], " and ")
	return strings.TrimSuffix(short, ",")
}

// tabs shows as many as there is room for, with the open one among them.
func (m *Menu) tabs(p *Page, b box, legend *input.Legend) {
	p.fill(box{b.x, b.bottom() - 1, b.w, 1.5}, 1, faded(brass, 0.4))
	b = b.inset(0, 6)
	if count := len(m.Tabs); count > 1 {
		back, on := labelOf(earlier, legend), labelOf(later, legend)
		left, right := b.cutLeft(p.keyWidth(back)+4), b.cutRight(p.keyWidth(on))
		p.prompt(left, Prompt{Key: back})
		p.prompt(right, Prompt{Key: on})
		m.mark(p, left, TurnTab, nowhere, (m.Tab+count-1)%count)
		m.mark(p, right, TurnTab, nowhere, (m.Tab+1)%count)
	}
	room := b.w
	widthOf := func(tab int) float32 { return min(p.measure(smallBold, m.tabName(p, tab, room))+2*tabPadding, room) }
	first, end, spare := m.Tab, m.Tab, b.w
	for grew := true; grew; {
		grew = false
		if end < len(m.Tabs) && widthOf(end) <= spare {
			spare, end, grew = spare-widthOf(end), end+1, true
		}
		if first > 0 && widthOf(first-1) <= spare {
			spare, first, grew = spare-widthOf(first-1), first-1, true
		}
	}
	if first > 0 {
		p.chevron(b.x+2, b.middleY(), 3.5, pointsLeft, brass)
	}
	if end < len(m.Tabs) {
		p.chevron(b.right()-6, b.middleY(), 3.5, pointsRight, brass)
	}
	for tab := first; tab < end; tab++ {
		place, colour := b.cutLeft(widthOf(tab)+min(spare/float32(end-first), 2*tabPadding)), muted
		if m.mark(p, place, TurnTab, nowhere, tab); tab == m.Tab && m.Chosen == OnTabs {
			p.fill(place, 8, brass)
			colour = ink
		} else if tab == m.Tab {
			p.fill(box{place.x + tabPadding/2, place.bottom() + 3, place.w - tabPadding, 4}, 2, brass)
			colour = brass
		}
		p.line(smallBold, place, centred, colour, m.tabName(p, tab, room))
	}
}
