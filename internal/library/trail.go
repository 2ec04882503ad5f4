package library

import (
	"io/fs"
	"maps"
	"strings"
)

// Trail is what something was made from, by path in the level's folder, each as it then stood.
type Trail struct {
	Files   map[string]stamp
	Folders map[string]string // the names in those where a file was sought in vain
}

type stamp struct{ size, saved int64 }

func newTrail() Trail { return Trail{map[string]stamp{}, map[string]string{}} }

func stampOf(folder fs.FS, name string) stamp {
	info, err := fs.Stat(folder, name)
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

func namesOf(entries []fs.DirEntry) string {
	var names strings.Builder
	for _, entry := range entries {
		names.WriteString(fs.FormatDirEntry(entry) + "\n")
	}
	return names.String()
}

func (t Trail) add(other Trail) {
	maps.Copy(t.Files, other.Files)
	maps.Copy(t.Folders, other.Folders)
}

// holds tells whether all is still as it was.
func (t Trail) holds(folder fs.FS) bool {
	for name, then := range t.Files {
		if stampOf(folder, name) != then {
			return false
		}
	}
	for name, then := range t.Folders {
		if entries, _ := fs.ReadDir(folder, name); namesOf(entries) != then { // one that has gone has none
			return false
		}
	}
	return true
}

// tracker is a folder that leaves a trail of what is read from it.
type tracker struct {
	folder fs.FS
	Trail
}

// Open keeps the first stamp, so that a save in the midst of reading shows as a change.
func (t tracker) Open(name string) (fs.File, error) {
	if _, opened := t.Files[name]; !opened {
		t.Files[name] = stampOf(t.folder, name)
	}
	return t.folder.Open(name)
}

func (t tracker) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(t.folder, name)
	t.Folders[name] = namesOf(entries)
	return entries, err
}

// Trail is all that the library has read or sought so far.
func (l *Library) Trail() Trail {
	l.lock.Lock()
	defer l.lock.Unlock()
	t := newTrail()
	t.add(l.trail)
	return t
}

// Stale tells whether a file that the library has read has since been saved, or whether one that it
// sought in vain may have come.
func (l *Library) Stale() bool { return !l.Trail().holds(l.folder) }
