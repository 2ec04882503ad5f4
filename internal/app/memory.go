package app

import "tumbler/internal/heap"

// tidy gives back what the last stage and the loading of this one have left. Play allocates
// nothing, so no collection would otherwise come to do it.
func (a *App) tidy() {
	a.sound.Tidy()
	clear(a.album)
	go heap.Trim()
}
