package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"tumbler/game/source"
	"tumbler/internal/input"
	"tumbler/internal/store"
)

// MaxBytes is the size of the largest settings file that is read.
const MaxBytes = 256 << 10

// File is the path of a settings file.
type File string

// UsualFile is in the player's config folder.
func UsualFile() File { return File(filepath.Join(xdg.ConfigHome, "tumbler", "settings.ini")) }

// Load always gives settings to start with. Whatever it cannot use it names, and leaves at its
// default. Where there is no file, it writes one.
func (f File) Load() (Settings, []error) {
	s := Default()
	lines, err := f.read()
	if errors.Is(err, fs.ErrNotExist) {
		err = f.write(template())
	}
	if err != nil {
		return s, []error{err}
	}
	return s, f.apply(lines, &s)
}

func (f File) apply(lines ini, s *Settings) (faults []error) {
	const mostFaults = 20
	all := s.All()
	for _, e := range lines.entries() {
		var cause string
		switch i := slices.IndexFunc(all, func(s Setting) bool { return s.Key == e.key }); {
		case e.unreadable:
			cause = "this is neither `key = value`, a [section] nor a comment, so it is passed over"
		case e.key == "":
		case i < 0 && len(faults) < mostFaults:
			_, err := s.Find(e.key)
			cause = err.Error()
		case i >= 0:
			if err := all[i].Set(e.value); err != nil {
				all[i].Restore() // over any earlier line with this key
				cause = fmt.Sprintf("%s is left at %s: %v", e.key, all[i].Get(), err)
			}
		}
		if cause != "" && len(faults) < mostFaults {
			faults = append(faults, &source.Error{File: string(f), Line: e.line + 1, Cause: cause})
		}
	}
	for _, action := range [...]input.Action{input.TakeBack, input.FullScreen, input.ShadowMap} {
		s.yield(action, lines)
	}
	return faults
}

// yield unbinds those of an action's usual buttons that a file from before it gives to something else.
func (s *Settings) yield(action input.Action, lines ini) {
	for _, device := range [...]input.Device{input.Keyboard, input.Pad} {
		key := s.Binding(action, device).Key
		if slices.ContainsFunc(lines.entries(), func(e entry) bool { return e.key == key }) {
			continue
		}
		buttons := s.Bindings[action].Of(device)
		for i, button := range buttons {
			if s.Bindings.Clashes(action, button) != nil {
				buttons[i] = input.None
			}
		}
	}
}

// Save writes the values that some keys have, and leaves the rest of the file as it now is on disk.
func (f File) Save(s Settings, keys ...string) error {
	lines, err := f.read()
	if errors.Is(err, fs.ErrNotExist) {
		lines = template()
	} else if err != nil {
		return err
	}
	for _, setting := range s.All() {
		if slices.Contains(keys, setting.Key) {
			lines = lines.with(setting)
		}
	}
	return f.write(lines)
}

func (f File) read() (ini, error) {
	text, err := store.ReadText(string(f), MaxBytes)
	return linesOf(text), err
}

func (f File) write(lines ini) error {
	if err := os.MkdirAll(filepath.Dir(string(f)), 0o777); err != nil {
		return err
	}
	return store.Replace(string(f), []byte(strings.Join(lines, "")))
}
