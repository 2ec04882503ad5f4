package source

import (
	"encoding"
	"fmt"
	"reflect"
)

func pointee(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

func isText(t reflect.Type) bool {
	return t.Kind() == reflect.String ||
		t.Name() != "" && reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

// IsTable tells whether a type is written as a table of its fields.
func IsTable(t reflect.Type) bool { return t.Kind() == reflect.Struct && !isText(t) }

func hasKeys(t reflect.Type) bool   { return IsTable(t) || t.Kind() == reflect.Map }
func isWhole(k reflect.Kind) bool   { return k >= reflect.Int && k <= reflect.Uint64 }
func isDecimal(k reflect.Kind) bool { return k == reflect.Float32 || k == reflect.Float64 }

// Describe says in a level maker's words what a type holds.
func Describe(t reflect.Type) string {
	t = pointee(t)
	switch kind := t.Kind(); {
	case isText(t):
		return "text in quotes"
	case kind == reflect.Bool:
		return "true or false"
	case isWhole(kind):
		return "a whole number"
	case isDecimal(kind):
		return "a number"
	case kind == reflect.Array:
		return fmt.Sprintf("a list of %d, each %s", t.Len(), Describe(t.Elem()))
	case kind == reflect.Slice:
		return "a list, each item " + Describe(t.Elem())
	default:
		return "a table"
	}
}
