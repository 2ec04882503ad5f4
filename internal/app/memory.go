package app

import (
	"time"

	"tumbler/internal/heap"
)

// rehearse makes a fresh scene ready to draw, and gives back what the last stage and the loading
// of this one have left. Play allocates next to nothing, so no collection would otherwise come to do it.
func (s *screen) rehearse() error {
	const fadedOut = 3 * time.Second // is the last stage's music, by then
	s.sound.Tidy()
	clear(s.album)
	err := heap.Sparingly(func() error { return s.renderer.Rehearse(&s.frame, s.size) })
	go heap.Trim()
	time.AfterFunc(fadedOut, heap.Trim)
	return err
}
