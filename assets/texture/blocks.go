package texture

import (
	"encoding/binary"
	"math/bits"
)

// masked is uncompressed pixels whose channels lie under masks. A channel with no mask is full
// for alpha, and empty otherwise.
func masked(bitsEach int, masks [4]uint32) coding {
	return coding{1, bitsEach / 8, func(block []byte, into *tile) {
		var word uint32
		for i, b := range block {
			word |= uint32(b) << (8 * i)
		}
		into[0] = [4]uint8{3: 255}
		for channel, mask := range masks {
			if mask != 0 {
				into[0][channel] = widen(word, mask)
			}
		}
	}}
}

// widen scales the bits under a mask to a share of 255.
func widen(word, mask uint32) uint8 {
	shift := bits.TrailingZeros32(mask)
	value, full := uint64(word&mask>>shift), uint64(mask>>shift)
	if full == 255 {
		return uint8(value)
	}
	return uint8((value*255 + full/2) / full)
}

func unpackDXT1(block []byte, into *tile) {
	unpackColours(block, into, binary.LittleEndian.Uint16(block) <= binary.LittleEndian.Uint16(block[2:]))
}

func unpackDXT3(block []byte, into *tile) {
	unpackColours(block[8:], into, false)
	alphas := binary.LittleEndian.Uint64(block)
	for i := range into {
		into[i][3] = uint8(alphas>>(4*i)&15) * 17
	}
}

func unpackDXT5(block []byte, into *tile) {
	unpackColours(block[8:], into, false)
	alphas := [8]uint8{block[0], block[1], 7: 255}
	steps := 5
	if block[0] > block[1] {
		steps = 7
	}
	for i := 1; i < steps; i++ {
		alphas[i+1] = between(block[0], block[1], i, steps)
	}
	choices := binary.LittleEndian.Uint64(block) >> 16
	for i := range into {
		into[i][3] = alphas[choices>>(3*i)&7]
	}
}

// unpackColours gives each pixel one of two 5-6-5 colours or of two between them. With holes there
// is only one between them, and the fourth choice is clear.
func unpackColours(block []byte, into *tile, holes bool) {
	var colours [4][4]uint8
	for i := range 2 {
		word := uint32(binary.LittleEndian.Uint16(block[2*i:]))
		colours[i] = [4]uint8{widen(word, 0xf800), widen(word, 0x7e0), widen(word, 0x1f), 255}
	}
	for channel, from := range colours[0] {
		to := colours[1][channel]
		if holes {
			colours[2][channel] = between(from, to, 1, 2)
		} else {
			colours[2][channel], colours[3][channel] = between(from, to, 1, 3), between(from, to, 2, 3)
		}
	}
	choices := binary.LittleEndian.Uint32(block[4:])
	for i := range into {
		into[i] = colours[choices>>(2*i)&3]
	}
}

func between(from, to uint8, step, steps int) uint8 {
	return uint8((int(from)*(steps-step) + int(to)*step + steps/2) / steps)
}
