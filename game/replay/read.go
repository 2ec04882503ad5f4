package replay

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/klauspost/compress/zstd"
)

// Replay is a recording that has been read.
type Replay struct {
	Header
	Crashed  bool   // the game that recorded it stopped without closing it
	LastLine []byte // the state line that it ended with, unless it crashed

	inputs   []input // tick by tick, player by player
	hashes   []stamped[uint32]
	meddles  []stamped[meddle]
	samples  []stamped[sample]
	weathers []stamped[weather]
	words    []string
	entities int
}

// stamped is a record with the number of ticks that had been played when it was written.
type stamped[T any] struct {
	tick   int32
	record T
}

// Ticks is the recording's length.
func (r *Replay) Ticks() int { return len(r.inputs) / r.Players }

// Read reads a whole recording. It goes through it twice, so as to refuse one that is too long before keeping any.
func Read(file io.ReadSeeker) (*Replay, error) {
	wasClosed, err := readFirstLine(file)
	if err != nil {
		return nil, err
	}
	unpacker, err := zstd.NewReader(file, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(8<<20))
	if err != nil {
		return nil, err
	}
	defer unpacker.Close()
	if size, _ := io.CopyN(io.Discard, unpacker, MaxBytes+1); size > MaxBytes { // any other fault is met again, at its tick
		return nil, fmt.Errorf("the replay unpacks to over the limit of %d MB", MaxBytes>>20)
	}
	if _, err := file.Seek(int64(firstLineBytes), io.SeekStart); err != nil {
		return nil, err
	}
	if err := unpacker.Reset(file); err != nil {
		return nil, err
	}
	r := &Replay{Header: Header{Players: 1}, words: []string{""}}
	err = r.readRecords(bufio.NewReader(io.LimitReader(unpacker, MaxBytes)))
	ended := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
	switch {
	case errors.Is(err, errTooLong):
		return nil, err
	case errors.Is(err, io.EOF) && r.LastLine != nil:
		return r, nil
	case ended && !wasClosed && r.Text != nil:
		r.Crashed, r.LastLine = true, nil
		return r, nil
	case ended:
		return nil, fmt.Errorf("the replay is cut off after tick %d", r.Ticks())
	default:
		return nil, fmt.Errorf("the replay is corrupt after tick %d: %w", r.Ticks(), err)
	}
}

func readFirstLine(file io.Reader) (wasClosed bool, err error) {
	var line [firstLineBytes]byte
	n, err := io.ReadFull(file, line[:])
	switch {
	case n == 0 && errors.Is(err, io.EOF):
		return false, errors.New("the replay is empty")
	case err != nil && !errors.Is(err, io.ErrUnexpectedEOF):
		return false, err
	case !strings.HasPrefix(magic, string(line[:min(n, len(magic))])):
		return false, errors.New("this is not a Tumbler replay")
	case err != nil:
		return false, errors.New("the replay is cut off before its first tick")
	case line[closedAt] != open && line[closedAt] != closed || line[closedAt+1] != '\n':
		return false, errors.New("the replay is corrupt in its first line")
	case line[len(magic)] != version:
		return false, fmt.Errorf("the replay has format %q, but this version of Tumbler reads format %q", line[len(magic)], version)
	}
	return line[closedAt] == closed, nil
}
