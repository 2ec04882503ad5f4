package prefab

import (
	"reflect"
	"slices"

	"tumbler/game/source"
)

// changed gives a prefab's tables with the keys of changes laid over those of the same list and id.
func (d *drafter) changed(tables, changes []table) ([]table, error) {
	type name struct{ list, id string }
	tables, index := slices.Clone(tables), make(map[name]int, len(tables))
	for i, t := range tables {
		index[name{t.list.Name, d.idOf(t)}] = i
	}
	for _, change := range changes {
		kind, id := change.list.Name, d.idOf(change)
		i, found := index[name{kind, id}]
		if id == "" {
			return nil, change.at.Errorf("a change needs the id of the prefab's %s", kind)
		} else if !found {
			var ids []string
			for _, t := range tables {
				if t.list == change.list && d.idOf(t) != "" {
					ids = append(ids, d.idOf(t))
				}
			}
			return nil, change.at.Errorf("the prefab has no %s with the id %.64q%s", kind, id, source.Suggest(id, ids))
		}
		keys := cloned(tables[i].keys)
		for _, f := range d.layouts.of(keys.Type()).fields {
			if change.at.Has(f.Name) {
				keys.FieldByIndex(f.Index).Set(change.keys.FieldByIndex(f.Index))
			}
		}
		tables[i].keys, tables[i].at = keys, tables[i].at.With(change.at)
	}
	return tables, nil
}

// idOf is folded, and empty for a table with none.
func (d *drafter) idOf(t table) string {
	if id := d.layouts.of(t.keys.Type()).id; id != nil {
		return source.Fold(t.keys.FieldByIndex(id).String())
	}
	return ""
}

func cloned(v reflect.Value) reflect.Value {
	clone := reflect.New(v.Type()).Elem()
	clone.Set(v)
	return clone
}
