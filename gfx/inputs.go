package gfx

import (
	"math/bits"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// locations is a set of a vertex shader's inputs, of which GL 3.3 promises 16.
type locations uint16

const allLocations = ^locations(0)

func (l locations) each(yield func(uint32) bool) {
	for l != 0 && yield(uint32(bits.TrailingZeros16(uint16(l)))) {
		l &= l - 1
	}
}

// inputs is a vertex array.
type inputs struct {
	array uint32
	fed   locations
}

// newInputs makes them with none fed, and leaves them in use.
func newInputs(o *objects, perInstance locations) inputs {
	in := inputs{array: o.make(gl.GenVertexArrays, gl.DeleteVertexArrays)}
	in.use()
	for location := range perInstance.each {
		gl.VertexAttribDivisor(location, 1)
	}
	return in
}

func (in *inputs) use() { gl.BindVertexArray(in.array) }

// feed turns some on and the rest off. They must be in use.
func (in *inputs) feed(wanted locations) {
	for location := range (wanted &^ in.fed).each {
		gl.EnableVertexAttribArray(location)
	}
	for location := range (in.fed &^ wanted).each {
		gl.DisableVertexAttribArray(location)
	}
	in.fed = wanted
}

// attribute is one input of a vertex shader.
type attribute struct {
	count int32
	kind  uint32
	bytes uintptr
}

func floats(count int32) attribute { return attribute{count, gl.FLOAT, 4 * uintptr(count)} }
func fourShorts() attribute        { return attribute{4, gl.UNSIGNED_SHORT, 8} }
func twoSignedShorts() attribute   { return attribute{2, gl.SHORT, 4} }

// skipped is bytes that feed nothing.
func skipped(bytes uintptr) attribute { return attribute{bytes: bytes} }

// fourBytes are read as shares of 255.
func fourBytes() attribute { return attribute{4, gl.UNSIGNED_BYTE, 4} }

// point aims the inputs in use, from a first location on, at the tightly packed fields of each T in
// a buffer, starting at an item. GL 3.3 has no other way to start a draw at an instance.
func point[T any](buffer, location uint32, item int, attributes ...attribute) (aimed locations) {
	size := unsafe.Sizeof(*new(T))
	offset := uintptr(item) * size
	gl.BindBuffer(gl.ARRAY_BUFFER, buffer)
	for _, a := range attributes {
		if a.count > 0 {
			gl.VertexAttribPointerWithOffset(location, a.count, a.kind, a.kind == gl.UNSIGNED_BYTE, int32(size), offset)
			aimed |= 1 << location
			location++
		}
		offset += a.bytes
	}
	return aimed
}
