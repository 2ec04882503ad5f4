package importer

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// object is JSON that is kept as it is, but for what is set in it.
type object map[string]json.RawMessage

func (o object) set(key string, value any) { o[key], _ = json.Marshal(value) }

// edit changes each object of an array.
func (o object) edit(key string, change func(i int, item object)) {
	var items []object
	if json.Unmarshal(o[key], &items) != nil {
		return
	}
	for i, item := range items {
		if item != nil {
			change(i, item)
		}
	}
	o.set(key, items)
}

// add appends to an array, and gives the new item's index.
func (o object) add(key, format string, args ...any) int {
	var items []json.RawMessage
	_ = json.Unmarshal(o[key], &items) // It may be absent.
	o.set(key, append(items, fmt.Appendf(nil, format, args...)))
	return len(items)
}

func describeJSON(text []byte, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", 1+bytes.Count(text[:syntax.Offset], []byte("\n")), err)
	}
	if kind, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%q cannot be a JSON %s", kind.Field, kind.Value)
	}
	return err
}
