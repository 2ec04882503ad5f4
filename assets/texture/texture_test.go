package texture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"
)

type pixel = [4]uint8

func expect(t *testing.T, level *image.NRGBA, x, y int, want pixel, within int) {
	t.Helper()
	got := pixel(level.Pix[level.PixOffset(x, y):])
	for i := range got {
		if off := int(got[i]) - int(want[i]); max(off, -off) > within {
			t.Errorf("(%d, %d) is %v, not %v", x, y, got, want)
			return
		}
	}
}

func levels(t *testing.T, data []byte) []*image.NRGBA {
	t.Helper()
	decoded, err := Decode("a", data)
	if err != nil {
		t.Fatal(err)
	}
	return decoded.Levels
}

// The facts are those of the samples' SOURCES.md.
func TestSamplesGiveTheirFacts(t *testing.T) {
	const folder = "../../../shared/samples/textures"
	if _, err := os.Stat(folder); err != nil {
		t.Skip("there are no samples")
	}
	for name, want := range map[string]struct {
		side, levels int
		pixels       [6]pixel
	}{
		"dxt1-rgb-4bbp-noalpha_MipMaps-1.dds":            {256, 1, [6]pixel{{0, 107, 255, 255}, {0, 53, 126, 255}, {0, 70, 165, 255}, {0, 4, 8, 255}, {0, 14, 30, 255}, {0, 53, 126, 255}}},
		"dxt3-argb-8bbp-explicitalpha_MipMaps-1.dds":     {256, 1, [6]pixel{{0, 109, 255, 255}, {0, 53, 126, 119}, {0, 70, 165, 170}, {0, 0, 0, 255}, {0, 14, 33, 34}, {0, 54, 129, 119}}},
		"dxt5-argb-8bbp-interpolatedalpha_MipMaps-1.dds": {256, 1, [6]pixel{{0, 109, 255, 255}, {0, 53, 126, 125}, {0, 70, 165, 166}, {0, 53, 123, 126}, {0, 14, 33, 34}, {0, 54, 129, 126}}},
		"hopper.dds":               {128, 8, [6]pixel{{20, 21, 67, 255}, {78, 116, 189, 255}, {223, 155, 110, 255}, {173, 70, 55, 255}, {24, 17, 25, 255}, {197, 160, 142, 255}}},
		"argb-32bpp_MipMaps-1.dds": {256, 1, [6]pixel{{255, 255, 255, 0}, {255, 255, 255, 0}, {201, 175, 123, 255}, {177, 181, 165, 255}, {13, 59, 22, 255}, {19, 22, 12, 255}}},
		"coin.png":                 {128, 1, [6]pixel{2: {255, 222, 136, 255}, 3: {255, 224, 139, 255}}},
		"uv_texture.jpg":           {512, 1, [6]pixel{{18, 18, 18, 255}, {5, 5, 5, 255}, {1, 1, 1, 255}, {0, 0, 0, 255}, {255, 255, 255, 255}, {6, 6, 6, 255}}},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := Read(os.DirFS(folder), name)
			if err != nil {
				t.Fatal(err)
			}
			n := want.side
			if len(got.Levels) != want.levels || got.Levels[0].Rect != image.Rect(0, 0, n, n) {
				t.Fatalf("%d levels from %v", len(got.Levels), got.Levels[0].Rect)
			}
			for i, at := range [][2]int{{0, 0}, {n - 1, 0}, {n / 4, n / 2}, {n / 2, n / 2}, {n * 3 / 4, n * 7 / 8}, {0, n - 1}} {
				expect(t, got.Levels[0], at[0], at[1], want.pixels[i], 2)
			}
		})
	}
}

func dds(header ddsHeader, rest string) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, header)
	return slices.Concat([]byte("DDS "), data[4:], []byte(rest))
}

func compressed(fourCC string, width, height, levels uint32, blocks string) []byte {
	return dds(ddsHeader{Width: width, Height: height, Levels: levels, PixelFlags: fourCCFlag, FourCC: [4]byte([]byte(fourCC))}, blocks)
}

func dx10(format uint32, blocks string) []byte {
	header, _ := binary.Append(nil, binary.LittleEndian, dx10Header{Format: format, Dimension: dx10Flat, Layers: 1})
	return compressed("DX10", 4, 1, 1, string(header)+blocks)
}

// In each block, the first row's pixels take choices 0 to 3.
const (
	redToBlue = "\x00\xf8\x1f\x00\xe4\x00\x00\x00"
	blueToRed = "\x1f\x00\x00\xf8\xe4\x00\x00\x00"
)

