// Package texture decodes PNG, JPEG and DDS pictures on the CPU.
package texture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"io/fs"

	"tumbler/assets/mesh"
)

// What one picture may cost.
const (
	MaxSide  = 8192 // pixels each way
	MaxBytes = 256 << 20
)

var errCutOff = errors.New("it is cut off")

// Read decodes a file of a folder, and refuses one that is too large without reading it.
func Read(folder fs.FS, name string) (*mesh.Texture, error) {
	info, err := fs.Stat(folder, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > MaxBytes {
		return nil, fmt.Errorf("%s: a picture must be a file of at most %d MiB", name, MaxBytes>>20)
	}
	data, err := fs.ReadFile(folder, name)
	if err != nil {
		return nil, err
	}
	return Decode(name, data)
}

// Decode reads a picture, whose kind it tells from the data. The name is for errors.
func Decode(name string, data []byte) (*mesh.Texture, error) {
	levels, err := decode(data)
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		err = errCutOff
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &mesh.Texture{Levels: levels}, nil
}

func decode(data []byte) ([]*image.NRGBA, error) {
	switch {
	case bytes.HasPrefix(data, []byte("DDS ")):
		return decodeDDS(data)
	case bytes.HasPrefix(data, []byte("\x89PNG")):
		return decodeWith(png.DecodeConfig, png.Decode, data)
	case bytes.HasPrefix(data, []byte("\xff\xd8")):
		return decodeWith(jpeg.DecodeConfig, jpeg.Decode, data)
	}
	return nil, errors.New("it is not a PNG, JPEG or DDS picture")
}

func decodeWith(
	measure func(io.Reader) (image.Config, error), read func(io.Reader) (image.Image, error), data []byte,
) ([]*image.NRGBA, error) {
	size, err := measure(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if err := checkSize(size.Width, size.Height); err != nil {
		return nil, err
	}
	picture, err := read(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return []*image.NRGBA{straightAlpha(picture)}, nil
}

func checkSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > MaxSide {
		return fmt.Errorf("it is %d x %d pixels, and each side must be from 1 to %d", width, height, MaxSide)
	}
	return nil
}

// straightAlpha keeps the colour of clear pixels, which filtering blends into their neighbours.
func straightAlpha(picture image.Image) *image.NRGBA {
	if ready, ok := picture.(*image.NRGBA); ok {
		return ready
	}
	box := picture.Bounds()
	level := image.NewNRGBA(box)
	switch from := picture.(type) {
	case *image.NRGBA64:
		for i := range level.Pix {
			level.Pix[i] = from.Pix[2*i]
		}
	case *image.Paletted:
		var palette [256]color.NRGBA
		for i, entry := range from.Palette {
			palette[i] = color.NRGBAModel.Convert(entry).(color.NRGBA)
		}
		for i, entry := range from.Pix {
			level.SetNRGBA(i%from.Stride, i/from.Stride, palette[entry])
		}
	default: // The rest are opaque, and drawing has fast paths only into RGBA.
		draw.Draw((*image.RGBA)(level), box, picture, box.Min, draw.Src)
	}
	return level
}

// Placeholder is a magenta and black chequer, to stand for a picture that is missing.
func Placeholder() *mesh.Texture {
	const side, square = 64, 8
	level := image.NewNRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			lit := uint8((x/square + y/square + 1) % 2 * 255)
			level.SetNRGBA(x, y, color.NRGBA{R: lit, B: lit, A: 255})
		}
	}
	return &mesh.Texture{Levels: []*image.NRGBA{level}}
}
