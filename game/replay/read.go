package replay

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/klauspost/compress/zstd"

	"tumbler/game"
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

// Read reads a whole recording.
func Read(file io.Reader) (*Replay, error) {
	var start [closedAt + 2]byte
	n, err := io.ReadFull(file, start[:])
	switch {
	case n == 0 && errors.Is(err, io.EOF):
		return nil, errors.New("the replay is empty")
	case err != nil && !errors.Is(err, io.ErrUnexpectedEOF):
		return nil, err
	case !strings.HasPrefix(magic, string(start[:min(n, len(magic))])):
		return nil, errors.New("this is not a Tumbler replay")
	case err != nil:
		return nil, errors.New("the replay is cut off before its first tick")
	case start[closedAt] != open && start[closedAt] != closed || start[closedAt+1] != '\n':
		return nil, errors.New("the replay is corrupt in its first line")
	case start[len(magic)] != version:
		return nil, fmt.Errorf("the replay has format %q, but this version of Tumbler reads format %q", start[len(magic)], version)
	}

	unpacker, err := zstd.NewReader(file, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(8<<20))
	if err != nil {
		return nil, err
	}
	defer unpacker.Close()
	limited := &io.LimitedReader{R: unpacker, N: MaxBytes}
	r := &Replay{Header: Header{Players: 1}, words: []string{""}}
	err = r.readRecords(bufio.NewReader(limited))
	ended := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
	switch {
	case limited.N == 0:
		return nil, fmt.Errorf("the replay unpacks to over the limit of %d MB", MaxBytes>>20)
	case errors.Is(err, io.EOF) && r.LastLine != nil:
		return r, nil
	case ended && start[closedAt] == open && r.Text != nil:
		r.Crashed, r.LastLine = true, nil
		return r, nil
	case ended:
		return nil, fmt.Errorf("the replay is cut off after tick %d", r.Ticks())
	default:
		return nil, fmt.Errorf("the replay is corrupt after tick %d: %w", r.Ticks(), err)
	}
}

// readRecords always ends with an error, which is io.EOF if all is well.
func (r *Replay) readRecords(in *bufio.Reader) error {
	for {
		kind, err := in.ReadByte()
		if err != nil {
			return err
		}
		if (kind == headerRecord) != (r.Text == nil) || r.LastLine != nil {
			return errors.New("a record is out of place")
		}
		if err := r.readRecord(in, kind); err != nil {
			return err
		}
	}
}

func (r *Replay) readRecord(in io.Reader, kind byte) (err error) {
	switch kind {
	case headerRecord:
		return r.readHeader(in)
	case inputRecord:
		inputs := make([]input, r.Players)
		if err = binary.Read(in, order, inputs); err == nil {
			r.inputs = append(r.inputs, inputs...)
		}
	case hashRecord:
		return readStamped(in, r.Ticks(), &r.hashes)
	case meddleRecord:
		return readStamped(in, r.Ticks(), &r.meddles)
	case sampleRecord:
		if err = readStamped(in, r.Ticks(), &r.samples); err == nil {
			return r.checkSample(&r.samples[len(r.samples)-1].record)
		}
	case weatherRecord:
		if err = readStamped(in, r.Ticks(), &r.weathers); err == nil {
			if w := r.weathers[len(r.weathers)-1].record; !(w.Hour >= 0 && w.Hour <= 24 && game.Vec3(w.Wind).Len() < 1000) {
				return errors.New("its weather is impossible")
			}
		}
	case wordRecord:
		var word []byte
		word, err = readText(in)
		r.words = append(r.words, string(word))
	case endRecord:
		if r.LastLine, err = readText(in); err == nil && !json.Valid(r.LastLine) {
			return errors.New("its last state line is not JSON")
		}
	default:
		return fmt.Errorf("there is no record of kind %q", kind)
	}
	return err
}

func (r *Replay) readHeader(in io.Reader) error {
	text, err := readText(in)
	if err != nil {
		return err
	}
	var h Header
	if err := json.Unmarshal(text, &h); err != nil {
		return err
	}
	if h.Players < 1 || h.Players > game.MaxPlayers || h.SampleTicks < 1 || h.Text == nil {
		return errors.New("its header is incomplete")
	}
	r.Header = h
	return nil
}

func (r *Replay) checkSample(s *sample) error {
	if int(s.Entity) > r.entities || int(max(s.Model, s.Text)) >= len(r.words) {
		return errors.New("a pose names something that is not there")
	}
	r.entities = max(r.entities, int(s.Entity)+1)
	for _, vector := range [...]game.Vec3{s.Position, s.XYZ, s.Size, {s.W, s.Glow, s.Turning}} {
		if length := float64(vector.Len()); math.IsNaN(length) || length > 1e9 {
			return errors.New("a pose is not finite")
		}
	}
	return nil
}

func readStamped[T any](in io.Reader, tick int, list *[]stamped[T]) error {
	s := stamped[T]{tick: int32(tick)}
	if err := binary.Read(in, order, &s.record); err != nil {
		return err
	}
	*list = append(*list, s)
	return nil
}

// readText trusts a length only as far as the bytes really arrive.
func readText(in io.Reader) ([]byte, error) {
	var length uint32
	if err := binary.Read(in, order, &length); err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(in, int64(length)))
	if err == nil && len(text) < int(length) {
		return nil, io.ErrUnexpectedEOF
	}
	return text, err
}
