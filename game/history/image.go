package history

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"unsafe"
)

var order = binary.LittleEndian

// word is the unit, in bytes, in which images are laid out and compared.
const word = 4

// field is a stretch of a value's memory: a string, a slice, an interface, or a run of numbers.
// Padding is in none, as what it holds may differ from run to run.
type field struct {
	offset, size uintptr
	of           reflect.Type // nil for numbers
	kind         reflect.Kind
}

// imager lays a value out as bytes, in which what has not changed keeps its place. It works out
// each type's fields once, since a walk by reflection would cost as much as a tick.
type imager struct {
	layouts map[reflect.Type][]field

	texts     []string // an image has their indices
	index     map[string]uint32
	textBytes int
	lately    []uint32 // the last image's texts in order, which saves looking most of them up
	met       int      // texts so far in this image
}

func (m *imager) forgetTexts() {
	m.texts, m.index, m.textBytes, m.lately = []string{""}, map[string]uint32{"": 0}, 0, m.lately[:0]
}

func (m *imager) layout(t reflect.Type) []field {
	fields, known := m.layouts[t]
	if !known {
		fields = appendFields(nil, t, 0)
		m.layouts[t] = fields
	}
	return fields
}

func appendFields(fields []field, t reflect.Type, offset uintptr) []field {
	switch kind, last := t.Kind(), len(fields)-1; {
	case kind == reflect.Struct:
		for f := range t.Fields() {
			fields = appendFields(fields, f.Type, offset+f.Offset)
		}
	case kind == reflect.Array:
		for i := range uintptr(t.Len()) {
			fields = appendFields(fields, t.Elem(), offset+i*t.Elem().Size())
		}
	case kind == reflect.String || kind == reflect.Slice || kind == reflect.Interface:
		fields = append(fields, field{offset: offset, of: t, kind: kind})
	case kind > reflect.Complex128:
		panic(fmt.Sprintf("history: a %v is not plain data", t))
	case last >= 0 && fields[last].of == nil && fields[last].offset+fields[last].size == offset:
		fields[last].size += t.Size()
	default:
		fields = append(fields, field{offset: offset, size: t.Size()})
	}
	return fields
}

// write appends the image of the value at an address.
func (m *imager) write(image []byte, fields []field, value unsafe.Pointer) []byte {
	for i := range fields {
		f := &fields[i]
		switch at := unsafe.Add(value, f.offset); f.kind {
		case reflect.String:
			image = order.AppendUint32(image, m.text(*(*string)(at)))
		case reflect.Slice:
			slice := reflect.NewAt(f.of, at).Elem()
			image = order.AppendUint32(image, uint32(slice.Len()))
			each, first, size := m.layout(f.of.Elem()), slice.UnsafePointer(), f.of.Elem().Size()
			for i := range uintptr(slice.Len()) {
				image = m.write(image, each, unsafe.Add(first, i*size))
			}
		case reflect.Interface:
			pointer := reflect.NewAt(f.of, at).Elem().Elem()
			image = m.write(image, m.layout(pointer.Type().Elem()), pointer.UnsafePointer())
		default:
			image = append(image, unsafe.Slice((*byte)(at), f.size)...)
			for len(image)%word != 0 {
				image = append(image, 0)
			}
		}
	}
	return image
}

// read sets the value at an address from the front of an image, and returns the rest.
func (m *imager) read(image []byte, fields []field, value unsafe.Pointer) []byte {
	for i := range fields {
		f := &fields[i]
		switch at := unsafe.Add(value, f.offset); f.kind {
		case reflect.String:
			*(*string)(at), image = m.texts[order.Uint32(image)], image[word:]
		case reflect.Slice:
			slice, length := reflect.NewAt(f.of, at).Elem(), int(order.Uint32(image))
			slice.Grow(max(length-slice.Len(), 0))
			slice.SetLen(length)
			image = image[word:]
			each, first, size := m.layout(f.of.Elem()), slice.UnsafePointer(), f.of.Elem().Size()
			for i := range uintptr(length) {
				image = m.read(image, each, unsafe.Add(first, i*size))
			}
		case reflect.Interface:
			pointer := reflect.NewAt(f.of, at).Elem().Elem()
			image = m.read(image, m.layout(pointer.Type().Elem()), pointer.UnsafePointer())
		default:
			copy(unsafe.Slice((*byte)(at), f.size), image)
			image = image[(f.size+word-1)/word*word:]
		}
	}
	return image
}

func (m *imager) text(text string) uint32 {
	const upkeep = 96 // bytes that the list and the map spend on each
	if m.met == len(m.lately) {
		m.lately = append(m.lately, 0)
	}
	index := &m.lately[m.met]
	m.met++
	if m.texts[*index] != text {
		var known bool
		if *index, known = m.index[text]; !known {
			*index = uint32(len(m.texts))
			m.texts, m.index[text] = append(m.texts, text), *index
			m.textBytes += len(text) + upkeep
		}
	}
	return *index
}
