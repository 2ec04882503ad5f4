package library

import (
	"sync"

	"tumbler/assets/mesh"
)

// Forgiving is a library that does without what it cannot load, and says so once. A replay must
// open whatever has become of its level's files.
type Forgiving struct {
	*Library
	named *sync.Map
}

// Forgiving wraps the library.
func (l *Library) Forgiving() Forgiving { return Forgiving{l, new(sync.Map)} }

// Model is nil if it cannot be loaded.
func (f Forgiving) Model(name string) (*mesh.Model, error) {
	return forgive(f, name, f.Library.Model), nil
}

// Texture is nil if it cannot be loaded.
func (f Forgiving) Texture(name string) (*mesh.Texture, error) {
	return forgive(f, name, f.Library.Texture), nil
}

func forgive[T any](f Forgiving, name string, load func(string) (*T, error)) *T {
	if _, failed := f.named.Load(name); failed {
		return nil
	}
	loaded, err := load(name)
	if err != nil {
		f.named.Store(name, true)
		f.warn(err.Error())
	}
	return loaded
}
