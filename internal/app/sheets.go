package app

import (
	"time"

	"tumbler/internal/input"
	"tumbler/internal/ui"
)

// sheet is a menu whose items do something. One with tabs is drawn on a board.
type sheet struct {
	ui.Menu
	fill  func() []line // its lines as they now stand
	lines []line
	leave func() // nil if it cannot be left
	sharp bool   // the scene behind it is there to be looked at

	// Any may be nil.
	write func(typed string)
	tick  func(time.Duration) (changed bool)
	catch func(input.Button, *input.Events) (kept bool) // before the menu sees it
}

type line struct {
	ui.Item
	do func(ui.Deed)
}

func button(label string, do func()) line {
	return line{ui.Item{Label: label}, func(ui.Deed) { do() }}
}

func (l line) aside(text string) line {
	l.Value = text
	return l
}

func fixed(lines ...line) func() []line { return func() []line { return lines } }

func (s *sheet) refresh() {
	s.lines, s.Items = s.fill(), s.Items[:0]
	for _, l := range s.lines {
		s.Items = append(s.Items, l.Item)
	}
	s.Chosen = min(s.Chosen, max(len(s.Items)-1, 0))
}

// sheets are those that are open. Only the last shows.
type sheets struct {
	open   []*sheet
	gone   *sheet  // that showed before it, and is fading
	turned float32 // how far the one has given way to the other, from 0 to 1
	share  float32 // of the window's width that is covered
	hidden bool    // for a look at the scene
}

func (s *sheets) top() *sheet {
	if len(s.open) == 0 {
		return nil
	}
	return s.open[len(s.open)-1]
}

func (s *sheets) turnTo(open []*sheet) {
	s.gone, s.turned, s.open = s.top(), 0, open
	if top := s.top(); top != nil {
		top.refresh()
	}
}

func (s *sheets) push(next *sheet) { s.turnTo(append(s.open, next)) }
func (s *sheets) pop()             { s.turnTo(s.open[:len(s.open)-1]) }
func (s *sheets) clear()           { s.turnTo(nil) }
func (s *sheets) settle()          { s.gone, s.turned = nil, 1 }

// open lays a sheet over the others, to be left for them again.
func (a *App) open(s *sheet) {
	s.leave, s.Leaving = a.sheets.pop, "Back"
	a.sheets.push(s)
}

// update works the sheets, and gives the events without the presses that were theirs.
func (s *sheets) update(a *App, e *input.Events, elapsed time.Duration, news bool) *input.Events {
	const turns = 0.2 // seconds
	a.ease(&s.turned, 1, 1/turns, elapsed)
	top := s.top()
	if top == nil || s.hidden {
		return e
	}
	if top.tick != nil && top.tick(elapsed) || news {
		top.refresh()
	}
	if top.write != nil && len(e.Typed) > 0 {
		top.write(string(e.Typed))
		top.refresh()
	}
	s.act(a, top.Point(e))
	rest := &a.untaken
	*rest = *e
	rest.Pressed, rest.Repeated = nil, nil
	for _, b := range e.Repeated { // in a slow frame, quick fingers may go through several sheets
		switch top = s.top(); {
		case top == nil || a.curtain.falling():
		case top.catch != nil && top.catch(b, e):
			top.refresh()
		case top.Takes(b):
			s.act(a, top.Press(b, e))
		case e.Hit(b):
			rest.Pressed, rest.Repeated = append(rest.Pressed, b), append(rest.Repeated, b)
		default:
			rest.Repeated = append(rest.Repeated, b)
		}
	}
	return rest
}

func (s *sheets) act(a *App, deed ui.Deed) {
	top := s.top()
	switch deed.Verb {
	case ui.Idle:
		return
	case ui.Move, ui.TurnTab:
		a.sound.MenuMoved()
		top.refresh()
	case ui.Leave:
		if top.leave != nil {
			a.sound.MenuMoved()
			top.leave()
		}
	default:
		if top.Chosen < 0 || top.Chosen >= len(top.lines) || top.lines[top.Chosen].do == nil {
			if top.Item().Locked {
				a.sound.MenuRefused()
			}
			return
		}
		before := top.Item().Value
		top.lines[top.Chosen].do(deed)
		if top.refresh(); deed.Verb == ui.Choose || deed.Verb == ui.Other {
			a.sound.MenuChose()
		} else if top.Item().Value != before {
			a.sound.MenuMoved()
		}
	}
	a.want(gentle)
}

func (s *sheets) compose(a *App) {
	draw := func(sheet *sheet, opacity float32) {
		switch a.page.Opacity = min(opacity, 1); {
		case sheet == nil || opacity <= 0 || s.hidden:
		case len(sheet.Tabs) > 0:
			s.share = a.page.Board(&sheet.Menu, &a.legend)
		default:
			s.share = a.page.Column(&sheet.Menu, &a.legend)
		}
		a.page.Opacity = 1
	}
	draw(s.gone, 1-2*s.turned)
	draw(s.top(), pick(s.gone == nil, s.turned, 1.5*s.turned-0.5))
}
