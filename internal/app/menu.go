package app

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"tumbler/internal/view"
	"tumbler/internal/window"
)

// menu is a view.Menu whose choices do something.
type menu struct {
	view.Menu
	actions []Start
}

func newMenu(heading, note string) *menu { return &menu{Menu: view.Menu{Heading: heading, Note: note}} }

func (m *menu) add(choice string, action Start) *menu {
	m.Choices, m.actions = append(m.Choices, choice), append(m.actions, action)
	return m
}

func quit(*App) (Screen, error) { return nil, nil }

// update moves the choice by keyboard or mouse, and acts on it. Until then it returns stay.
func (m *menu) update(a *App, e *window.Events, stay Screen) (Screen, error) {
	before := m.Chosen
	for _, key := range e.Repeated {
		switch key {
		case glfw.KeyUp, glfw.KeyW:
			m.Chosen = (m.Chosen + len(m.Choices) - 1) % len(m.Choices)
		case glfw.KeyDown, glfw.KeyS:
			m.Chosen = (m.Chosen + 1) % len(m.Choices)
		}
	}
	under, over := a.page(e.Size).ChoiceAt(&m.Menu, e.Cursor)
	clicked := over && e.Hit(window.LeftButton)
	if clicked || over && e.Moved {
		m.Chosen = under
	}
	if clicked || e.Hit(glfw.KeyEnter, glfw.KeyKPEnter, glfw.KeySpace) {
		a.sound.MenuChose()
		return m.actions[m.Chosen](a)
	}
	if m.Chosen != before {
		a.sound.MenuMoved()
	}
	return stay, nil
}