func TestDDSCodings(t *testing.T) {
	plain := func(flags, bits uint32, masks [4]uint32, pixels string) []byte {
		return dds(ddsHeader{Width: 4, Height: 1, PixelFlags: flags, Bits: bits, Masks: masks}, strings.Repeat(pixels, 4))
	}
	for name, c := range map[string]struct {
		data []byte
		row  []pixel
	}{
		"DXT1":            {compressed("DXT1", 4, 4, 0, redToBlue), []pixel{{255, 0, 0, 255}, {0, 0, 255, 255}, {170, 0, 85, 255}, {85, 0, 170, 255}}},
		"DXT1 with holes": {dx10(72, blueToRed), []pixel{{0, 0, 255, 255}, {255, 0, 0, 255}, {128, 0, 128, 255}, {}}},
		"DXT3":            {compressed("DXT3", 4, 4, 0, "\xf0\x21\x00\x00\x00\x00\x00\x00"+blueToRed), []pixel{{0, 0, 255, 0}, {255, 0, 0, 255}, {85, 0, 170, 17}, {170, 0, 85, 34}}},
		"DXT5, sevenths":  {compressed("DXT5", 4, 4, 0, "\x46\x00\x88\x0e\x00\x00\x00\x00"+redToBlue), []pixel{{255, 0, 0, 70}, {0, 0, 255, 0}, {170, 0, 85, 60}, {85, 0, 170, 10}}},
		"DXT5, fifths":    {dx10(77, "\x0a\x3c\xaa\x0f\x00\x00\x00\x00"+redToBlue), []pixel{{255, 0, 0, 20}, {0, 0, 255, 50}, {170, 0, 85, 0}, {85, 0, 170, 255}}},
		"BGRA":            {dx10(87, strings.Repeat("\x01\x02\x03\x04", 4)), []pixel{{3, 2, 1, 4}}},
		"565":             {plain(0x40, 16, [4]uint32{0xf800, 0x7e0, 0x1f}, "\xe0\x07"), []pixel{{0, 255, 0, 255}}},
		"unused alpha":    {plain(0x40, 32, [4]uint32{0xff, 0xff00, 0xff0000, 0xff000000}, "\x01\x02\x03\x00"), []pixel{{1, 2, 3, 255}}},
		"grey and alpha":  {plain(greyFlag|hasAlphaFlag, 16, [4]uint32{0: 0xff, 3: 0xff00}, "\x07\x09"), []pixel{{7, 7, 7, 9}}},
	} {
		t.Run(name, func(t *testing.T) {
			for x, want := range c.row {
				expect(t, levels(t, c.data)[0], x, 0, want, 0)
			}
		})
	}
}

func TestDDSKeepsItsMipmaps(t *testing.T) {
	got := levels(t, compressed("DXT1", 6, 3, 3, redToBlue+redToBlue+blueToRed+redToBlue))
	for i, size := range []image.Point{{6, 3}, {3, 1}, {1, 1}} {
		if got[i].Rect.Size() != size {
			t.Errorf("level %d is %v", i, got[i].Rect)
		}
	}
	expect(t, got[0], 5, 0, pixel{0, 0, 255, 255}, 0)
	expect(t, got[1], 0, 0, pixel{0, 0, 255, 255}, 0)
	expect(t, got[2], 0, 0, pixel{255, 0, 0, 255}, 0)
}

func encoded(picture image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, picture)
	return file.Bytes()
}

func TestFaintPixelsKeepTheirColour(t *testing.T) {
	box, faint := image.Rect(0, 0, 2, 2), color.NRGBA{200, 100, 50, 0}
	deep, indexed := image.NewNRGBA64(box), image.NewPaletted(box, color.Palette{color.White, faint})
	deep.SetNRGBA64(0, 1, color.NRGBA64{200 * 257, 100 * 257, 50 * 257, 0})
	indexed.SetColorIndex(0, 1, 1)
	for _, picture := range []image.Image{deep, indexed} {
		expect(t, levels(t, encoded(picture))[0], 0, 1, pixel{200, 100, 50, 0}, 0)
	}
}

func TestBadPicturesSayWhy(t *testing.T) {
	for cause, data := range map[string][]byte{
		"not a PNG":      []byte("GIF89a"),
		"cut off":        compressed("DXT5", 4, 4, 1, redToBlue),
		"8193 x 1":       encoded(image.NewGray(image.Rect(0, 0, MaxSide+1, 1))),
		"0 x 4":          compressed("DXT1", 0, 4, 1, ""),
		`"ATI2"`:         compressed("ATI2", 4, 4, 1, ""),
		"DXGI format 98": dx10(98, ""),
		"cube map":       dds(ddsHeader{Width: 1, Height: 1, Caps2: cubeCap}, ""),
	} {
		if _, err := Decode("wood", data); err == nil || !strings.HasPrefix(err.Error(), "wood: ") || !strings.Contains(err.Error(), cause) {
			t.Errorf("the error should say %s: %v", cause, err)
		}
	}
}

func TestSpoiltPicturesNeverPanic(t *testing.T) {
	var photograph bytes.Buffer
	_ = jpeg.Encode(&photograph, Placeholder().Levels[0], nil)
	for _, whole := range [][]byte{
		encoded(Placeholder().Levels[0]), photograph.Bytes(), dx10(77, redToBlue+redToBlue),
		dds(ddsHeader{Width: 2, Height: 1, Levels: 2, Bits: 8, Masks: [4]uint32{0xe0, 0x1c, 3}}, "abc"),
	} {
		for at := range whole {
			if _, err := Decode("a", whole[:at]); err == nil {
				t.Fatalf("%d bytes of %d were taken for a picture", at, len(whole))
			}
			for _, b := range []byte{0, 0x20, 0xff} {
				spoilt := slices.Clone(whole)
				spoilt[at] = b
				if got, err := Decode("a", spoilt); err == nil && got.Levels[0].Rect.Empty() {
					t.Fatalf("byte %d made an empty picture", at)
				}
			}
		}
	}
}

func BenchmarkDXT5(b *testing.B) {
	data := compressed("DXT5", 2048, 2048, 1, strings.Repeat(redToBlue, 2048*2048/8))
	for b.Loop() {
		if _, err := Decode("a", data); err != nil {
			b.Fatal(err)
		}
	}
}
