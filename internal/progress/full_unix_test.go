//go:build unix

package progress

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

// A limit on the size of files fails a write part of the way through, as a full disk does.
func TestAFullDiskLosesNothingAndTheWinIsSavedLater(t *testing.T) {
	if os.Getenv("TUMBLER_TEST_ALONE") == "" { // the limit would also stop go test's own log
		alone := exec.CommandContext(t.Context(), os.Args[0], "-test.run", t.Name())
		alone.Env = append(os.Environ(), "TUMBLER_TEST_ALONE=1")
		if output, err := alone.CombinedOutput(); err != nil {
			t.Errorf("%v: %s", err, output)
		}
		return
	}
	book := Book{Folder: t.TempDir()}
	_, err := book.Save(win("a", 500))
	must(t, err)
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	for _, w := range []Win{{Key: "b"}, win("a", 400)} { // the first fails in the progress file, the second in its replay
		must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 20, Max: usual.Max}))
		_, err := book.Save(w)
		must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
		if got := sound(t, book.Folder); err == nil || !book.Unsaved() || !maps.Equal(got, Records{"a": {500}}) {
			t.Errorf("it has %v, after %v", got, err)
		}
	}
	_, err = book.Save()
	must(t, err)
	litter, _ := filepath.Glob(filepath.Join(book.Folder, "*", ".tmp*"))
	if got := sound(t, book.Folder); book.Unsaved() || len(litter) > 0 || !maps.Equal(got, Records{"a": {400}, "b": {}}) {
		t.Errorf("with room again it has %v, and has left %v", got, litter)
	}
}
