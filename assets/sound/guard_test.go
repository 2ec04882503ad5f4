//go:build linux && !race && !asan

package sound

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// resummed gives the Ogg page that holds a byte the checksum that its contents call for.
func resummed(ogg []byte, at int) []byte {
	const sumAt, polynomial = 22, 0x04c11db7
	start := bytes.LastIndex(ogg[:at], []byte("OggS"))
	page := ogg[start : at+bytes.Index(ogg[at:], []byte("OggS"))]
	clear(page[sumAt:][:4])
	var sum uint32
	for _, b := range page {
		sum ^= uint32(b) << 24
		for range 8 {
			sum = sum<<1 ^ polynomial*(sum>>31)
		}
	}
	binary.LittleEndian.PutUint32(page[sumAt:], sum)
	return ogg
}

func TestAHeaderThatAsksForAllMemoryIsAnError(t *testing.T) {
	ogg := fixture(t, "vorbis.ogg")
	vendor := bytes.Index(ogg, []byte("\x03vorbis")) + 7
	comments := vendor + 4 + int(binary.LittleEndian.Uint32(ogg[vendor:]))
	folder := fstest.MapFS{
		"sound.ogg":  {Data: resummed(slices.Clone(ogg), comments)},
		"greedy.ogg": {Data: resummed(patched(ogg, comments, "\xff\xff\xff\xff"), comments)},
	}
	if _, err := ReadGuarded(folder, "sound.ogg"); err != nil {
		t.Fatal(err)
	}
	if _, err := ReadGuarded(folder, "greedy.ogg"); err == nil || !strings.HasPrefix(err.Error(), "greedy.ogg: it is corrupt or too large") {
		t.Error(err)
	}
}
