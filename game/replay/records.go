package replay

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"tumbler/game"
)

var errTooLong = fmt.Errorf("the replay is over the limit of %d hours", MaxHours)

// readRecords always ends with an error, which is io.EOF if all is well.
func (r *Replay) readRecords(in *bufio.Reader) error {
	for {
		kind, err := in.ReadByte()
		if err != nil {
			return err
		}
		if !r.expects(kind) {
			return errors.New("a record is out of place")
		}
		if err := r.readRecord(in, kind); err != nil {
			return err
		}
	}
}

// expects refuses what no recorder writes, such as a flood of small records that would take far more memory than bytes.
func (r *Replay) expects(kind byte) bool {
	const wordsInASample = 2
	switch {
	case (kind == headerRecord) != (r.Text == nil) || r.LastLine != nil:
		return false
	case kind == hashRecord:
		return len(r.hashes) < r.Ticks()
	case kind == weatherRecord:
		return len(r.weathers) <= r.Ticks()
	case kind == wordRecord:
		return len(r.words) <= wordsInASample*(len(r.samples)+1)
	}
	return true
}

func (r *Replay) readRecord(in io.Reader, kind byte) (err error) {
	switch kind {
	case headerRecord:
		return r.readHeader(in)
	case inputRecord:
		if r.Ticks() == maxTicks {
			return errTooLong
		}
		had := len(r.inputs)
		longer := slices.Grow(r.inputs, r.Players)[:had+r.Players]
		if err = binary.Read(in, order, longer[had:]); err == nil {
			r.inputs = longer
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
	if int(s.Entity) > min(r.entities, game.MaxEntities) || int(max(s.Model, s.Text)) >= len(r.words) {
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
