package source

import (
	"bytes"
	"encoding"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// checker walks a document beside the type that it will fill, for the faults that the TOML
// library lets through or words for programmers. It also lowers the case of keys in the text.
type checker struct {
	file   string
	text   []byte
	root   *node
	parser unstable.Parser
	fields map[reflect.Type][]Field

	line, offset int // newlines before offset
	tables       int // in lists
}

func newChecker(file string, data []byte, top reflect.Type) (*checker, error) {
	if len(data) > MaxBytes {
		return nil, &Error{file, 1, fmt.Sprintf("the file is over the limit of %d MB", MaxBytes>>20)}
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, &Error{file, 1, err.Error()}
	}
	marks := 0
	for _, mark := range []byte(",=[{") { // the parser takes its memory before anything else could count
		marks += bytes.Count(text, []byte{mark})
	}
	if marks > maxMarks {
		return nil, &Error{file, 1, fmt.Sprintf("the file is over the limit of %d values, counted by its commas, equals signs and opening brackets", maxMarks)}
	}
	c := &checker{file: file, text: text, root: &node{line: 1, typ: top}, fields: map[reflect.Type][]Field{}}
	c.parser.Reset(c.text)
	return c, nil
}

// reach moves on to a node. Lists have no place of their own, and leave the line as it was.
func (c *checker) reach(n *unstable.Node) {
	if to := int(n.Raw.Offset); to > c.offset {
		c.line += bytes.Count(c.text[c.offset:to], []byte("\n"))
		c.offset = to
	}
}

func (c *checker) errorf(format string, args ...any) error {
	return &Error{c.file, c.line + 1, fmt.Sprintf(format, args...)}
}

// document leaves most faults of syntax to the decoder, which places them.
func (c *checker) document() (err error) {
	table := c.root
	for err == nil && c.parser.NextExpression() {
		if e := c.parser.Expression(); e.Kind == unstable.KeyValue {
			err = c.keyValue(table, e)
		} else {
			if table, err = c.header(e); err == nil {
				table.headed = true
			}
		}
	}
	if err == nil {
		err = c.slip()
	}
	return err
}

func (c *checker) header(e *unstable.Node) (*node, error) {
	n, f, err := c.follow(c.root, e.Key())
	switch {
	case err != nil:
		return nil, err
	case e.Kind == unstable.Table && hasKeys(n.typ):
		return n, nil
	case hasKeys(n.typ):
		return nil, c.errorf("there is only one %s; write [%[1]s], in single brackets", f.Name)
	case n.typ.Kind() != reflect.Slice || !IsTable(n.typ.Elem()):
		return nil, c.errorf("%s must be %s, not a table", f.Name, Describe(n.typ))
	case e.Kind == unstable.Table:
		return nil, c.errorf("there can be more than one %s; write [[%[1]s]], in double brackets", f.Name)
	default:
		return c.item(n, n.typ.Elem())
	}
}

func (c *checker) item(list *node, t reflect.Type) (*node, error) {
	if c.tables++; c.tables > maxTables {
		return nil, c.errorf("the file is over the limit of %d tables", maxTables)
	} else if list.depth >= maxDepth {
		return nil, c.errorf("tables may be nested at most %d deep", maxDepth)
	}
	item := &node{line: c.line + 1, typ: t, depth: list.depth}
	list.items = append(list.items, item)
	return item, nil
}

// follow goes down a dotted key.
func (c *checker) follow(n *node, keys unstable.Iterator) (*node, Field, error) {
	var f Field
	for keys.Next() {
		key := keys.Node()
		c.reach(key)
		if len(n.items) > 0 {
			n = n.items[len(n.items)-1]
		}
		if n.typ.Kind() == reflect.Map { // its keys are the level maker's own names
			f = Field{Name: fmt.Sprintf("%.64q", key.Data), Type: n.typ.Elem()}
			if n.keys[Fold(string(key.Data))] != nil {
				return nil, f, c.errorf("%s is given twice", f.Name)
			} else if len(n.keys) == maxNames {
				return nil, f, c.errorf("the table is over the limit of %d names", maxNames)
			}
			n = n.child(Fold(string(key.Data)), c.line+1, f.Type)
			continue
		}
		if !IsTable(n.typ) {
			return nil, f, c.errorf("%s must be %s, not a table", f.Name, Describe(n.typ))
		}
		fields := c.fieldsOf(n.typ)
		i := slices.IndexFunc(fields, func(f Field) bool { return strings.EqualFold(f.Name, string(key.Data)) })
		if top := c.fieldsOf(c.root.typ); i < 0 && n.headed && slices.ContainsFunc(top, func(f Field) bool { return strings.EqualFold(f.Name, string(key.Data)) }) {
			return nil, f, c.errorf("unknown key %q in the table that starts on line %d; for the level's own, move it above the first line in brackets", key.Data, n.line)
		} else if i < 0 {
			names := make([]string, len(fields))
			for i, f := range fields {
				names[i] = f.Name
			}
			return nil, f, c.errorf("unknown key %.64q%s", key.Data, Suggest(string(key.Data), names))
		}
		f = fields[i]
		if raw := c.parser.Raw(key.Raw); len(raw) <= len(f.Name)+len(`""`) {
			copy(raw, bytes.ToLower(raw))
		}
		n = n.child(f.Name, c.line+1, pointee(f.Type))
	}
	return n, f, nil
}

func (c *checker) keyValue(table *node, e *unstable.Node) error {
	n, f, err := c.follow(table, e.Key())
	if err != nil {
		return err
	}
	return c.value(n, n.typ, &f, e.Value())
}

func (c *checker) value(n *node, t reflect.Type, f *Field, v *unstable.Node) error {
	c.reach(v)
	kind := t.Kind()
	switch {
	case v.Kind == unstable.String && isText(t):
		return c.word(t, f, v.Data)
	case isText(t):
	case v.Kind == unstable.Bool && kind == reflect.Bool:
		return nil
	case v.Kind == unstable.Integer && (isWhole(kind) || isDecimal(kind)), v.Kind == unstable.Float && isDecimal(kind):
		return c.number(f, string(v.Data))
	case v.Kind == unstable.InlineTable && hasKeys(t):
		for pairs := v.Children(); pairs.Next(); {
			if err := c.keyValue(n, pairs.Node()); err != nil {
				return err
			}
		}
		return nil
	case v.Kind == unstable.Array && (kind == reflect.Slice || kind == reflect.Array):
		return c.list(n, t, f, v)
	}
	return c.errorf("%s must be %s", f.Name, Describe(f.Type))
}

func (c *checker) list(n *node, t reflect.Type, f *Field, v *unstable.Node) (err error) {
	count := 0
	for items := v.Children(); t.Kind() == reflect.Array && items.Next(); count++ {
		if count >= t.Len() {
			c.reach(items.Node())
		}
	}
	if t.Kind() == reflect.Array && count != t.Len() { // before their ranges, which a decimal comma also breaks
		return c.errorf("%s needs %d numbers, but has %d", f.Name, t.Len(), count)
	}
	for items := v.Children(); items.Next(); {
		holder := n
		if IsTable(t.Elem()) {
			c.reach(items.Node())
			if holder, err = c.item(n, t.Elem()); err != nil {
				return err
			}
		}
		if err := c.value(holder, t.Elem(), f, items.Node()); err != nil {
			return err
		}
	}
	return nil
}

func numberIn(text string) (float64, error) {
	value, err := strconv.ParseFloat(strings.ReplaceAll(text, "_", ""), 64)
	if whole, wholeErr := strconv.ParseInt(text, 0, 64); err != nil && wholeErr == nil { // 0x10 and the like
		return float64(whole), nil
	}
	return value, err
}

func (c *checker) number(f *Field, text string) error {
	value, err := numberIn(text)
	switch {
	case err != nil || math.IsNaN(value) || math.IsInf(value, 0):
		return c.errorf("%s is %.32s; it must be a finite number", f.Name, text)
	case value != 0 && float32(value) == 0:
		return c.errorf("%s is %.32s, which is too small to tell from 0", f.Name, text)
	case value < f.Low || value > f.High:
		return c.errorf("%s is %.32s; it must be from %s to %s", f.Name, text,
			strconv.FormatFloat(f.Low, 'f', -1, 64), strconv.FormatFloat(f.High, 'f', -1, 64))
	}
	return nil
}

func (c *checker) word(t reflect.Type, f *Field, text []byte) error {
	if len(f.Words) > 0 && !slices.Contains(f.Words, Fold(string(text))) {
		return c.errorf("unknown %s %.64q%s", f.Name, text, Suggest(string(text), f.Words))
	}
	if reader, ok := reflect.TypeAssert[encoding.TextUnmarshaler](reflect.New(t)); ok {
		if err := reader.UnmarshalText(text); err != nil {
			return c.errorf("%v", err)
		}
	}
	return nil
}
