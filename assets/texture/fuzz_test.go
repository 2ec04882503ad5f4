package texture

import (
	"bytes"
	"image"
	"image/color/palette"
	"image/jpeg"
	"strings"
	"testing"
)

func FuzzDecode(f *testing.F) {
	box := image.Rect(0, 0, 3, 2)
	var photograph bytes.Buffer
	if err := jpeg.Encode(&photograph, image.NewGray(box), nil); err != nil {
		f.Fatal(err)
	}
	for _, seed := range [][]byte{
		compressed("DXT1", 6, 3, 3, strings.Repeat(redToBlue, 4)), compressed("DXT3", 4, 4, 0, redToBlue+blueToRed), dx10(77, redToBlue+blueToRed),
		dds(ddsHeader{Width: 2, Height: 1, PixelFlags: hasAlphaFlag, Bits: 16, Masks: [4]uint32{0x7c00, 0x3e0, 0x1f, 0x8000}}, "abcd"),
		encoded(image.NewPaletted(box, palette.Plan9[:3])), encoded(image.NewNRGBA64(box)), photograph.Bytes(),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		picture, err := Decode("a", data)
		if err != nil {
			return
		}
		size := picture.Levels[0].Rect.Max
		for i, level := range picture.Levels { // as OpenGL will read them
			width, height := max(size.X>>i, 1), max(size.Y>>i, 1)
			if level.Rect != image.Rect(0, 0, width, height) || len(level.Pix) != 4*width*height || max(width, height) > MaxSide {
				t.Errorf("level %d of %v is %v, in %d bytes", i, size, level.Rect, len(level.Pix))
			}
		}
	})
}
