package sound

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func fixture(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func decoded(name string, data []byte) (*Clip, error) {
	return Read(fstest.MapFS{name: {Data: data}}, name)
}

func patched(data []byte, at int, with string) []byte {
	data = slices.Clone(data)
	copy(data[at:], with)
	return data
}

func TestEveryFormOfAToneReadsAlike(t *testing.T) {
	plain, floats := fixture(t, "16-bit.wav"), fixture(t, "float.wav")
	extensible := fixture(t, "32-bit-extensible.wav")
	samplesAt := func(wav []byte) int { return bytes.Index(wav, []byte("data")) }
	files := map[string][]byte{
		"tagged":           slices.Concat(plain[:12], []byte("bext\x03\x00\x00\x00abc\x00"), plain[12:], []byte("LIST\x04\x00\x00\x00INFO")),
		"unknown lengths":  patched(patched(plain, 4, "\xff\xff\xff\xff"), 40, "\xff\xff\xff\xff"),
		"extensible float": slices.Concat(patched(extensible, 44, "\x03")[:samplesAt(extensible)], floats[samplesAt(floats):]),
	}
	for name := range strings.FieldsSeq("8-bit.wav 16-bit.wav 24-bit.wav 24-bit-extensible.wav 32-bit-extensible.wav float.wav double.wav piped.wav vorbis.ogg") {
		files[name] = fixture(t, name)
	}
	for name, data := range files {
		clip, err := decoded(name, data)
		if err != nil || clip.Channels != 2 || clip.Rate != 8000 || clip.Seconds() != 0.05 {
			t.Errorf("%s: %+v, %v", name, clip, err)
			continue
		}
		within := 0.005
		if name == "vorbis.ogg" {
			within = 0.05
		}
		for i, sample := range clip.Samples {
			want := 0.5 * math.Sin(2*math.Pi*[]float64{440, 1000}[i%2]*float64(i/2)/8000)
			if got := float64(sample) / (1 << 15); math.Abs(got-want) > within {
				t.Fatalf("%s: sample %d is %.4f, not %.4f", name, i, got, want)
			}
		}
	}
}

func TestSurroundIsMixedDown(t *testing.T) {
	wav := patched(patched(fixture(t, "16-bit.wav")[:44], 22, "\x04"), 32, "\x08")
	wav, _ = binary.Append(patched(wav, 40, "\x08\x00"), binary.LittleEndian, []int16{100, 200, 300, 1000})
	if clip, err := decoded("quad.wav", wav); err != nil || !slices.Equal(clip.Samples, []int16{400}) {
		t.Errorf("%+v, %v", clip, err)
	}
}

func TestSamplesGiveTheirFacts(t *testing.T) {
	const folder = "../../../shared/samples/sounds"
	if _, err := os.Stat(folder); err != nil {
		t.Skip(err)
	}
	for name, want := range map[string][2]int{"jump.ogg": {44100, 7403}, "spring.wav": {22050, 15609}, "coin.wav": {22050, 18069}} {
		clip, err := ReadGuarded(os.DirFS(folder), name)
		if err != nil {
			t.Fatal(err)
		}
		if got := [2]int{clip.Rate, clip.Frames()}; got != want || clip.Channels != 1 {
			t.Errorf("%s has the rate and frames %v in %d channels, not %v in 1", name, got, clip.Channels, want)
		}
	}
}

func TestBadFilesAreNamedWithTheCause(t *testing.T) {
	wav, ogg := fixture(t, "16-bit.wav"), fixture(t, "vorbis.ogg")
	slow := patched(patched(wav[:44], 24, "\xe8\x03"), 40, "\xff\xff\xff\xff") // 1000 frames a second
	for cause, data := range map[string][]byte{
		"neither a WAV nor":    []byte("ID3 an MP3"),
		"not a sound":          patched(wav, 8, "WEBP"),
		"plain PCM":            fixture(t, "adpcm.wav"),
		"0 channels":           patched(wav, 22, "\x00"),
		"sample rate is 0":     patched(wav, 24, "\x00\x00"),
		"no format":            patched(wav, 12, "junk"),
		"empty":                patched(wav, 40, "\x00\x00"),
		"rather than Opus":     patched(ogg, 28, "OpusHead"),
		"corrupt":              patched(ogg, len(ogg)-20, "scratch"),
		"limit of 600 seconds": append(slow, make([]byte, 601*1000*4)...),
		"limit of 128 MiB":     make([]byte, MaxBytes+1),
	} {
		_, err := ReadGuarded(fstest.MapFS{"bell.wav": {Data: data}}, "bell.wav")
		if err == nil || !strings.HasPrefix(err.Error(), "bell.wav: ") || !strings.Contains(err.Error(), cause) {
			t.Errorf("wanted %q, got %v", cause, err)
		}
	}
}

func TestAFileCutAnywhereIsRefused(t *testing.T) {
	for _, name := range []string{"24-bit-extensible.wav", "vorbis.ogg"} {
		data := fixture(t, name)
		for length := 4; length < len(data); length++ {
			if _, err := decoded(name, data[:length]); err == nil || !strings.Contains(err.Error(), "cut off") {
				t.Fatalf("%s cut to %d bytes: %v", name, length, err)
			}
		}
	}
}

func TestADamagedHeaderGivesAnErrorOrASoundClip(t *testing.T) {
	for _, name := range []string{"24-bit-extensible.wav", "float.wav", "vorbis.ogg"} {
		data := fixture(t, name)
		for at := range 100 {
			for _, damage := range []string{"\x00", "\x01", "\x7f", "\xff"} {
				if clip, err := decoded(name, patched(data, at, damage)); err == nil && !(clip.Seconds() > 0 && clip.Seconds() < 10) {
					t.Errorf("%s with %q at %d lasts %v s", name, damage, at, clip.Seconds())
				}
			}
		}
	}
}
