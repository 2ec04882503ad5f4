package progress

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"testing"
)

func FuzzRecords(f *testing.F) {
	f.Add([]byte(`{"format": 1, "levels": {"first-step": {"best_ticks": 754}, "two-jobs": {}}}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		records, err := decode(text)
		if err != nil {
			records = legible(text)
		}
		if again, err := decode(records.encode()); err != nil || !maps.Equal(again, records) {
			t.Errorf("%v came back as %v: %v", records, again, err)
		}
	})
}

// FuzzFolder holds that whatever the folder has in it, what was loaded is still there after a save.
func FuzzFolder(f *testing.F) {
	f.Add([]byte(`{"format": 1, "levels": {"first-step": {"best_ticks": 754}, "two-jobs": {}}}`), "seesaw.90.replay", "seesaw.key")
	f.Add([]byte("\xff\xfe{\x00"), "longest-core.+7.replay", "crane.skipped")
	f.Add([]byte(`{"format": 2}`), "a.b.replay", ".played")
	f.Fuzz(func(t *testing.T, text []byte, replay, mark string) {
		book := Book{Folder: t.TempDir()}
		must(t, os.WriteFile(book.path(), text, 0o600))
		for folder, name := range map[string]string{"replays": replay, "marks": mark} {
			must(t, os.Mkdir(filepath.Join(book.Folder, folder), 0o700))
			_ = os.WriteFile(filepath.Join(book.Folder, folder, filepath.Base(name)), nil, 0o600) // it may be no name for a file
		}
		records, err := book.Load()
		if errors.Is(err, ErrNewer) {
			return
		} else if !errors.As(err, new(*Damage)) {
			must(t, err)
		}
		marks, won, found := book.Marks(), Win{Key: "new"}, Mark{"new", FoundKey}
		book.Mark(found)
		_, err = book.Save(won)
		must(t, err)
		records.Add(won.Key, won.Record)
		marks[found] = true
		if again, err := book.Load(); err != nil || !maps.Equal(again, records) || !maps.Equal(book.Marks(), marks) {
			t.Errorf("%v and %v came back as %v and %v: %v", records, marks, again, book.Marks(), err)
		}
	})
}
