package sound

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"golang.org/x/image/riff"
)

// The encodings that a format chunk can name.
const (
	wavInteger    = 1
	wavFloat      = 3
	wavExtensible = 0xfffe // the real one starts the GUID that follows
)

// A program that writes to a pipe cannot go back to fill in the length, so it claims 2 GiB or more.
const unknownLength = 0x7fff0000

type wavFormat struct {
	Encoding, Channels uint16
	Rate, _            uint32
	FrameBytes, Bits   uint16
}

// decodeWAV converts the samples itself, because beep's reader takes neither 32 bits nor floats.
func decodeWAV(data []byte) (*Clip, error) {
	const header = 8 // bytes: a chunk's name and length
	rest := bytes.NewBuffer(data)
	rest.Next(header) // the whole file's length is often wrong, and never needed
	form, chunks, err := riff.NewListReader(math.MaxUint32, rest)
	if err != nil {
		return nil, errCutOff
	}
	if string(form[:]) != "WAVE" {
		return nil, fmt.Errorf("this RIFF file holds %q, not a sound", form[:])
	}
	var format []byte
	for {
		id, size, chunk, err := chunks.Next()
		switch {
		case err != nil && bytes.HasSuffix(data[:len(data)-rest.Len()], []byte("data\xff\xff\xff\xff")),
			string(id[:]) == "data" && size >= unknownLength:
			return wavSamples(format, rest.Bytes())
		case err != nil || int(size) > rest.Len():
			return nil, errCutOff
		case string(id[:]) == "data":
			return wavSamples(format, rest.Next(int(size)))
		case string(id[:]) == "fmt ":
			if format, err = io.ReadAll(chunk); err != nil {
				return nil, err
			}
		}
	}
}

func wavSamples(formatChunk, samples []byte) (*Clip, error) {
	const guidAt = 24
	var format wavFormat
	if _, err := binary.Decode(formatChunk, binary.LittleEndian, &format); err != nil {
		return nil, errors.New("the file is corrupt: no format comes before its samples")
	}
	if format.Encoding == wavExtensible && len(formatChunk) >= guidAt+2 {
		format.Encoding = binary.LittleEndian.Uint16(formatChunk[guidAt:])
	}
	clip, err := newClip(int(format.Rate), int(format.Channels))
	if err != nil {
		return nil, err
	}
	width := int(format.Bits+7) / 8
	read := sampleReader(format.Encoding, width)
	if read == nil {
		return nil, fmt.Errorf("the samples have encoding %d and %d bits; save them as plain PCM or floating point", format.Encoding, format.Bits)
	}
	frame := make([]float32, format.Channels)
	frameBytes := width * len(frame)
	if int(format.FrameBytes) != frameBytes {
		return nil, fmt.Errorf("the file is corrupt: %d channels of %d bits do not take %d bytes", format.Channels, format.Bits, format.FrameBytes)
	}
	frames := len(samples) / frameBytes
	if !clip.holds(frames) {
		return nil, errTooLong
	}
	clip.Samples = make([]int16, 0, frames*clip.Channels)
	for stored := range slices.Chunk(samples[:frames*frameBytes], frameBytes) {
		for i := range frame {
			frame[i] = read(stored[i*width : (i+1)*width])
		}
		clip.add(frame)
	}
	return clip, nil
}

// sampleReader is nil for an encoding that it does not know.
func sampleReader(encoding uint16, width int) func([]byte) float32 {
	switch le := binary.LittleEndian; {
	case encoding == wavInteger && width == 1:
		return func(b []byte) float32 { return float32(b[0])/(1<<7) - 1 }
	case encoding == wavInteger && width >= 2 && width <= 4: // a clip keeps the top 16 bits
		return func(b []byte) float32 { return float32(int16(le.Uint16(b[width-2:]))) / (1 << 15) }
	case encoding == wavFloat && width == 4:
		return func(b []byte) float32 { return math.Float32frombits(le.Uint32(b)) }
	case encoding == wavFloat && width == 8:
		return func(b []byte) float32 { return float32(math.Float64frombits(le.Uint64(b))) }
	}
	return nil
}
