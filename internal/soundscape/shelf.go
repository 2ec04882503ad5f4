package soundscape

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"tumbler/game"
	"tumbler/game/source"
	"tumbler/internal/library"
)

// A level's own sounds may have this many samples in all, which is 23 minutes of stereo at 48 kHz.
const mostSamples = 128 << 20

// folder is a level's files, with the sounds that have been decoded from them.
type folder struct {
	game.Files
	sounds  map[string]*takes
	samples int
}

func folderOf(level *game.Level) *folder {
	if loaded, ok := level.Files.(*folder); ok {
		return loaded
	}
	return &folder{Files: level.Files, sounds: map[string]*takes{}}
}

// Load checks the sounds that a level names. Its own are kept with its files, so that entering it
// decodes none of them again.
func Load(level *game.Level) error {
	if level.Files != nil {
		level.Files = folderOf(level)
	}
	_, err := newBank().soundtrack(level)
	return err
}

func (f *folder) sound(name string) (*takes, error) {
	if known := f.sounds[name]; known != nil {
		return known, nil
	}
	files, found := f.Files.(*library.Library)
	if !found {
		return nil, fmt.Errorf("%.200q is a file, but this level has no folder", name)
	}
	clip, err := files.Sound(name)
	if err != nil {
		return nil, err
	}
	if f.samples += len(clip.Samples); f.samples > mostSamples {
		return nil, fmt.Errorf("%s: with this, the level's sounds are over the limit of %d MiB, decoded", name, 2*mostSamples>>20)
	}
	f.sounds[name] = ready(clip)
	return f.sounds[name], nil
}

// shelf finds the sounds that one level names.
type shelf struct {
	bank
	folder *folder
	err    error // the first fault, after which it reads no more files
}

// find takes a name with a dot in it for a file's.
func (s *shelf) find(name string, at source.Place) *takes {
	folded := source.Fold(name)
	switch {
	case s.err != nil || folded == "" || folded == "none" || s.builtIn[folded] != nil:
		return s.builtIn[folded]
	case !strings.Contains(name, "."):
		s.err = at.Errorf("%.64q is neither a file's name, with its extension, nor a built-in sound%s",
			name, source.Suggest(name, slices.Sorted(maps.Keys(s.builtIn))))
		return nil
	}
	found, err := s.folder.sound(strings.TrimSpace(name))
	if err != nil {
		s.err = at.Errorf("%v", err)
	}
	return found
}
