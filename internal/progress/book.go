package progress

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/adrg/xdg"
	"github.com/rogpeppe/go-internal/lockedfile"

	"tumbler/internal/store"
)

const maxBytes = 8 << 20 // which is over 100,000 levels

// Book is the progress in a folder, which other copies of the game may be writing to as well.
// Only one goroutine may save with it.
type Book struct {
	Folder       string
	unsaved      []Win
	unsavedMarks []Mark
}

// UsualFolder is in the player's data folder.
func UsualFolder() string { return filepath.Join(xdg.DataHome, "tumbler") }

// Win is a level being solved.
type Win struct {
	Key    string
	Record Record
	Replay []byte // if the record has a time
}

// Damage says that the file could not be read. Nothing else went wrong: it has been set aside,
// and the records made again from what is legible in it, and from the names of the replays.
type Damage struct {
	Cause error
	Aside string
}

func (d *Damage) Error() string {
	return fmt.Sprintf("the progress file was damaged (%v), and is kept as %s", d.Cause, d.Aside)
}

func (b *Book) path() string { return filepath.Join(b.Folder, "progress.json") }

func (b *Book) lock() (unlock func(), err error) {
	return lockedfile.MutexAt(filepath.Join(b.Folder, "progress.lock")).Lock()
}

// ReplayPath is where a best time's replay is. Each time has a name of its own, so that a new
// one replaces nothing until the progress file points to it.
func (b *Book) ReplayPath(key string, r Record) string {
	return filepath.Join(b.Folder, "replays", fmt.Sprintf("%s.%d.replay", key, r.Ticks))
}

// Load gives what has been saved. With an error it gives what could be had, and never nil.
func (b *Book) Load() (Records, error) {
	// Windows cannot replace a file that is being read. Where there can be no lock, there is no writer.
	unlock, noLock := b.lock()
	records, damage, err := b.read()
	if noLock == nil {
		unlock()
	}
	if damage != nil {
		return b.Save()
	}
	return records, err
}

// Save adds wins to what is on disk now, and gives the outcome as Load does. Wins and marks
// that it fails to save go with the next call.
func (b *Book) Save(wins ...Win) (Records, error) {
	b.unsaved = append(b.unsaved, wins...)
	if err := os.MkdirAll(filepath.Join(b.Folder, "replays"), 0o777); err != nil {
		return Records{}, err
	}
	unlock, err := b.lock()
	if err != nil {
		return Records{}, err
	}
	defer unlock()

	records, damage, err := b.read()
	if damage != nil {
		maps.Copy(records, b.fromReplays())
		err = b.setAside(damage)
	}
	if err == nil {
		err = errors.Join(b.write(records), b.writeMarks())
	}
	if damage != nil && damage.Aside != "" {
		err = errors.Join(err, damage)
	}
	return records, err
}

// Unsaved tells whether a save has failed, and none has worked since.
func (b *Book) Unsaved() bool { return len(b.unsaved)+len(b.unsavedMarks) > 0 }

func (b *Book) read() (Records, *Damage, error) {
	text, err := store.ReadText(b.path(), maxBytes)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return b.fromReplays(), nil, nil // the game may have been killed while it set a file aside
	case errors.Is(err, store.ErrTooLarge):
		return Records{}, &Damage{Cause: store.ErrTooLarge}, nil
	case err != nil:
		return Records{}, nil, err
	}
	records, err := decode(text)
	if errors.Is(err, ErrNewer) {
		return Records{}, nil, fmt.Errorf("%s: %w", b.path(), err)
	} else if err != nil {
		return legible(text), &Damage{Cause: err}, nil
	}
	return records, nil, nil
}

func (b *Book) setAside(damage *Damage) error {
	for n := 1; ; n++ {
		aside := filepath.Join(b.Folder, fmt.Sprintf("progress.damaged-%d.json", n))
		if _, err := os.Lstat(aside); err == nil {
			continue
		}
		err := os.Rename(b.path(), aside)
		if err == nil {
			damage.Aside = aside
		}
		return err
	}
}

func (b *Book) fromReplays() Records {
	records := Records{}
	files, _ := os.ReadDir(filepath.Join(b.Folder, "replays")) // there may be none
	for _, file := range files {
		stem, isReplay := strings.CutSuffix(file.Name(), ".replay")
		key, digits, _ := strings.Cut(stem, ".")
		if ticks, _ := strconv.Atoi(digits); isReplay && ticks > 0 && keyForm.MatchString(key) {
			records.Add(key, Record{ticks})
		}
	}
	return records
}

// write goes in an order that leaves each saved time with its replay, wherever it is stopped.
func (b *Book) write(records Records) error {
	after := maps.Clone(records)
	var beaten []string
	for _, win := range b.unsaved {
		old := after[win.Key]
		if err := checkKey(win.Key); err != nil {
			return err
		} else if !after.Add(win.Key, win.Record) {
			continue
		}
		if err := store.Replace(b.ReplayPath(win.Key, win.Record), win.Replay); err != nil {
			return err
		}
		beaten = append(beaten, b.ReplayPath(win.Key, old))
	}
	if err := store.Replace(b.path(), after.encode()); err != nil {
		return err
	}
	maps.Copy(records, after)
	for _, path := range beaten {
		_ = os.Remove(path) // one that stays does no harm
	}
	b.unsaved = nil
	return nil
}
