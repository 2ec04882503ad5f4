package history

import "slices"

// ring is a queue of changes in a fixed number of bytes. Each lies between two copies of its
// length, so that it can be taken from either end.
type ring struct {
	bytes       []byte // made when first needed
	size        int
	start, used int
}

const framing = 2 * word

func (r *ring) hasRoom(c change) bool { return r.used+len(c)+framing <= r.size }

func (r *ring) push(c change) {
	if r.bytes == nil {
		r.bytes = make([]byte, r.size)
	}
	var length [word]byte
	order.PutUint32(length[:], uint32(len(c)))
	for _, piece := range [...][]byte{length[:], c, length[:]} {
		copy(r.bytes, piece[copy(r.bytes[(r.start+r.used)%r.size:], piece):])
		r.used += len(piece)
	}
}

func (r *ring) read(into []byte, offset int) {
	copy(into[copy(into, r.bytes[(r.start+offset)%r.size:]):], r.bytes)
}

func (r *ring) number(offset int) int {
	var b [word]byte
	r.read(b[:], offset)
	return int(order.Uint32(b[:]))
}

// newest is the offset of the last change; that of the first is 0.
func (r *ring) newest() int { return r.used - r.number(r.used-word) - framing }

func (r *ring) timeAt(offset int) int { return r.number(offset + word) }

func (r *ring) changeAt(offset int, reuse change) change {
	length := r.number(offset)
	reuse = slices.Grow(reuse[:0], length)[:length]
	r.read(reuse, offset+word)
	return reuse
}

func (r *ring) dropOldest() {
	length := r.number(0) + framing
	r.start, r.used = (r.start+length)%r.size, r.used-length
}
