// Package library loads the models, textures and sounds that levels name, each once.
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
	"tumbler/assets/sound"
	"tumbler/assets/swatch"
	"tumbler/assets/texture"
	"tumbler/game/source"
)

// Library is a level's folder, and the cast. It is safe for concurrent use.
type Library struct {
	folder   fs.FS
	warnings io.Writer

	lock         sync.Mutex
	located      map[string]string // true names, by those asked for
	models       shelf[mesh.Model]
	textures     shelf[mesh.Texture]
	sounds       shelf[sound.Clip]
	placeholders map[string]*mesh.Texture // by folded name
	bytes        int
	trail        Trail
	forgiven     map[string]bool // nil if it forgives nothing
}

// New reads only from a folder. It writes a line to warnings for each texture that is missing.
func New(folder fs.FS, warnings io.Writer) *Library {
	return &Library{
		folder: folder, warnings: warnings, trail: newTrail(),
		located: map[string]string{}, placeholders: map[string]*mesh.Texture{},
		models:   shelf[mesh.Model]{read: importer.LoadGuarded, bytes: (*mesh.Model).Bytes},
		textures: shelf[mesh.Texture]{read: neverWarns(texture.Read), bytes: (*mesh.Texture).Bytes},
		// Sounds have a limit of their own, in package soundscape.
		sounds: shelf[sound.Clip]{read: neverWarns(sound.ReadGuarded), bytes: func(*sound.Clip) int { return 0 }},
	}
}

func neverWarns[T any](read func(fs.FS, string) (*T, error)) func(fs.FS, string) (*T, []string, error) {
	return func(folder fs.FS, name string) (*T, []string, error) {
		thing, err := read(folder, name)
		return thing, nil, err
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
	l.lock.Lock()
	defer l.lock.Unlock()
	found, err := l.locate(name)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return tracker{l.folder, l.trail}.Open(found)
}

// locate lists the folders on a name's way only once, however many bodies use it.
func (l *Library) locate(name string) (string, error) {
	if found, known := l.located[name]; known {
		return found, nil
	}
	search := tracker{l.folder, newTrail()}
	found, err := importer.Locate(search, name)
	if err != nil {
		l.trail.add(search.Trail)
		return "", err
	}
	l.located[name] = found
	return found, nil
}

// ReadDir implements [fs.ReadDirFS].
func (l *Library) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(l.folder, name) }

// Model gives a file's model or, for a name with no extension, one of the cast.
func (l *Library) Model(name string) (*mesh.Model, error) {
	if name = strings.TrimSpace(name); path.Ext(name) == "" {
		return Cast(source.Fold(name))
	}
	return take(l, &l.models, name)
}

// Sound gives a file's sound.
func (l *Library) Sound(name string) (*sound.Clip, error) { return take(l, &l.sounds, name) }

func take[T any](l *Library, from *shelf[T], name string) (*T, error) {
	l.lock.Lock()
	defer l.lock.Unlock()
	found, err := l.locate(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return from.get(l, found)
}

// Texture gives a placeholder for a picture that is missing, and an error for one that is unsound.
// The game's own stand in for files that the folder lacks.
func (l *Library) Texture(name string) (*mesh.Texture, error) {
	l.lock.Lock()
	defer l.lock.Unlock()
	name, folded := strings.TrimSpace(name), source.Fold(name)
	if l.placeholders[folded] == nil {
		found, missing := l.locate(name)
		if missing == nil {
			return l.textures.get(l, found)
		}
		if own := swatch.Named(folded); own != nil {
			return own, nil
		}
		l.warn(fmt.Sprintf("the texture %.200q: %v", name, missing))
		l.placeholders[folded] = texture.Placeholder()
	}
	return l.placeholders[folded], nil
}

func (l *Library) warn(warning string) { _, _ = fmt.Fprintln(l.warnings, "tumbler:", warning) }
