package prefab

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tumbler/game/source"
)

// pattern is a group whose prefab has been looked up and changed, ready to be copied.
type pattern struct {
	*GroupKeys
	at           source.Place
	tables       []table
	groups       []member
	labels       map[string]source.Place // of those, folded
	signals, ids bindings
	size         size
}

// member is a group, by the name that it has among those beside it.
type member struct {
	*pattern
	label string
}

// table is one of a list, such as a body.
type table struct {
	list *source.Field // of Contents
	keys reflect.Value
	at   source.Place
}

// drafter makes each group's pattern once, however often it is placed.
type drafter struct {
	lists    []source.Field // of Contents
	layouts  layouts
	prefabs  map[string][]table // by folded name
	open     []string           // the prefab, if any, of each group that is being drafted
	placed   map[string]bool
	patterns map[*GroupKeys]*pattern
	drafted  size // each pattern's own tables once, which is the least that they can unfold to
}

func (d *drafter) tablesOf(contents *Contents, at source.Place) (tables []table) {
	for i := range d.lists {
		list := reflect.ValueOf(contents).Elem().FieldByIndex(d.lists[i].Index)
		for j := range list.Len() {
			tables = append(tables, table{&d.lists[i], list.Index(j), at.Key(d.lists[i].Name).Index(j)})
		}
	}
	return tables
}

func (d *drafter) draft(k *GroupKeys, at source.Place) (*pattern, error) {
	if known := d.patterns[k]; known != nil {
		return known, nil
	}
	if ways := at.Given("row", "grid", "ring", "spots"); len(ways) > 1 {
		return nil, at.Key(ways[1]).Errorf("a group with a %s takes no %s; put one group in another", ways[0], ways[1])
	} else if at.Has("spots") && len(k.Spots) == 0 {
		return nil, at.Key("spots").Errorf("spots is empty")
	}
	tables, err := d.prefabOf(k, at)
	if err != nil {
		return nil, err
	}
	p := &pattern{GroupKeys: k, at: at, signals: bind(k.Signals), ids: bind(k.IDs)}
	d.open = append(d.open, source.Fold(k.Prefab))
	if err := d.fill(p, tables, at.Placing(0)); err != nil {
		return nil, err
	}
	d.open[len(d.open)-1] = "" // its own tables are not the prefab's, and may place that again
	if err := d.fill(p, d.tablesOf(&k.Contents, at), at.Placing(0)); err != nil {
		return nil, err
	}
	d.open = d.open[:len(d.open)-1]
	prefix := fmt.Sprintf("%s/%.0f/", cmp.Or(k.ID, "#99"), k.count())
	p.size = p.size.grouped(k.count(), max(len(prefix), p.signals.bytes(), p.ids.bytes()))
	d.drafted.bytes += float64(len(k.Prefab) + p.signals.bytes() + p.ids.bytes())
	d.patterns[k] = p
	return p, p.size.check(at)
}

// fill adds tables to a pattern, and drafts the groups among them.
func (d *drafter) fill(p *pattern, tables []table, by *source.Placing) error {
	for _, t := range tables {
		var err error
		if group, ok := reflect.TypeAssert[*GroupKeys](t.keys.Addr()); ok {
			err = d.addGroup(p, group, t.at.PlacedBy(by))
		} else {
			own := size{tables: 1}
			own.weigh(t.keys, d.layouts)
			p.tables = append(p.tables, t)
			p.size.add(own)
			d.drafted.add(own)
		}
		if err != nil {
			return err
		}
		if err := cmp.Or(p.size.check(t.at.PlacedBy(by)), d.drafted.check(t.at.PlacedBy(by))); err != nil {
			return err
		}
	}
	return nil
}

func (d *drafter) addGroup(p *pattern, k *GroupKeys, at source.Place) error {
	if p.labels == nil {
		p.labels = map[string]source.Place{}
	}
	label, err := labelOf(k, at, p.labels)
	d.drafted.add(size{copies: 1, depth: len(d.open) + 1})
	if err := cmp.Or(err, d.drafted.check(at)); err != nil {
		return err
	}
	inner, err := d.draft(k, at)
	if err != nil {
		return err
	}
	p.groups = append(p.groups, member{inner, label})
	p.size.add(inner.size)
	return nil
}

// labelOf claims a group's id. One with none goes by its number among the groups beside it.
func labelOf(k *GroupKeys, at source.Place, claimed map[string]source.Place) (string, error) {
	const longest = 64
	id, at := strings.TrimSpace(k.ID), at.Key("id")
	switch earlier, repeated := claimed[source.Fold(id)]; {
	case id == "":
		id = "#" + strconv.Itoa(len(claimed)+1)
	case repeated:
		return "", at.Errorf("the group id %.64q is already used on line %d", id, earlier.Line())
	case source.Fold(id)+"/" == previous:
		return "", at.Errorf("the group id %q is reserved", id)
	case strings.ContainsAny(id, "/#") || utf8.RuneCountInString(id) > longest:
		return "", at.Errorf("a group's id has at most %d letters, and neither / nor #", longest)
	}
	claimed[source.Fold(id)] = at
	return id, nil
}

// prefabOf gives the tables of a group's prefab, as the group changes them.
func (d *drafter) prefabOf(k *GroupKeys, at source.Place) ([]table, error) {
	name := source.Fold(k.Prefab)
	tables, known := d.prefabs[name]
	switch i := slices.Index(d.open, name); {
	case !at.Has("prefab") && at.Has("change"):
		return nil, at.Key("change").Errorf("a group with no prefab has nothing to change")
	case !at.Has("prefab"):
		return nil, nil
	case !known:
		return nil, at.Key("prefab").Errorf("there is no prefab %.64q%s", k.Prefab, source.Suggest(name, slices.Sorted(maps.Keys(d.prefabs))))
	case i >= 0:
		cycle := slices.DeleteFunc(slices.Clone(d.open[i:]), func(open string) bool { return open == "" })
		return nil, at.Key("prefab").Errorf("the prefab %.64q holds itself: %.400s", name, strings.Join(append(cycle, name), " holds "))
	}
	d.placed[name] = true
	if k.Change == nil {
		return tables, nil
	}
	return d.changed(tables, d.tablesOf(k.Change, at.Key("change")))
}
