package sound

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/jfreymuth/oggvorbis"
)

func decodeVorbis(data []byte) (clip *Clip, err error) {
	const firstPacket = 28 // bytes into the file
	if len(data) > firstPacket+7 && !bytes.HasPrefix(data[firstPacket:], []byte("\x01vorbis")) {
		return nil, errors.New("this Ogg file does not hold Vorbis; save it as Ogg Vorbis rather than Opus or FLAC")
	}
	defer func() { // the library indexes by what the file says
		if fault := recover(); fault != nil {
			clip, err = nil, fmt.Errorf("the file is corrupt: %v", fault)
		}
	}()
	frames, _, _ := oggvorbis.GetLength(bytes.NewReader(data)) // zero if it is broken, which reading will tell
	// Given what cannot seek, the reader learns the length only from the page that ends the
	// stream. That tells a whole file from one cut between pages.
	reader, err := oggvorbis.NewReader(bytes.NewBuffer(data))
	if err != nil {
		return nil, fmt.Errorf("the file is corrupt: %w", err)
	}
	if clip, err = newClip(reader.SampleRate(), reader.Channels()); err != nil {
		return nil, err
	}
	if frames < 0 || frames > maxSamples || !clip.holds(int(frames)) {
		return nil, errTooLong
	}
	clip.Samples = make([]int16, 0, int(frames)*clip.Channels)
	for block := make([]float32, 4096*reader.Channels()); ; {
		n, err := reader.Read(block)
		for frame := range slices.Chunk(block[:n], reader.Channels()) {
			clip.add(frame)
		}
		switch {
		case !clip.holds(clip.Frames()):
			return nil, errTooLong
		case errors.Is(err, io.EOF) && reader.Length() > 0:
			return clip, nil
		case err != nil:
			return nil, fmt.Errorf("the file is corrupt: %w", err)
		}
	}
}
