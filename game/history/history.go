// Package history keeps the past of a value in bounded memory, as what changed from each moment to
// the next. It knows nothing of the value's type.
package history

import (
	"crypto/subtle"
	"reflect"
	"slices"
	"unsafe"
)

// tiers is how many rings share the memory. What overflows one is joined in pairs and goes to the
// next, so each keeps half as many moments a second as the one before.
const tiers = 5

// History is the moments of a T, which holds numbers, strings, structs, arrays, slices, and
// interfaces that point to such things and never change their type.
//
// Which moments it keeps depends only on what it was given since it was last cleared.
type History[T any] struct {
	imager
	span, mostTextBytes int

	latest  []byte // the image of the last moment; empty if there is none
	time    int
	rings   [tiers]ring // newest first
	passing [tiers]change
	taken   change
	scratch []byte
}

// New makes a history that reaches back for a span of time. It takes at most so many bytes, beside
// a few copies of the value, and reaches less far if the value changes too much for that.
func New[T any](span, bytes int) *History[T] {
	const textShare = 16
	h := &History[T]{imager: imager{layouts: map[reflect.Type][]field{}}, span: span, mostTextBytes: bytes / textShare}
	for i := range h.rings {
		h.rings[i].size = (bytes - h.mostTextBytes) / tiers
	}
	h.Clear()
	return h
}

// Clear forgets every moment.
func (h *History[T]) Clear() {
	h.forgetTexts()
	h.forgetFrom(0)
	h.latest = h.latest[:0]
}

func (h *History[T]) forgetFrom(tier int) {
	for i := tier; i < tiers; i++ {
		h.rings[i].start, h.rings[i].used = 0, 0
	}
}

// Record adds a moment, in place of any that are as late or later.
func (h *History[T]) Record(time int, value *T) {
	for h.time >= time && len(h.latest) > 0 {
		if !h.Undo() {
			h.Clear()
		}
	}
	if h.textBytes > h.mostTextBytes {
		h.Clear()
	}
	h.met = 0
	image := h.write(h.scratch[:0], h.layout(reflect.TypeFor[T]()), unsafe.Pointer(value))
	if len(h.latest) > 0 { // an image never shrinks, so every change fits it
		image, h.latest = padded(image, len(h.latest)), padded(h.latest, len(image))
		subtle.XORBytes(h.latest, h.latest, image)
		h.passing[0] = h.passing[0].pack(h.time, h.latest)
	}
	h.latest, h.scratch, h.time = image, h.latest, time
	if len(h.scratch) > 0 {
		h.keep(0)
	}
	for r := h.oldest(); r != nil && r.timeAt(0) < time-h.span; r = h.oldest() {
		r.dropOldest()
	}
}

func padded(image []byte, length int) []byte {
	had := len(image)
	if had < length {
		image = slices.Grow(image, length-had)[:length]
		clear(image[had:])
	}
	return image
}

// keep puts the change that is passing into a tier there, and makes room for it first.
func (h *History[T]) keep(tier int) {
	r := &h.rings[tier]
	for !r.hasRoom(h.passing[tier]) {
		switch {
		case r.used == 0: // it will never fit, and without it nothing older can be reached
			h.forgetFrom(tier)
			return
		case tier == tiers-1:
			r.dropOldest()
		default:
			h.thin(tier)
		}
	}
	r.push(h.passing[tier])
}

// thin joins a tier's two oldest changes, which loses the moment between them.
func (h *History[T]) thin(tier int) {
	r := &h.rings[tier]
	time := r.timeAt(0)
	clear(h.scratch)
	for i := 0; i < 2 && r.used > 0; i++ {
		h.taken = r.changeAt(0, h.taken)
		h.taken.apply(h.scratch)
		r.dropOldest()
	}
	h.passing[tier+1] = h.passing[tier+1].pack(time, h.scratch)
	h.keep(tier + 1)
}

func (h *History[T]) newest() *ring {
	for i := range h.rings {
		if h.rings[i].used > 0 {
			return &h.rings[i]
		}
	}
	return nil
}

func (h *History[T]) oldest() *ring {
	for i := tiers - 1; i >= 0; i-- {
		if h.rings[i].used > 0 {
			return &h.rings[i]
		}
	}
	return nil
}

// Undo drops the last moment, unless it is the only one.
func (h *History[T]) Undo() bool {
	r := h.newest()
	if r != nil {
		h.taken = r.changeAt(r.newest(), h.taken)
		h.taken.apply(h.latest)
		r.used, h.time = r.newest(), h.taken.time()
	}
	return r != nil
}

// Load sets a value to the last moment. The value's interfaces must point to the right types.
func (h *History[T]) Load(value *T) {
	h.read(h.latest, h.layout(reflect.TypeFor[T]()), unsafe.Pointer(value))
}

// Bytes is how much it has taken of what [New] allowed it.
func (h *History[T]) Bytes() int {
	total := h.textBytes
	for i := range h.rings {
		total += len(h.rings[i].bytes)
	}
	return total
}

// Last is the time of the last moment.
func (h *History[T]) Last() int { return h.time }

// Previous is the time that Last would be after an Undo.
func (h *History[T]) Previous() int {
	if r := h.newest(); r != nil {
		return r.timeAt(r.newest())
	}
	return h.time
}

// First is the time of the earliest moment.
func (h *History[T]) First() int {
	if r := h.oldest(); r != nil {
		return r.timeAt(0)
	}
	return h.time
}
