// Package source decodes TOML strictly, and remembers where everything stood so that any later
// complaint can name its file and line.
//
// Besides `toml`, a field may have these tags:
//
//	need:"yes"     the key must be given
//	range:"0 10"   every number in it lies between the two
//	oneof:"a b c"  every Word in it is one of these
//	default:"1.5"  its value if it is left out, as TOML has it; text needs no quotes
//	partial:"yes"  the tables listed in it change others, and so need none of their keys
package source

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// The most that a file may hold. Read, a value takes some 100 bytes and a table over 1,000, however briefly they are written.
const (
	MaxBytes  = 32 << 20
	maxMarks  = 5_000_000 // of punctuation that begins a value
	maxTables = 400_000
	maxDepth  = 64   // of tables within tables
	maxNames  = 1000 // in a table whose keys are the level maker's own, each of which the TOML library compares with the rest
)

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

// Fold gives the form in which names are compared.
func Fold(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// Or is an optional key's value, or another if the key was left out.
func Or[T any](key *T, otherwise T) T {
	if key == nil {
		return otherwise
	}
	return *key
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
	return Place{file: file, node: c.root}, c.complete(c.root, reflect.ValueOf(into), false)
}
