package protocol

import (
	"slices"

	"tumbler/game"
)

// Sheet is all that a client is shown of a game, as rows of whole numbers and texts. Both ends fill
// one from the start of the level, so an update need only name the rows that have changed since.
type Sheet struct {
	words column[int64]
	texts column[string]
	news  int // the last tick in which more changed than the clocks
}

// Glance is what a sheet holds.
type Glance struct {
	*game.State
	NextHint int
}

// Change is a row's new value.
type Change[T comparable] struct {
	Row   int
	Value T
}

// column remembers the tick in which each of its rows last changed.
type column[T comparable] struct {
	values  []T
	changed []int32
}

// set adds a row that is just past the end, and tells whether an old one has changed.
func (c *column[T]) set(row int, value T, tick int) bool {
	if row == len(c.values) {
		c.values, c.changed = append(c.values, value), append(c.changed, 0)
	}
	if c.values[row] == value {
		return false
	}
	c.values[row], c.changed[row] = value, int32(tick)
	return true
}

func (c *column[T]) since(tick int, into []Change[T]) []Change[T] {
	for row, changed := range c.changed {
		if int(changed) > tick {
			into = append(into, Change[T]{row, c.values[row]})
		}
	}
	return into
}

func (c *column[T]) fits(changes []Change[T]) bool {
	return len(changes) == 0 || changes[len(changes)-1].Row < len(c.values)
}

func (c *column[T]) apply(changes []Change[T]) {
	for _, change := range changes {
		c.values[change.Row] = change.Value
	}
}

// NewSheet starts from the first state of a game.
func NewSheet(start *game.State) *Sheet {
	s := new(Sheet)
	s.Write(&Glance{State: start}, 0)
	return s
}

// Rows is alike at both ends, if they have made the same level.
func (s *Sheet) Rows() int { return len(s.words.values) + len(s.texts.values) }

// Clone is for reading from, and knows nothing of when its rows changed.
func (s *Sheet) Clone() *Sheet {
	return &Sheet{words: column[int64]{values: slices.Clone(s.words.values)}, texts: column[string]{values: slices.Clone(s.texts.values)}}
}

// Write notes how a game stands in a tick.
func (s *Sheet) Write(from *Glance, tick int) { (&scribe{sheet: s, tick: tick}).glance(from) }

// Read brings a state of the same level into line with the sheet. Whatever its rows hold, the
// state's numbers are then finite, and its ids those of entities.
func (s *Sheet) Read(into *Glance) { (&scribe{sheet: s, reading: true}).glance(into) }

// News is the last tick in which anything changed but the clocks and the weather.
func (s *Sheet) News() int { return s.news }

// Since puts into an update all that has changed after a tick.
func (s *Sheet) Since(tick int, u *Update) {
	u.Words, u.Texts = s.words.since(tick, u.Words[:0]), s.texts.since(tick, u.Texts[:0])
}

// Apply takes in an update's changes, unless they are of some other sheet.
func (s *Sheet) Apply(u *Update) error {
	if !s.words.fits(u.Words) || !s.texts.fits(u.Texts) {
		return ErrMalformed
	}
	s.words.apply(u.Words)
	s.texts.apply(u.Texts)
	return nil
}
