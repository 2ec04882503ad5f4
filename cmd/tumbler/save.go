package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
)

// save touches the file, if one is named, only once all that goes into it is ready.
func save[T any](path string, value T, encode func(io.Writer, T) error) error {
	if path == "" {
		return nil
	}
	var content bytes.Buffer
	if err := encode(&content, value); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return os.WriteFile(path, content.Bytes(), 0o666)
}
