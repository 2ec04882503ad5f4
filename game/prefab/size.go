package prefab

import (
	"reflect"

	"tumbler/game"
	"tumbler/game/source"
)

// What a level's groups may come to. They are measured before any is unfolded.
const (
	MaxDepth  = 16 // of groups within groups
	MaxTables = game.MaxEntities
	MaxCopies = 2 * MaxTables   // of groups, at every depth
	MaxBytes  = source.MaxBytes // in the tables' lists and names, as a file's own are held to
)

// size is what something unfolds to.
type size struct {
	tables, copies, bytes float64
	names                 float64 // each of which grows by the name of every group round it
	depth                 int
}

func (s *size) add(other size) {
	*s = size{s.tables + other.tables, s.copies + other.copies, s.bytes + other.bytes, s.names + other.names, max(s.depth, other.depth)}
}

// grouped is the size of a group that holds this.
func (s size) grouped(count float64, longestName int) size {
	return size{count * s.tables, count * (s.copies + 1), count * (s.bytes + s.names*float64(longestName)), count * s.names, s.depth + 1}
}

func (s size) check(at source.Place) error {
	switch {
	case s.depth > MaxDepth:
		return at.Errorf("groups may be nested at most %d deep", MaxDepth)
	case s.tables > MaxTables:
		return at.Errorf("with this, the level's groups come to %.0f tables or more; the limit is %d", s.tables, MaxTables)
	case s.copies > MaxCopies:
		return at.Errorf("with this, the level's groups come to %.0f copies or more; the limit is %d", s.copies, MaxCopies)
	case s.bytes > MaxBytes:
		return at.Errorf("with this, the lists and names that the level's groups copy are over the limit of %d MB", MaxBytes>>20)
	}
	return nil
}

// weigh adds what a value holds in its lists and its text, but for words from a fixed list.
func (s *size) weigh(v reflect.Value, all layouts) {
	switch v = reflect.Indirect(v); {
	case v.Kind() == reflect.String && v.Len() > 0:
		s.bytes, s.names = s.bytes+float64(v.Len()), s.names+1
	case v.Kind() == reflect.Struct:
		for _, f := range all.of(v.Type()).fields {
			if len(f.Words) == 0 {
				s.weigh(v.FieldByIndex(f.Index), all)
			}
		}
	case v.Kind() == reflect.Slice:
		s.bytes += float64(v.Len()) * float64(v.Type().Elem().Size())
		for i := range v.Len() {
			s.weigh(v.Index(i), all)
		}
	}
}
