package ui

import (
	"slices"

	"tumbler/assets/mesh"
	"tumbler/internal/input"
)

// Menu is a list of items, perhaps under tabs. It is drawn as a column or on a board.
type Menu struct {
	Heading, Note string
	Badges        Badges // that go with the note
	Field         *Field // under that, in a column; nil for none
	Grand         bool   // the heading is the game's name
	Leaving       string // what leaving it is called, if it can be left
	Tabs          []string
	Items         []Item
	Columns       [len(input.Binding{})]string // over the slots, if it has any
	Blank         string                       // is said in place of no items

	Tab, Chosen int // Chosen is OnTabs while the tabs have the arrow keys
	Slot        int // of an item that has slots

	first, shown int    // the items in view
	spots        []spot // as it was last drawn
	dragging     bool
}

// OnTabs is in place of an item's index.
const OnTabs = -1

// Kind is how an item looks and is worked.
type Kind uint8

// The kinds of item.
const (
	Button  Kind = iota
	Stepper      // has a Value, with arrows
	Slider       // has a Value and a Share
	Slots        // has a button's name in each
	Fact         // only shows its Value
	Level        // has a Picture, and a Value that says how it stands
)

// Item is a line of a menu.
type Item struct {
	Kind               Kind
	Label, Value, Help string
	Share              float32
	Slots              [len(input.Binding{})]Slot
	Warns              bool // its Help is of something wrong

	Picture                            *mesh.Texture
	Badges                             Badges
	Locked, Skipped, Solved, Watchable bool
}

// Slot holds one button of a binding.
type Slot struct {
	Text             string
	Clashes, Waiting bool
}

// Deed is what the player did to a menu. It is done to the chosen item.
type Deed struct {
	Verb  Verb
	Share float32 // that a slider was dragged to
}

// Verb is a kind of deed.
type Verb uint8

// The verbs.
const (
	Idle Verb = iota
	Move      // to another item or slot
	TurnTab
	Choose
	Raise
	Lower
	Slide
	Other // clears a slot, or watches a level's best run
	Leave

	scroll // by a number of items; it is the menu's own business
)

// The buttons of menus are fixed, so that no binding can lock the player out of them.
var (
	ups, downs    = []input.Button{input.Up, "w", input.PadUp, input.StickUp}, []input.Button{input.Down, "s", input.PadDown, input.StickDown}
	lefts, rights = []input.Button{input.Left, "a", input.PadLeft, input.StickLeft}, []input.Button{input.Right, "d", input.PadRight, input.StickRight}
	earlier       = []input.Button{"q", input.PageUp, input.LeftBumper}
	later         = []input.Button{"e", input.PageDown, input.Tab, input.RightBumper}
	chooses       = []input.Button{input.Enter, input.KeypadEnter, input.Space, input.PadA}
	leaves        = []input.Button{input.Escape, input.PadB}
	clears        = []input.Button{"delete", input.Backspace, input.PadX}
	watches       = []input.Button{"v", input.PadX}
	mouse         = []input.Button{input.MouseLeft, input.WheelUp, input.WheelDown}
)

// Takes tells whether the menu uses a button, which should then do nothing else.
func (m *Menu) Takes(b input.Button) bool {
	return slices.Contains(slices.Concat(ups, downs, lefts, rights, chooses, leaves, mouse), b) ||
		len(m.Tabs) > 0 && slices.Contains(slices.Concat(earlier, later, clears, watches), b)
}

// Item is the chosen one, or one that does nothing.
func (m *Menu) Item() Item {
	if m.Chosen < 0 || m.Chosen >= len(m.Items) {
		return Item{Kind: Fact}
	}
	return m.Items[m.Chosen]
}

// Press works the menu with one of the events' buttons, which is either pressed or repeating.
func (m *Menu) Press(b input.Button, e *input.Events) Deed {
	in, fresh, kind := func(buttons []input.Button) bool { return slices.Contains(buttons, b) }, e.Hit(b), m.Item().Kind
	way := 1
	if in(ups) || in(lefts) || in(earlier) || b == input.WheelUp {
		way = -1
	}
	switch sideways := in(lefts) || in(rights); {
	case b == input.MouseLeft:
		return m.click(e.Cursor)
	case in(mouse):
		return m.scroll(way)
	case in(ups) || in(downs):
		return m.step(way, fresh)
	case sideways && (kind == Stepper || kind == Slider):
		return Deed{Verb: [...]Verb{Lower, Idle, Raise}[way+1]}
	case sideways && kind == Slots:
		m.Slot = (m.Slot + way + len(Item{}.Slots)) % len(Item{}.Slots)
		return Deed{Verb: Move}
	case (sideways || in(earlier) || in(later)) && len(m.Tabs) > 1:
		return m.turnTo((m.Tab + way + len(m.Tabs)) % len(m.Tabs))
	case !fresh:
	case in(chooses) && m.Chosen == OnTabs:
		return m.step(1, true)
	case in(chooses) && kind == Stepper:
		return Deed{Verb: Raise}
	case in(chooses) && kind != Slider && kind != Fact:
		return Deed{Verb: Choose}
	case in(clears) && kind == Slots, in(watches) && m.Item().Watchable:
		return Deed{Verb: Other}
	case in(leaves):
		return Deed{Verb: Leave}
	}
	return Deed{}
}

// step goes round from one end to the other, but not while a key is only repeating.
func (m *Menu) step(way int, round bool) Deed {
	top := 0
	if len(m.Tabs) > 1 {
		top = OnTabs
	}
	next, count := m.Chosen+way, len(m.Items)-top
	if count == 0 || !round && (next < top || next >= len(m.Items)) {
		return Deed{}
	}
	m.Chosen = (next-top+count)%count + top
	return Deed{Verb: Move}
}

func (m *Menu) scroll(by int) Deed {
	first := max(min(m.first+by, len(m.Items)-m.shown), 0)
	if first == m.first || m.shown == 0 {
		return Deed{}
	}
	m.first, m.Chosen = first, min(max(m.Chosen, first), first+m.shown-1)
	return Deed{Verb: Move}
}

// Show goes to an item of a tab. The mouse finds nothing until that has been drawn.
func (m *Menu) Show(tab, item int) { m.Tab, m.Chosen, m.first, m.spots = tab, item, 0, m.spots[:0] }

func (m *Menu) turnTo(tab int) Deed {
	m.Show(tab, min(m.Chosen, 0))
	return Deed{Verb: TurnTab}
}
