package history

import (
	"crypto/subtle"
	"encoding/binary"
)

// change leads from a moment's image to that of the moment before. It has the earlier one's time,
// and then the runs of words in which the two differ, each as the words to skip, its length, and
// the exclusive or of the two. So the exclusive or of two changes is the change that spans both.
type change []byte

func (c change) time() int { return int(order.Uint32(c)) }

// pack writes a change over c, from the exclusive or of two images.
func (c change) pack(time int, difference []byte) change {
	c = order.AppendUint32(c[:0], uint32(time))
	for rest := difference; ; {
		from := leadingZeros(rest)
		to := from
		for to < len(rest) && order.Uint32(rest[to:]) != 0 {
			to += word
		}
		if to == from {
			return c
		}
		c = binary.AppendUvarint(binary.AppendUvarint(c, uint64(from/word)), uint64((to-from)/word))
		c, rest = append(c, rest[from:to]...), rest[to:]
	}
}

// leadingZeros counts bytes, in whole words. Most of a room is still, so it takes long strides.
func leadingZeros(b []byte) int {
	all := len(b)
	for len(b) >= 32 && order.Uint64(b)|order.Uint64(b[8:])|order.Uint64(b[16:])|order.Uint64(b[24:]) == 0 {
		b = b[32:]
	}
	for len(b) >= word && order.Uint32(b) == 0 {
		b = b[word:]
	}
	return all - len(b)
}

func (c change) apply(image []byte) {
	number := func() int {
		words, size := binary.Uvarint(c)
		c = c[size:]
		return int(words) * word
	}
	for c = c[word:]; len(c) > 0; {
		image = image[number():]
		run := number()
		subtle.XORBytes(image, image[:run], c[:run])
		image, c = image[run:], c[run:]
	}
}
