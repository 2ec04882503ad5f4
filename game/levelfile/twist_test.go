package levelfile_test

import (
	"maps"
	"reflect"
	"slices"

	"tumbler/game/source"
)

// table is one of a level's, as plain TOML has it.
type table = map[string]any

// slot is a key that a table has, or could have.
type slot struct {
	table table
	source.Field
}

// twister changes a level in ways that its keys' types and ranges allow, which few changes of its bytes would.
type twister struct {
	slots []slot
	names []string // all the text in it, for references to dangle from or circle back to
}

func twisterOf(t table, of reflect.Type) *twister {
	w := &twister{names: []string{"", "nothing", "world", "player", "player2", "echo1", "previous/a", "/"}}
	w.gather(t, of)
	return w
}

func (w *twister) gather(t table, of reflect.Type) {
	for _, f := range fieldsOf(of) {
		w.slots = append(w.slots, slot{t, f})
		items, isList := t[f.Name].([]any)
		if !isList {
			items = []any{t[f.Name]}
		}
		for _, item := range items {
			if inner, is := item.(table); is && source.IsTable(leaf(f.Type)) {
				w.gather(inner, leaf(f.Type))
			} else if name, is := item.(string); is && len(f.Words) == 0 && !slices.Contains(w.names, name) {
				w.names = append(w.names, name)
			}
		}
	}
}

var knownFields = map[reflect.Type][]source.Field{} // since finding them takes longer than playing a scene

func fieldsOf(t reflect.Type) []source.Field {
	if knownFields[t] == nil {
		knownFields[t] = source.Fields(t)
	}
	return knownFields[t]
}

func leaf(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	return t
}

// twist drops a key, repeats a table of its list, or gives it another value.
func (w *twister) twist(s slot, choice int) {
	switch list, _ := s.table[s.Name].([]any); {
	case choice == 0:
		delete(s.table, s.Name)
	case len(list) > 0 && source.IsTable(leaf(s.Type)):
		twin := maps.Clone(list[choice%len(list)].(table))
		delete(twin, "id")
		s.table[s.Name] = append(list, twin)
	default:
		s.table[s.Name] = w.odd(s.Type, &s.Field, choice-1)
	}
}

const oddNumbers = 8

// odd is a value at an edge of what a key may be. Choices past the first few make the items of a list differ.
func (w *twister) odd(t reflect.Type, f *source.Field, choice int) any {
	number := [oddNumbers]float64{f.Low, f.High, 0, 1e-30, 1e-4, 1, -1, 1000}[choice%oddNumbers]
	number, further := min(max(number, f.Low), f.High), choice/oddNumbers
	switch kind := t.Kind(); {
	case kind == reflect.Pointer:
		return w.odd(t.Elem(), f, choice)
	case kind == reflect.Bool:
		return choice%2 == 0
	case kind == reflect.Float32 || kind == reflect.Float64:
		return number
	case kind >= reflect.Int && kind <= reflect.Uint64:
		return int64(min(number, 1<<62))
	case kind == reflect.Array || kind == reflect.Slice:
		items := make([]any, (choice+1)%5)
		if kind == reflect.Array {
			items = make([]any, t.Len())
		}
		for i := range items {
			items[i] = w.odd(t.Elem(), f, choice+i*further)
		}
		return items
	case kind == reflect.Map:
		return table{w.names[choice%len(w.names)]: w.names[further%len(w.names)]}
	case source.IsTable(t):
		least := table{}
		for _, inner := range fieldsOf(t) {
			if inner.Needed {
				least[inner.Name] = w.odd(inner.Type, &inner, choice)
			}
		}
		return least
	case len(f.Words) > 0:
		return f.Words[choice%len(f.Words)]
	}
	return w.names[choice%len(w.names)]
}
