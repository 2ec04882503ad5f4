// Package library loads the models and textures that levels name, each once.
package library

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"
	"sync"

	"tumbler/assets/importer"
	"tumbler/assets/mesh"
	"tumbler/assets/texture"
	"tumbler/game/source"
)

// What all of a level's models and textures may take together, however many there are.
const mostBytes = 2 << 30

// Library is a level's folder, and the cast. It is safe for concurrent use.
type Library struct {
	folder   fs.FS
	warnings io.Writer

	locating sync.Mutex
	located  map[string]string // true names, by those asked for

	lock     sync.Mutex
	models   map[string]*mesh.Model // by true name
	textures map[string]*mesh.Texture
	failures map[string]error // of models, which can take long to fail
	bytes    int
	forgiven map[string]bool // nil if it forgives nothing
}

// New reads only from a folder. It writes a line to warnings for each texture that is missing.
func New(folder fs.FS, warnings io.Writer) *Library {
	return &Library{
		folder: folder, warnings: warnings, located: map[string]string{},
		models: map[string]*mesh.Model{}, textures: map[string]*mesh.Texture{}, failures: map[string]error{},
	}
}

// Folder is a folder on disk, which no name leads out of. Unlike an [os.Root], it needs no closing.
type Folder string

// Open implements [fs.FS].
func (f Folder) Open(name string) (fs.File, error) {
	file, err := os.OpenInRoot(string(f), name)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Open opens a plain file by a name as people type it: in any letter case, and with either slash.
func (l *Library) Open(name string) (fs.File, error) {
	found, err := l.locate(name)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return l.folder.Open(found)
}

// locate lists the folders on a name's way only once, however many bodies use it.
func (l *Library) locate(name string) (string, error) {
	l.locating.Lock()
	defer l.locating.Unlock()
	if found, known := l.located[name]; known {
		return found, nil
	}
	found, err := importer.Locate(l.folder, name)
	if err == nil {
		l.located[name] = found
	}
	return found, err
}

// ReadDir implements [fs.ReadDirFS].
func (l *Library) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(l.folder, name) }

// Model gives a file's model or, for a name with no extension, one of the cast.
func (l *Library) Model(name string) (*mesh.Model, error) {
	if name = strings.TrimSpace(name); path.Ext(name) == "" {
		return Cast(source.Fold(name))
	}
	found, err := l.locate(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	l.lock.Lock()
	defer l.lock.Unlock()
	if known, failure := l.models[found], l.failures[found]; known != nil || failure != nil {
		return known, failure
	}
	model, warnings, err := importer.LoadGuarded(l.folder, found)
	if err == nil {
		err = l.spend(name, model.Bytes())
	}
	if err != nil {
		l.failures[found] = err
		return nil, err
	}
	for _, warning := range warnings {
		l.warn(warning)
	}
	l.models[found] = model
	return model, nil
}

// Texture gives a placeholder for a picture that is missing, and an error for one that is unsound.
func (l *Library) Texture(name string) (*mesh.Texture, error) {
	l.lock.Lock()
	defer l.lock.Unlock()
	name = strings.TrimSpace(name)
	found, missing := l.locate(name)
	if missing != nil {
		found = source.Fold(name)
	}
	if known := l.textures[found]; known != nil {
		return known, nil
	}
	if missing != nil {
		l.warn(fmt.Sprintf("the texture %.200q: %v", name, missing))
		l.textures[found] = texture.Placeholder()
		return l.textures[found], nil
	}
	picture, err := texture.Read(l.folder, found)
	if err == nil {
		err = l.spend(name, picture.Bytes())
	}
	if err != nil {
		return nil, err
	}
	l.textures[found] = picture
	return picture, nil
}

func (l *Library) spend(name string, bytes int) error {
	if l.bytes+bytes > mostBytes {
		return fmt.Errorf("%s: with this, the level's models and textures are over the limit of %d GiB", name, mostBytes>>30)
	}
	l.bytes += bytes
	return nil
}

func (l *Library) warn(warning string) { _, _ = fmt.Fprintln(l.warnings, "tumbler:", warning) }
