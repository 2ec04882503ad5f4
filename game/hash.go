package game

import (
	"encoding/binary"
	"fmt"
	"math"
	"reflect"
	"slices"
	"unsafe"

	"github.com/cespare/xxhash/v2"
)

// Hash sums up a state.
type Hash uint64

func (h Hash) String() string { return fmt.Sprintf("%016x", uint64(h)) }

// Hash covers every field of the state. It finds them by reflection, so none can be forgotten.
func (s *State) Hash() Hash {
	return new(Hasher).Hash(s)
}

// Hasher keeps the memory that a hash needs, for whoever takes one every tick.
type Hasher struct {
	bits []byte
}

// Hash is the state's.
func (h *Hasher) Hash(s *State) Hash {
	const bytesPerEntity = 192
	h.bits = appendBits(slices.Grow(h.bits[:0], (len(s.Entities)+8)*bytesPerEntity), reflect.ValueOf(s))
	return Hash(xxhash.Sum64(h.bits))
}

// packed tells whether a slice is long, and holds only numbers with no padding between them, so that
// its memory can be hashed as it lies.
func packed(list reflect.Value) bool {
	const long = 16
	return list.Len() >= long && binary.Size(list.Index(0).Addr().Interface()) == int(list.Type().Elem().Size())
}

func appendBits(b []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case v.CanFloat():
		return binary.LittleEndian.AppendUint64(b, math.Float64bits(v.Float()))
	case v.CanInt():
		return binary.AppendVarint(b, v.Int())
	case v.CanUint():
		return binary.AppendUvarint(b, v.Uint())
	case kind == reflect.Bool && v.Bool():
		return append(b, 1)
	case kind == reflect.Bool:
		return append(b, 0)
	case kind == reflect.String:
		return append(binary.AppendVarint(b, int64(v.Len())), v.String()...)
	case kind == reflect.Pointer || kind == reflect.Interface:
		return appendBits(b, v.Elem())
	case kind == reflect.Struct:
		for i := range v.NumField() { //nolint:modernize // Fields also describes each one, which is slow
			b = appendBits(b, v.Field(i))
		}
		return b
	case kind == reflect.Slice && packed(v):
		block := unsafe.Slice((*byte)(v.UnsafePointer()), v.Len()*int(v.Type().Elem().Size()))
		return binary.LittleEndian.AppendUint64(b, xxhash.Sum64(block))
	case kind == reflect.Slice || kind == reflect.Array:
		b = binary.AppendVarint(b, int64(v.Len()))
		for i := range v.Len() {
			b = appendBits(b, v.Index(i))
		}
		return b
	default:
		panic(fmt.Sprintf("game: a %v in the state is not plain data", v.Type()))
	}
}
