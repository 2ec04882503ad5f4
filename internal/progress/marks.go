package progress

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tumbler/internal/store"
)

// Deed is something other than a win that is remembered of a level. None is ever undone.
type Deed string

// The deeds.
const (
	Skipped  Deed = "skipped"
	FoundKey Deed = "key"
	Played   Deed = "played" // of a level that draws secrets
)

// Mark is a deed in the level with a key. Each is kept as the name of an empty file, which no other
// copy or version of the game can write over.
type Mark struct {
	Key  string
	Deed Deed
}

// Marks is a set of them.
type Marks map[Mark]bool

// Ledger is all that a player has done.
type Ledger struct {
	Records Records
	Marks   Marks
}

// NewLedger is a new player's.
func NewLedger() Ledger { return Ledger{Records{}, Marks{}} }

// Merge takes in another, and loses nothing of its own.
func (l Ledger) Merge(other Ledger) {
	for key, record := range other.Records {
		l.Records.Add(key, record)
	}
	maps.Copy(l.Marks, other.Marks)
}

func (b *Book) marksFolder() string { return filepath.Join(b.Folder, "marks") }

// Mark leaves marks for the next Save.
func (b *Book) Mark(marks ...Mark) { b.unsavedMarks = append(b.unsavedMarks, marks...) }

// Marks gives those that have been saved.
func (b *Book) Marks() Marks {
	marks := Marks{}
	files, _ := os.ReadDir(b.marksFolder()) // there may be none
	for _, file := range files {
		if key, deed, _ := strings.Cut(file.Name(), "."); keyForm.MatchString(key) && slices.Contains([]Deed{Skipped, FoundKey, Played}, Deed(deed)) {
			marks[Mark{key, Deed(deed)}] = true
		}
	}
	return marks
}

func (b *Book) writeMarks() error {
	for _, mark := range b.unsavedMarks {
		if err := checkKey(mark.Key); err != nil {
			return err
		}
		if err := os.MkdirAll(b.marksFolder(), 0o777); err != nil {
			return err
		}
		if err := store.Replace(filepath.Join(b.marksFolder(), mark.Key+"."+string(mark.Deed)), nil); err != nil {
			return err
		}
	}
	b.unsavedMarks = nil
	return nil
}

func checkKey(key string) error {
	if !keyForm.MatchString(key) {
		return fmt.Errorf("%.64q cannot be a level's key", key)
	}
	return nil
}
