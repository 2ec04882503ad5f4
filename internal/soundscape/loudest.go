package soundscape

import "slices"

// loudest keeps the few loudest of what it is offered.
type loudest[T any] struct {
	kept   []T
	levels []float64
}

// What reaches the listener with less gain than this is not worth a voice.
const faintest = 0.01

func newLoudest[T any](most int) loudest[T] {
	return loudest[T]{make([]T, 0, most), make([]float64, 0, most)}
}

func (l *loudest[T]) offer(item T, level float64) {
	switch {
	case level < faintest:
	case len(l.kept) < cap(l.kept):
		l.kept, l.levels = append(l.kept, item), append(l.levels, level)
	default:
		l.challenge(slices.Index(l.levels, slices.Min(l.levels)), item, level)
	}
}

// challenge puts an item in the place of one that is kept, if it is louder.
func (l *loudest[T]) challenge(i int, item T, level float64) {
	if level > l.levels[i] {
		l.kept[i], l.levels[i] = item, level
	}
}

// take empties it. The items are for reading until the next offer.
func (l *loudest[T]) take() []T {
	items := l.kept
	l.kept, l.levels = l.kept[:0], l.levels[:0]
	return items
}
