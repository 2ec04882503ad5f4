package app

import (
	"time"

	"tumbler/internal/input"
)

// tempo is slow motion, and hurrying. It changes only how many ticks a real second has, so it is no part of the
// game or its replay.
type tempo struct {
	slow     bool
	slowing  float32 // how far it has eased there, up to 1
	hurrying float32 // likewise
}

// update gives the share of the usual pace that the game runs at. A level with no slow motion gives zero for its slowest.
func (t *tempo) update(a *App, e *input.Events, slowest float32, elapsed time.Duration) float32 {
	const eases = 0.25 // seconds
	if t.slow = t.slow && slowest > 0; slowest > 0 && a.hit(e, input.Echo) && !a.stopsClock(e) {
		t.slow = !t.slow
	}
	a.ease(&t.slowing, truth(t.slow), 1/eases, elapsed)
	return 1 - t.slowing*(1-slowest)
}

// hurry gives how many times the usual pace the game runs at, for a player who waits for an echo.
func (t *tempo) hurry(a *App, wanted bool, elapsed time.Duration) float32 {
	const fastest, eases = 4, 0.3 // seconds
	a.ease(&t.hurrying, truth(wanted), 1/eases, elapsed)
	return 1 + t.hurrying*(fastest-1)
}
