package source

import (
	"errors"
	"reflect"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Skim fills a struct whose fields are all text, decimals or truths from the top table of a file. It passes over every
// other key, and reads no further than it must. After a fault, the struct has what came before it.
func Skim[T any](data []byte, into *T) error {
	top := reflect.ValueOf(into)
	c, err := newChecker("", data, top.Type().Elem())
	if err != nil {
		return err
	}
	if err := c.complete(nil, top, false); err != nil {
		return err
	}
	fields := c.fieldsOf(c.root.typ)
	for len(c.root.keys) < len(fields) && c.parser.NextExpression() && c.parser.Expression().Kind == unstable.KeyValue {
		e := c.parser.Expression()
		key := e.Key()
		key.Next()
		for _, f := range fields {
			if strings.EqualFold(f.Name, string(key.Node().Data)) {
				if err := c.keyValue(c.root, e); err != nil {
					return err
				}
				if value := top.Elem().FieldByIndex(f.Index); value.CanFloat() {
					number, _ := numberIn(string(e.Value().Data)) // which has been checked
					value.SetFloat(number)
				} else if value.Kind() == reflect.Bool {
					value.SetBool(string(e.Value().Data) == "true")
				} else {
					value.SetString(string(e.Value().Data))
					foldWord(value)
				}
			}
		}
	}
	if fault, ok := errors.AsType[*unstable.ParserError](c.parser.Error()); ok {
		c.reach(&unstable.Node{Raw: c.parser.Range(fault.Highlight)})
		return c.errorf("not valid TOML: %s", fault.Message)
	}
	return nil
}

// HasTables tells whether a file has tables of a name, at any depth, before any fault in it.
func HasTables(data []byte, name string) bool {
	c, err := newChecker("", data, nil)
	for err == nil && c.parser.NextExpression() {
		if holdsTables(c.parser.Expression(), name) {
			return true
		}
	}
	return false
}

func holdsTables(n *unstable.Node, name string) bool {
	if n.Kind == unstable.ArrayTable || n.Kind == unstable.KeyValue && n.Value().Kind == unstable.Array && n.Value().Child() != nil {
		for keys := n.Key(); keys.Next(); {
			if keys.IsLast() && strings.EqualFold(string(keys.Node().Data), name) {
				return true
			}
		}
	}
	for children := n.Children(); children.Next(); {
		if holdsTables(children.Node(), name) {
			return true
		}
	}
	return false
}
