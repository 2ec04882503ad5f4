package app

import (
	"time"

	"tumbler/internal/input"
)

// company is who a level is played with: it is played alone, or together with friends on a server.
type company interface {
	// follow takes up what has changed outside the level since the last frame, and tells whether the level goes on.
	follow(a *App, e *input.Events) (goesOn bool, err error)
	// pace takes the keys that only this company has, and gives how much of the game's time goes by in a frame.
	pace(a *App, e *input.Events, elapsed time.Duration) time.Duration
	ticked(a *App)
	show(a *App) // its part of the HUD
	// menu is the level's own: for a pause, a win or a loss.
	menu(a *App) *sheet
	nextHint() int
	// leads tells whether the player has the say over rewinds and restarts.
	leads() bool
	// shared tells whether the game is others' too, and so stops for no menu.
	shared() bool
}
