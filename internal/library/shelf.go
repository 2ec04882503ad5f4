package library

import (
	"fmt"
	"io/fs"
	"maps"
)

// What all of a level's models and textures may take together, however many there are.
const mostBytes = 2 << 30

// shelf holds the things of one kind, by true name.
type shelf[T any] struct {
	read  func(folder fs.FS, name string) (thing *T, warnings []string, err error)
	bytes func(*T) int

	used    map[string]*item[T]
	earlier map[string]*item[T] // another library's, which serve again if their files are as they were
}

type item[T any] struct {
	thing *T
	err   error // is kept too, since a file can take long to fail
	trail Trail
}

// get needs the library's lock.
func (s *shelf[T]) get(l *Library, name string) (*T, error) {
	if known := s.used[name]; known != nil {
		return known.thing, known.err
	}
	it := s.earlier[name]
	if it == nil || it.err != nil || !it.trail.holds(l.folder) {
		it = s.load(l, name)
	}
	l.trail.add(it.trail)
	if it.err == nil && l.bytes+s.bytes(it.thing) > mostBytes {
		it = &item[T]{err: fmt.Errorf("%s: with this, the level's models and textures are over the limit of %d GiB", name, mostBytes>>30)}
	} else if it.err == nil {
		l.bytes += s.bytes(it.thing)
	}
	if s.used == nil {
		s.used = map[string]*item[T]{}
	}
	s.used[name] = it
	return it.thing, it.err
}

func (s *shelf[T]) load(l *Library, name string) *item[T] {
	from := tracker{l.folder, newTrail()}
	thing, warnings, err := s.read(from, name)
	if err == nil && len(warnings) == 0 {
		clear(from.Folders) // it lacks nothing
	}
	for _, warning := range warnings {
		l.warn(warning)
	}
	return &item[T]{thing, err, from.Trail}
}

// inherit offers this shelf what others used. The last of a name wins.
func (s *shelf[T]) inherit(from *shelf[T]) {
	if s.earlier == nil {
		s.earlier = map[string]*item[T]{}
	}
	maps.Copy(s.earlier, from.used)
}

// Renew gives an empty library of the same folder, for loading a level again. It reads only the
// files that are not as this library, or one of the others, had them.
func (l *Library) Renew(others ...*Library) *Library {
	next := New(l.folder, l.warnings)
	for _, from := range append([]*Library{l}, others...) {
		from.lock.Lock()
		next.models.inherit(&from.models)
		next.textures.inherit(&from.textures)
		next.sounds.inherit(&from.sounds)
		from.lock.Unlock()
	}
	return next
}

// Settle lets go of what was inherited and has not been wanted.
func (l *Library) Settle() {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.models.earlier, l.textures.earlier, l.sounds.earlier = nil, nil, nil
}
