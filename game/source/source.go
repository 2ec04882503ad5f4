// Package source decodes TOML strictly, and remembers where everything stood so that any later
// complaint can name its file and line.
//
// Besides `toml`, a field may have these tags:
//
//	need:"yes"     the key must be given
//	range:"0 10"   every number in it lies between the two
//	oneof:"a b c"  every Word in it is one of these
package source

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 32 << 20

// Error is a fault at a place in a file.
type Error struct {
	File  string
	Line  int
	Cause string
}

func (e *Error) Error() string {
	if e.File == "" {
		return fmt.Sprintf("line %d: %s", e.Line, e.Cause)
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause)
}

// Word is a name from a fixed list, read without regard to case or surrounding spaces.
type Word string

// foldWords is needed because the TOML library never lets a string type unmarshal itself.
func foldWords(v reflect.Value) {
	switch {
	case v.Type() == reflect.TypeFor[Word]():
		v.SetString(Fold(v.String()))
	case v.Kind() == reflect.Pointer && !v.IsNil():
		foldWords(v.Elem())
	case v.Kind() == reflect.Struct && v.Type() != reflect.TypeFor[Place]():
		for _, field := range v.Fields() {
			foldWords(field)
		}
	case v.Kind() == reflect.Slice && (isTable(v.Type().Elem()) || isText(v.Type().Elem())):
		for i := range v.Len() {
			foldWords(v.Index(i))
		}
	}
}

// Fold gives the form in which names are compared.
func Fold(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// Or is an optional key's value, or another if the key was left out.
func Or[T any](key *T, otherwise T) T {
	if key == nil {
		return otherwise
	}
	return *key
}

// Place is a table, key or list item of a file. The zero Place is nowhere, and is safe to use.
type Place struct {
	file string
	node *node
}

type node struct {
	line  int
	keys  map[string]*node
	items []*node // only tables are kept
	typ   reflect.Type
}

// Key is the place of a key of this table, or the table's own if the key was left out.
func (p Place) Key(name string) Place {
	if p.Has(name) {
		p.node = p.node.keys[name]
	}
	return p
}

// Index is the place of a table in this list.
func (p Place) Index(i int) Place {
	if p.node != nil && i < len(p.node.items) {
		p.node = p.node.items[i]
	}
	return p
}

// Has tells whether this table was given the key.
func (p Place) Has(name string) bool { return p.node != nil && p.node.keys[name] != nil }

// Given lists those of the keys that this table was given.
func (p Place) Given(names ...string) (given []string) {
	for _, name := range names {
		if p.Has(name) {
			given = append(given, name)
		}
	}
	return given
}

// Line counts from 1.
func (p Place) Line() int {
	if p.node == nil {
		return 1
	}
	return p.node.line
}

// Errorf returns an [*Error] at this place.
func (p Place) Errorf(format string, args ...any) error {
	return &Error{p.file, p.Line(), fmt.Sprintf(format, args...)}
}

// Decode fills a struct from a file's bytes, and returns the place of its top table.
func Decode[T any](file string, data []byte, into *T) (Place, error) {
	c, err := newChecker(file, data, reflect.TypeFor[T]())
	if err != nil {
		return Place{}, err
	}
	if err := c.document(); err != nil {
		return Place{}, err
	}
	if err := toml.Unmarshal(c.text, into); err != nil {
		line := 1
		if at, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = at.Position()
		}
		return Place{}, &Error{file, line, "not valid TOML: " + strings.TrimPrefix(err.Error(), "toml: ")}
	}
	foldWords(reflect.ValueOf(into))
	return Place{file, c.root}, c.needed(c.root)
}

// Keys lists the keys that this table was given, in alphabetical order.
func (p Place) Keys() []string {
	if p.node == nil {
		return nil
	}
	return slices.Sorted(maps.Keys(p.node.keys))
}
