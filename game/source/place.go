package source

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// Place is a table, key or list item of a file. The zero Place is nowhere, and is safe to use.
type Place struct {
	file    string
	node    *node
	placing *Placing
}

type node struct {
	headed  bool // by a line in brackets
	depth   int32
	line    int
	keys    map[string]*node
	items   []*node // only tables are kept
	typ     reflect.Type
	placing *Placing // of a table that was appended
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
		p.placing = cmp.Or(p.node.placing, p.placing)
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
	cause := fmt.Sprintf(format, args...)
	if p.placing != nil {
		cause += " (" + p.placing.String() + ")"
	}
	return &Error{p.file, p.Line(), cause}
}

// Keys lists the keys that this table was given, in alphabetical order.
func (p Place) Keys() []string {
	if p.node == nil {
		return nil
	}
	return slices.Sorted(maps.Keys(p.node.keys))
}

// Placing is the table that put a copy of other tables where they are.
type Placing struct {
	by   Place
	copy int
}

// Placing gives the placing of one of this table's copies, counted from 1, or of its only one for 0.
func (p Place) Placing(nth int) *Placing { return &Placing{p, nth} }

// PlacedBy gives the place of a copy of this table, whose errors also name what placed it.
func (p Place) PlacedBy(placing *Placing) Place {
	p.placing = placing
	return p
}

func (p *Placing) String() string {
	var steps []string
	for ; p != nil; p = p.by.placing {
		step := fmt.Sprint("line ", p.by.Line())
		if p.copy > 0 {
			step += fmt.Sprint(" as copy ", p.copy)
		}
		steps = append(steps, step)
	}
	return "placed by " + strings.Join(steps, ", and that by ")
}

// Append adds a table to the end of one of this table's lists, as though the file had it there.
func (p Place) Append(key string, item Place) {
	added := *item.node
	added.placing = item.placing
	list := p.node.child(key, added.line, nil)
	list.items = append(list.items, &added)
}

// With gives the place of this table with another's keys laid over its own.
func (p Place) With(other Place) Place {
	both := *p.node
	both.keys = maps.Clone(both.keys)
	maps.Copy(both.keys, other.node.keys)
	p.node = &both
	return p
}

func (n *node) child(key string, line int, typ reflect.Type) *node {
	if n.keys == nil {
		n.keys = map[string]*node{}
	}
	if n.keys[key] == nil {
		n.keys[key] = &node{line: line, typ: typ, depth: n.depth + 1}
	}
	return n.keys[key]
}
