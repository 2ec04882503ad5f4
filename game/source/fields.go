package source

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// Widest is the bound of a number that has no range.
const Widest = 1e9

// Field is a key of a table, as its tags have it.
type Field struct {
	Name      string
	Type      reflect.Type
	Tag       reflect.StructTag
	Index     []int // for [reflect.Value.FieldByIndex]
	Needed    bool
	Low, High float64
	Words     []string

	usual   reflect.Value // if it has a default
	partial bool
}

// Fields lists the keys of a table's type, with those of the types that it embeds.
func Fields(t reflect.Type) (fields []Field) {
	for _, f := range reflect.VisibleFields(t) {
		name := f.Tag.Get("toml")
		if name == "" || name == "-" {
			continue
		}
		found := Field{
			Name: name, Type: f.Type, Tag: f.Tag, Index: f.Index, Needed: f.Tag.Get("need") != "",
			Low: -Widest, High: Widest, Words: strings.Fields(f.Tag.Get("oneof")), partial: f.Tag.Get("partial") != "",
		}
		_, _ = fmt.Sscan(f.Tag.Get("range"), &found.Low, &found.High) // no tag keeps the widest range
		if text, given := f.Tag.Lookup("default"); given {
			found.usual = literal(f.Type, text)
		}
		fields = append(fields, found)
	}
	return fields
}

func literal(t reflect.Type, text string) reflect.Value {
	if isText(t) {
		text = strconv.Quote(text)
	}
	holder := reflect.New(reflect.StructOf([]reflect.StructField{{Name: "V", Type: t}}))
	if err := toml.Unmarshal([]byte("V = "+text), holder.Interface()); err != nil {
		panic(fmt.Sprintf("source: the default %s is no %v: %v", text, t, err))
	}
	return holder.Elem().Field(0)
}

func (c *checker) fieldsOf(t reflect.Type) []Field {
	if c.fields[t] == nil {
		c.fields[t] = Fields(t)
	}
	return c.fields[t]
}

// complete finds the keys that are missing from a decoded value, and gives those that may be their
// defaults.
func (c *checker) complete(n *node, v reflect.Value, partial bool) error {
	switch v = reflect.Indirect(v); {
	case !v.IsValid():
	case v.Kind() == reflect.String:
		foldWord(v)
	case v.Kind() == reflect.Slice && (IsTable(v.Type().Elem()) || isText(v.Type().Elem())):
		for i := range v.Len() {
			if err := c.complete(Place{node: n}.Index(i).node, v.Index(i), partial); err != nil {
				return err
			}
		}
	case IsTable(v.Type()):
		return c.completeTable(n, v, partial)
	}
	return nil
}

// completeTable takes a nil node for a table that was left out.
func (c *checker) completeTable(n *node, v reflect.Value, partial bool) (err error) {
	at, fields := Place{node: n}, c.fieldsOf(v.Type())
	for i := 0; i < len(fields) && err == nil; i++ {
		switch f := &fields[i]; {
		case at.Has(f.Name) && f.partial:
			err = c.completeChanges(n.keys[f.Name], reflect.Indirect(v.FieldByIndex(f.Index)))
		case at.Has(f.Name):
			err = c.complete(n.keys[f.Name], v.FieldByIndex(f.Index), false)
		case f.Needed && n != nil && !partial:
			err = &Error{c.file, n.line, fmt.Sprintf("the key %s is missing", f.Name)}
		case f.usual.IsValid():
			v.FieldByIndex(f.Index).Set(f.usual)
		case f.Type.Kind() == reflect.Struct:
			err = c.complete(nil, v.FieldByIndex(f.Index), false)
		}
	}
	return err
}

func (c *checker) completeChanges(n *node, lists reflect.Value) error {
	for _, f := range c.fieldsOf(lists.Type()) {
		if err := c.complete(n.keys[f.Name], lists.FieldByIndex(f.Index), true); err != nil {
			return err
		}
	}
	return nil
}

// foldWord is needed because the TOML library never lets a string type unmarshal itself.
func foldWord(text reflect.Value) {
	if text.Type() == reflect.TypeFor[Word]() {
		text.SetString(Fold(text.String()))
	}
}
