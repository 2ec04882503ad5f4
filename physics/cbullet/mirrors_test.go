package cbullet

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// scalars lists the offset and kind of every number in a type.
func scalars(t reflect.Type, offset uintptr) (found []string) {
	switch t.Kind() {
	case reflect.Struct:
		for field := range t.Fields() {
			if field.Name != "_" { // cgo's padding
				found = append(found, scalars(field.Type, offset+field.Offset)...)
			}
		}
	case reflect.Array:
		for i := range t.Len() {
			found = append(found, scalars(t.Elem(), offset+uintptr(i)*t.Elem().Size())...)
		}
	default:
		found = append(found, fmt.Sprint(offset, t.Kind()))
	}
	return found
}

func TestRecordsMatchTheHeader(t *testing.T) {
	plain := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
	for _, pair := range mirrors() {
		inGo, inC := reflect.TypeOf(pair[0]), reflect.TypeOf(pair[1])
		if diff := cmp.Diff(scalars(inC, 0), scalars(inGo, 0)); diff != "" || inGo.Size() != inC.Size() {
			t.Errorf("%v is %d bytes and %d in C (-C +Go):\n%s", inGo, inGo.Size(), inC.Size(), diff)
		}
		names := map[uintptr]string{}
		for field := range inC.Fields() {
			names[field.Offset] = plain(field.Name)
		}
		for field := range inGo.Fields() {
			if !field.Anonymous && plain(field.Name) != names[field.Offset] {
				t.Errorf("%v.%s lies where C has %q", inGo, field.Name, names[field.Offset])
			}
		}
	}
}
