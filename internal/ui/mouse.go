package ui

import (
	"image"
	"slices"

	"tumbler/internal/input"
)

// spot is a place for the mouse. Later ones lie over earlier.
type spot struct {
	image.Rectangle
	verb       Verb
	item, slot int // either may be nowhere; TurnTab and scroll keep their number in slot
}

const nowhere = -2

func (m *Menu) mark(p *Page, b box, verb Verb, item, slot int) {
	m.spots = append(m.spots, spot{p.pixels(b), verb, item, slot})
}

func (m *Menu) under(cursor image.Point) spot {
	for _, s := range slices.Backward(m.spots) {
		if cursor.In(s.Rectangle) {
			return s
		}
	}
	return spot{item: nowhere}
}

// Cancels tells whether the cursor is on the prompt that leaves the menu.
func (m *Menu) Cancels(cursor image.Point) bool { return m.under(cursor).verb == Leave }

func (m *Menu) click(cursor image.Point) Deed {
	s := m.under(cursor)
	switch s.verb {
	case TurnTab:
		return m.turnTo(s.slot)
	case scroll:
		return m.scroll(s.slot)
	}
	m.hover(s)
	m.dragging = s.verb == Slide
	return s.deed(cursor)
}

func (s spot) deed(cursor image.Point) Deed {
	return Deed{s.verb, min(max(float32(cursor.X-s.Min.X)/float32(max(s.Dx(), 1)), 0), 1)}
}

func (m *Menu) hover(s spot) (moved bool) {
	if s.item < 0 {
		return false
	}
	moved, m.Chosen = s.item != m.Chosen, s.item
	if s.slot >= 0 {
		m.Slot = s.slot
	}
	return moved
}

// Point works the menu with the mouse's movement.
func (m *Menu) Point(e *input.Events) Deed {
	if m.dragging = m.dragging && e.Held(input.MouseLeft); !e.Moved || m.Item().Slots[m.Slot].Waiting {
		return Deed{}
	}
	if i := slices.IndexFunc(m.spots, func(s spot) bool { return s.verb == Slide && s.item == m.Chosen }); m.dragging && i >= 0 {
		return m.spots[i].deed(e.Cursor)
	}
	if m.hover(m.under(e.Cursor)) {
		return Deed{Verb: Move}
	}
	return Deed{}
}
