// Package sound reads WAV and Ogg Vorbis files.
package sound

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
)

// Limits on one file.
const (
	MaxBytes   = 128 << 20
	MaxSeconds = 600

	maxSamples       = MaxSeconds * 48_000 * 2
	minRate, maxRate = 1000, 384_000
	maxChannels      = 8
)

var (
	errCutOff   = errors.New("the file is cut off")
	errTooLarge = fmt.Errorf("the file is over the limit of %d MiB", MaxBytes>>20)
	errTooLong  = fmt.Errorf("the sound is over the limit of %d seconds, or as many samples as that is in stereo at 48 kHz", MaxSeconds)
)

// Clip is a sound in memory.
type Clip struct {
	Rate     int     // frames a second
	Channels int     // 1 or 2; a file with more is mixed down to 1
	Samples  []int16 // frame by frame, left first
}

// Frames is the length in samples of one channel.
func (c *Clip) Frames() int { return len(c.Samples) / c.Channels }

// Seconds is how long the clip plays.
func (c *Clip) Seconds() float64 { return float64(c.Frames()) / float64(c.Rate) }

// Read decodes one of the game's own files, by its contents.
func Read(folder fs.FS, name string) (*Clip, error) { return read(folder, name, decode) }

// ReadGuarded is Read for anyone's file. The Vorbis library sizes its tables by what a header says,
// and so can run out of memory; it does that in a child process.
func ReadGuarded(folder fs.FS, name string) (*Clip, error) { return read(folder, name, decodeGuarded) }

// read refuses a file that is too large without reading it.
func read(folder fs.FS, name string, decoder func([]byte) (*Clip, error)) (*Clip, error) {
	info, err := fs.Stat(folder, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: this is not a file", name)
	case info.Size() > MaxBytes:
		return nil, fmt.Errorf("%s: %w", name, errTooLarge)
	}
	data, err := fs.ReadFile(folder, name)
	if err != nil {
		return nil, err
	}
	clip, err := decoder(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return clip, nil
}

func decode(data []byte) (clip *Clip, err error) {
	switch {
	case bytes.HasPrefix(data, []byte("RIFF")):
		clip, err = decodeWAV(data)
	case bytes.HasPrefix(data, []byte("OggS")):
		clip, err = decodeVorbis(data)
	default:
		return nil, errors.New("this is neither a WAV nor an Ogg Vorbis file")
	}
	switch {
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errCutOff
	case err == nil && len(clip.Samples) == 0:
		return nil, errors.New("the sound is empty")
	}
	return clip, err
}

func newClip(rate, channels int) (*Clip, error) {
	switch {
	case rate < minRate || rate > maxRate:
		return nil, fmt.Errorf("the sample rate is %d; it must be from %d to %d", rate, minRate, maxRate)
	case channels < 1 || channels > maxChannels:
		return nil, fmt.Errorf("there are %d channels; there must be from 1 to %d", channels, maxChannels)
	case channels == 2:
		return &Clip{Rate: rate, Channels: 2}, nil
	}
	return &Clip{Rate: rate, Channels: 1}, nil
}

// holds tells whether a length is within the limits.
func (c *Clip) holds(frames int) bool {
	return frames <= MaxSeconds*c.Rate && frames*c.Channels <= maxSamples
}

// add appends one frame of the file, in which full scale is 1.
func (c *Clip) add(frame []float32) {
	if c.Channels == 2 {
		c.Samples = append(c.Samples, quantise(frame[0]), quantise(frame[1]))
		return
	}
	var sum float32
	for _, sample := range frame {
		sum += sample
	}
	c.Samples = append(c.Samples, quantise(sum/float32(len(frame))))
}

func quantise(sample float32) int16 {
	if math.IsNaN(float64(sample)) {
		return 0
	}
	return int16(min(max(math.Round(float64(sample)*(1<<15)), math.MinInt16), math.MaxInt16))
}
