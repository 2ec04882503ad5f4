package replay

import "bytes"

// Buffer is a [File] in memory.
type Buffer struct{ bytes.Buffer }

// WriteAt changes only what has been written.
func (b *Buffer) WriteAt(data []byte, offset int64) (int, error) {
	return copy(b.Bytes()[offset:], data), nil
}
