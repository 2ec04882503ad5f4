// Package catalog finds levels: the built-in ones by name, and others by path.
package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"tumbler/assets"
	"tumbler/game/levelfile"
	"tumbler/game/source"
	"tumbler/internal/library"
	"tumbler/internal/soundscape"
)

// Level is a level file, with the name that it was asked for by.
type Level struct {
	*levelfile.File
	Name    string
	BuiltIn bool
	Library *library.Library // nil if it came from a replay
}

func builtInPaths() []string {
	paths, _ := fs.Glob(assets.Rooms, "rooms/*.toml") // fails only on a malformed pattern
	return paths
}

// Names lists the built-in levels in the order in which they are played.
func Names() (names []string) {
	for _, p := range builtInPaths() {
		_, name, _ := strings.Cut(strings.TrimSuffix(path.Base(p), ".toml"), "-")
		names = append(names, name)
	}
	return names
}

// BuiltInText gives the file of a built-in level.
func BuiltInText(name string) ([]byte, bool) {
	i := slices.Index(Names(), source.Fold(name))
	if i < 0 {
		return nil, false
	}
	text, err := assets.Rooms.ReadFile(builtInPaths()[i])
	return text, err == nil
}

// BuiltInFolder is where the built-in levels are.
func BuiltInFolder() fs.FS {
	folder, _ := fs.Sub(assets.Rooms, "rooms") // fails only on a malformed name
	return folder
}

// OwnFolder is where the player's own levels are. It may not exist.
func OwnFolder() string { return filepath.Join(xdg.DataHome, "tumbler", "levels") }

// Open reads a built-in level or, if there is none of that name, a file.
func Open(name string) (Level, error) {
	if text, builtIn := BuiltInText(name); builtIn {
		level, err := Load(source.Fold(name), text, library.New(BuiltInFolder(), os.Stderr))
		level.BuiltIn = true
		return level, err
	}
	text, err := ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return Level{}, fmt.Errorf("%s: there is no such file or built-in level%s", name, cmp.Or(suggestFile(name), source.Suggest(name, Names())))
	} else if err != nil {
		return Level{}, err
	}
	return Load(name, text, library.New(library.Folder(filepath.Dir(name)), os.Stderr))
}

// notepads is the ending that Notepad adds to a name, and Windows then hides.
const notepads = ".txt"

// suggestFile names one that differs from a missing file only in its letter case or its ending.
func suggestFile(name string) string {
	folder, sought := filepath.Dir(name), source.Fold(filepath.Base(name))
	files, _ := os.ReadDir(folder) // it may be missing too
	for _, file := range files {
		if has := strings.TrimSuffix(source.Fold(file.Name()), notepads); has == sought || has == sought+".toml" {
			return fmt.Sprintf("; did you mean %q?", file.Name())
		}
	}
	return ""
}

// Load checks a level's text, and loads all that it names.
func Load(name string, text []byte, files *library.Library) (Level, error) {
	file, err := levelfile.ParseWith(files, name, text)
	if err == nil {
		err = soundscape.Load(&file.Level)
	}
	return Level{File: file, Name: name, Library: files}, err
}

// ReadFile is ReadText for a path.
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return ReadText(file)
}

// ReadText reads and closes a level's file, stopping as soon as it is over the limit.
func ReadText(file io.ReadCloser) ([]byte, error) {
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, source.MaxBytes+1))
}

// Expand replaces each folder among the names with the level files below it.
// No names at all stand for the built-in levels. It goes on past a folder that cannot be read.
func Expand(names []string) (levels []string, faults error) {
	if len(names) == 0 {
		return Names(), nil
	}
	for _, name := range names {
		_, builtIn := BuiltInText(name)
		if info, err := os.Stat(name); builtIn || err != nil || !info.IsDir() {
			levels = append(levels, name)
			continue
		}
		_ = fs.WalkDir(os.DirFS(name), ".", func(p string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				faults = errors.Join(faults, fmt.Errorf("%s: %w", name, err))
			case p != "." && strings.HasPrefix(entry.Name(), "."): // version control, and editors' leavings
				if entry.IsDir() {
					return fs.SkipDir
				}
			case !entry.IsDir() && path.Ext(strings.TrimSuffix(strings.ToLower(p), notepads)) == ".toml":
				levels = append(levels, filepath.Join(name, p))
			}
			return nil
		})
	}
	return levels, faults
}
