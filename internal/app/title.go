package app

import (
	"math"
	"time"

	"tumbler/game"
	"tumbler/internal/catalog"
	"tumbler/internal/view"
	"tumbler/internal/window"
)

// title offers the rooms, with the first of them alive behind it.
type title struct {
	game  *game.Game
	scene *view.Scene
	clock clock
	menu  *menu
}

// Title starts at the list of rooms.
func Title(a *App) (Screen, error) {
	t := &title{menu: newMenu("Tumbler", "A clockmaker's cabinet of puzzles")}
	var first catalog.Level
	for i, name := range catalog.Names() {
		level, err := catalog.Open(name)
		if err != nil {
			return nil, err
		}
		if t.menu.add(level.Title, Play(level)); i == 0 {
			first = level
		}
	}
	t.menu.add("Quit", quit)
	var err error
	if t.game, err = game.New(&first.Level, game.Options{}); err != nil {
		return nil, err
	}
	t.scene = view.NewScene(t.game, t.game.State())
	a.sound.Leave()
	a.window.SetTitle("Tumbler")
	return t, nil
}

func (t *title) update(a *App, e *window.Events, elapsed time.Duration) (Screen, error) {
	for range t.clock.advance(elapsed) {
		if err := t.game.Step(); err != nil {
			return nil, err
		}
		t.scene.Tick(t.game.State())
	}
	return t.menu.update(a, e, t)
}

func (t *title) compose(a *App, page view.Page) error {
	yaw, _ := t.scene.Aim().Degrees()
	seconds := (float64(t.game.Ticks()) + float64(t.clock.share())) * game.TickSeconds
	err := t.scene.Compose(&a.frame, t.clock.share(), game.AimAt(yaw+18*math.Sin(seconds/9), 6))
	page.Menu(&t.menu.Menu)
	return err
}

func (t *title) close() error {
	t.game.Close()
	return nil
}
