package texture

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"math/bits"
)

// ddsHeader is the start of a DDS file: the magic, DDS_HEADER and its DDS_PIXELFORMAT.
type ddsHeader struct {
	_             [3]uint32
	Height, Width uint32
	_             [2]uint32
	Levels        uint32
	_             [12]uint32
	PixelFlags    uint32
	FourCC        [4]byte
	Bits          uint32
	Masks         [4]uint32 // red, green, blue, alpha
	_, Caps2      uint32
	_             [3]uint32
}

// dx10Header follows when the FourCC is DX10.
type dx10Header struct {
	Format, Dimension, Misc, Layers, _ uint32
}

const (
	hasAlphaFlag  = 0x1
	onlyAlphaFlag = 0x2
	fourCCFlag    = 0x4
	greyFlag      = 0x20000
	cubeCap       = 0x200
	volumeCap     = 0x200000
	dx10Flat      = 3
	dx10Cube      = 0x4
)

var errNotFlat = errors.New("it is a cube map, a volume or an array, and not one flat picture")

// coding is how square blocks of pixels are stored.
type coding struct {
	side, bytes int
	unpack      func(block []byte, into *tile)
}

// tile is a block's pixels, row by row.
type tile [16][4]uint8

var (
	dxt1 = coding{4, 8, unpackDXT1}
	dxt3 = coding{4, 16, unpackDXT3}
	dxt5 = coding{4, 16, unpackDXT5}
	rgba = masked(32, [4]uint32{0xff, 0xff00, 0xff0000, 0xff000000})
	bgra = masked(32, [4]uint32{0xff0000, 0xff00, 0xff, 0xff000000})
	bgrx = masked(32, [4]uint32{0xff0000, 0xff00, 0xff, 0})

	byFourCC = map[string]coding{"DXT1": dxt1, "DXT3": dxt3, "DXT5": dxt5}

	// Each DXGI_FORMAT in its typeless, normalised and sRGB forms.
	byDXGI = map[uint32]coding{
		27: rgba, 28: rgba, 29: rgba,
		70: dxt1, 71: dxt1, 72: dxt1,
		73: dxt3, 74: dxt3, 75: dxt3,
		76: dxt5, 77: dxt5, 78: dxt5,
		90: bgra, 87: bgra, 91: bgra,
		92: bgrx, 88: bgrx, 93: bgrx,
	}
)

func decodeDDS(data []byte) ([]*image.NRGBA, error) {
	var header ddsHeader
	read, err := binary.Decode(data, binary.LittleEndian, &header)
	if err != nil {
		return nil, errCutOff
	}
	width, height := int(header.Width), int(header.Height)
	if err := checkSize(width, height); err != nil {
		return nil, err
	}
	code, data, err := header.coding(data[read:])
	if err != nil {
		return nil, err
	}
	levels := make([]*image.NRGBA, min(max(int(header.Levels), 1), bits.Len(uint(max(width, height)))))
	for i := range levels {
		if levels[i], data, err = code.level(max(width>>i, 1), max(height>>i, 1), data); err != nil {
			return nil, err
		}
	}
	return levels, nil
}

// coding also takes any second header off the front of the data.
func (h *ddsHeader) coding(data []byte) (code coding, pixels []byte, err error) {
	const wanted = "save it as DXT1, DXT3, DXT5 or uncompressed with 8 bits a colour"
	fourCC := string(h.FourCC[:])
	switch {
	case h.Caps2&(cubeCap|volumeCap) != 0:
		return code, nil, errNotFlat
	case h.PixelFlags&fourCCFlag == 0:
		if h.Bits == 0 || h.Bits > 32 || h.Bits%8 != 0 {
			return code, nil, fmt.Errorf("it has %d bits a pixel; %s", h.Bits, wanted)
		}
		masks := h.Masks
		if h.PixelFlags&greyFlag != 0 {
			masks[1], masks[2] = masks[0], masks[0]
		}
		if h.PixelFlags&(hasAlphaFlag|onlyAlphaFlag) == 0 {
			masks[3] = 0
		}
		return masked(int(h.Bits), masks), data, nil
	case fourCC == "DX10":
		var extra dx10Header
		read, err := binary.Decode(data, binary.LittleEndian, &extra)
		if err != nil {
			return code, nil, errCutOff
		}
		if extra.Dimension > dx10Flat || extra.Misc&dx10Cube != 0 || extra.Layers > 1 {
			return code, nil, errNotFlat
		}
		if code, known := byDXGI[extra.Format]; known {
			return code, data[read:], nil
		}
		return code, nil, fmt.Errorf("it is in DXGI format %d; %s", extra.Format, wanted)
	}
	if code, known := byFourCC[fourCC]; known {
		return code, data, nil
	}
	return code, nil, fmt.Errorf("it is in format %q; %s", fourCC, wanted)
}

// level decodes one level from the front of the data.
func (c coding) level(width, height int, data []byte) (level *image.NRGBA, rest []byte, err error) {
	if len(data) < (width+c.side-1)/c.side*((height+c.side-1)/c.side)*c.bytes {
		return nil, nil, errCutOff
	}
	level = image.NewNRGBA(image.Rect(0, 0, width, height))
	var pixels tile
	for top := 0; top < height; top += c.side {
		for left := 0; left < width; left += c.side {
			c.unpack(data[:c.bytes], &pixels)
			data = data[c.bytes:]
			for y := range min(c.side, height-top) {
				row := level.Pix[level.PixOffset(left, top+y):]
				for x := range min(c.side, width-left) {
					*(*[4]uint8)(row[4*x:]) = pixels[4*y+x]
				}
			}
		}
	}
	return level, data, nil
}
