package sound

import (
	"strings"
	"testing"
)

// Vorbis is a library's to read, in a child process.
func FuzzWAV(f *testing.F) {
	const short = 160 // bytes, since the samples are all alike to the reader
	for name := range strings.FieldsSeq("8-bit.wav 24-bit-extensible.wav float.wav double.wav piped.wav") {
		data := fixture(f, name)[:short]
		f.Add(patched(data, strings.Index(string(data), "data")+4, "\x30\x00\x00\x00"))
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		clip, err := decodeWAV(data)
		if err == nil && (len(clip.Samples) > len(data) || len(clip.Samples)%clip.Channels != 0 || clip.Seconds() > MaxSeconds) {
			t.Errorf("%d bytes gave %d samples in %d channels at %d Hz", len(data), len(clip.Samples), clip.Channels, clip.Rate)
		}
	})
}
