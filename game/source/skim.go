package source

import (
	"errors"
	"reflect"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Skim fills a struct whose fields are all text from the top table of a file. It passes over every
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
				value := top.Elem().FieldByIndex(f.Index)
				value.SetString(string(e.Value().Data))
				foldWord(value)
			}
		}
	}
	if fault, ok := errors.AsType[*unstable.ParserError](c.parser.Error()); ok {
		c.reach(&unstable.Node{Raw: c.parser.Range(fault.Highlight)})
		return c.errorf("not valid TOML: %s", fault.Message)
	}
	return nil
}
