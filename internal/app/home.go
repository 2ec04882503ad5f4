package app

import (
	"context"
	"math"
	"slices"
	"time"

	"tumbler/assets"
	"tumbler/game"
	"tumbler/internal/campaign"
	"tumbler/internal/input"
	"tumbler/internal/ui"
	"tumbler/internal/view"
)

const motto = "A clockmaker's cabinet of puzzles"

// hall is the scene with the great lock. It is built once, and kept for coming back to.
type hall struct {
	act
	lock  *view.Lock
	clock clock
	light float32 // from 0 to 1, as it fades in
}

func buildHall(levels campaign.Campaign) (*hall, error) {
	built, err := buildAct("hall.toml", assets.Hall, nil)
	if err != nil {
		return nil, err
	}
	h := &hall{act: built}
	if h.lock, err = view.NewLock(h.scene, len(levels.Pins())); err != nil {
		return nil, err
	}
	h.lock.Rooms = len(levels.Rooms())
	return h, nil
}

// home is the hall, under the title and the sheets that open from it. The title does not wait for it.
type home struct {
	ctx     context.Context // so that no level is being drawn while another is played
	leave   context.CancelFunc
	pins    []*campaign.Level
	chosen  *campaign.Level // in the picker, which says so every frame
	covered float32         // the share of the width that the view makes way for
}

// Title starts at the title.
func Title(a *App) (Stage, error) { return a.goHome(), nil }

func (a *App) goHome() *home {
	h := &home{pins: a.campaign.Pins()}
	h.ctx, h.leave = context.WithCancel(a.ctx)
	if !a.hallWanted {
		a.hallWanted = true
		levels := a.campaign
		a.errands.start(func() func() {
			built, err := buildHall(levels)
			return func() {
				a.hall = built
				a.complain(err)
			}
		})
	}
	a.title = name
	a.leaveParty()
	a.sound.Leave()
	a.sheets.push(&sheet{Menu: ui.Menu{Heading: name, Note: motto, Grand: true}, fill: func() []line { return h.titleLines(a) }})
	return h
}

// atPicker starts at the picker, on a level if there is one.
func atPicker(level *campaign.Level) Start {
	return func(a *App) (Stage, error) {
		h := a.goHome()
		a.open(h.picker(a, level))
		return h, nil
	}
}

func (h *home) titleLines(a *App) (lines []line) {
	next := a.campaign.Next("", a.ledger)
	if next != nil {
		lines = append(lines, button(pick(campaign.Count(a.campaign.Levels(), (*campaign.Level).Passed, a.ledger) > 0, "Continue", "Play"), func() { a.play(next) }).aside(next.Title))
	}
	lines = append(lines, button("Choose a level", func() { a.open(h.picker(a, next)) }))
	if campaign.Ended(a.ledger) {
		lines = append(lines, a.endingLine())
	}
	return append(lines,
		button("Play together", func() { a.open(a.gathering()) }),
		a.optionsLine(),
		a.controlsLine(),
		button("Credits", func() { a.open(credits()) }),
		button("Quit", a.quit))
}

func (h *home) update(a *App, e *input.Events, elapsed time.Duration) error {
	const dawns, lifts = 0.5, 1.2 // seconds
	hall := a.hall
	if hall == nil {
		return nil
	}
	a.ease(&hall.light, 1, 1/dawns, elapsed)
	for i, level := range h.pins {
		a.ease(&hall.lock.Lifts[i], truth(level.Solved(a.ledger)), 1/lifts, elapsed)
		hall.lock.Keys[i] = level.KeyFound(a.ledger)
	}
	if hall.lock.Chosen, h.chosen = slices.Index(h.pins, h.chosen), nil; h.covered == 0 {
		h.covered = a.sheets.share
	}
	gap := a.sheets.share - h.covered
	if a.ease(&h.covered, a.sheets.share, 7*max(gap, -gap)+0.01, elapsed); e.Away || e.Hidden {
		return nil
	}
	a.want(gentle)
	for range hall.clock.advance(elapsed) {
		if err := hall.step(); err != nil {
			return err
		}
	}
	return nil
}

func (h *home) compose(a *App) error {
	hall := a.hall
	if hall == nil {
		return nil
	}
	seconds := (float64(hall.game.Ticks()) + float64(hall.clock.share())) * game.TickSeconds
	aspect := a.aspect()
	hall.scene.Taste = a.settings.Taste
	hall.lock.Frame(h.covered*aspect, min(max((1-h.covered)*aspect*0.95, 0.55), 0.86), 12+6*math.Sin(seconds/7))
	err := hall.scene.Compose(&a.frame, hall.clock.share(), game.Aim{})
	hall.lock.Compose(&a.frame)
	a.frame.Effects.Fade = 1 - hall.light
	return err
}

func (h *home) close(*App) error {
	h.leave()
	return nil
}
