// Package store reads and replaces the small files that the game keeps for a player.
package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/moby/sys/atomicwriter"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrTooLarge is of a file that is over its limit.
var ErrTooLarge = errors.New("the file is over the limit")

// ReadText gives a file as UTF-8, without any byte order mark.
func ReadText(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), int64(limit)+1))
	if len(text) > limit {
		return nil, fmt.Errorf("%s: %w of %d KB", path, ErrTooLarge, limit>>10)
	}
	return text, err
}

// Replace leaves the old contents or the new, whatever stops it. Like an ordinary write, it goes
// through a symbolic link, keeps the file's permissions, and fails on a file that is read-only.
func Replace(path string, data []byte) error {
	mode := fs.FileMode(0o644)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		info, err := os.Stat(target)
		if err != nil {
			return err
		}
		if path, mode = target, info.Mode().Perm(); mode&0o200 == 0 {
			return fmt.Errorf("%s is read-only", path)
		}
	}
	if err := atomicwriter.WriteFile(path, data, mode); err != nil {
		if fault, ok := errors.AsType[*fs.PathError](err); ok {
			err = fault.Err // without the temporary file's name
		}
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
