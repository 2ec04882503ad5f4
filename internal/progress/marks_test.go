package progress

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"testing"
)

func TestMarksOpenAndLeaveTheProgressFileAsItWas(t *testing.T) {
	book := Book{Folder: t.TempDir()}
	must(t, os.CopyFS(book.Folder, os.DirFS("testdata")))
	must(t, os.Rename(filepath.Join(book.Folder, "format-1.json"), book.path()))
	for _, litter := range []string{".DS_Store", "seesaw.later", "Copy of a.key"} {
		must(t, os.WriteFile(filepath.Join(book.marksFolder(), litter), nil, 0o666))
	}
	before, _ := os.ReadFile(book.path())
	book.Mark(Mark{"seesaw", FoundKey}, Mark{"seesaw", Skipped})
	_, err := book.Save()
	must(t, err)
	if got := book.Marks(); !maps.Equal(got, Marks{{"first-step", FoundKey}: true, {"seesaw", Skipped}: true, {"seesaw", FoundKey}: true}) {
		t.Errorf("it has %v", got)
	}
	if after, _ := os.ReadFile(book.path()); string(after) != string(before) {
		t.Errorf("the progress file is now %s", after)
	}
}

func TestTwoCopiesAndADamagedFileLoseNoMark(t *testing.T) {
	folder := t.TempDir()
	left, right := Book{Folder: folder}, Book{Folder: folder}
	left.Mark(Mark{"a", Skipped})
	right.Mark(Mark{"a", FoundKey})
	_, first := left.Save()
	_, second := right.Save(win("b", 5))
	must(t, errors.Join(first, second, os.WriteFile(left.path(), []byte("{"), 0o666)))
	if records, _ := left.Load(); !maps.Equal(records, Records{"b": {5}}) || !maps.Equal(left.Marks(), Marks{{"a", Skipped}: true, {"a", FoundKey}: true}) {
		t.Errorf("it has %v and %v", records, left.Marks())
	}
}

func TestAMarkThatCannotBeSavedGoesWithTheNextSave(t *testing.T) {
	book := Book{Folder: t.TempDir()}
	must(t, os.WriteFile(book.marksFolder(), nil, 0o666)) // in the folder's way
	book.Mark(Mark{"a", FoundKey})
	if _, err := book.Save(win("b", 5)); err == nil || !book.Unsaved() || len(sound(t, book.Folder)) != 1 {
		t.Errorf("it gave %v, and has %v", err, sound(t, book.Folder))
	}
	must(t, os.Remove(book.marksFolder()))
	if _, err := book.Save(); err != nil || book.Unsaved() || !book.Marks()[Mark{"a", FoundKey}] {
		t.Errorf("it gave %v, and has %v", err, book.Marks())
	}
}
