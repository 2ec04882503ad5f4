package prefab

import (
	"cmp"
	"reflect"
	"strconv"

	"tumbler/game"
	"tumbler/game/source"
)

// instance is one copy of a group.
type instance struct {
	*pattern
	outer          *instance // nil in the level itself
	frame          frame
	prefix, before string // of the names in it, and in the copy before it if there is one
	placing        *source.Placing
}

// Unfold adds all that the groups place to the level, after the level's own tables of each kind.
func (k *Keys) Unfold(level *game.Level) error {
	if len(k.Prefabs)+len(k.Groups) == 0 {
		return nil
	}
	d := &drafter{
		lists: source.Fields(reflect.TypeFor[Contents]()), layouts: layouts{},
		prefabs: map[string][]table{}, placed: map[string]bool{}, patterns: map[*GroupKeys]*pattern{},
	}
	top, err := d.draftLevel(k, level.Source)
	if err != nil {
		return err
	}
	var copies []*instance
	for _, group := range top.groups {
		copies = group.copy(nil, frameAt(game.Vec3{}, game.Vec3{}), copies)
	}
	if err := d.write(copies, level); err != nil {
		return err
	}
	checked := map[*pattern]bool{}
	for _, c := range copies {
		if !checked[c.pattern] {
			checked[c.pattern] = true
			err = cmp.Or(err, c.signals.check(c.at.Key("signals"), "signal"), c.ids.check(c.at.Key("ids"), "id"))
		}
	}
	return err
}

func (d *drafter) draftLevel(k *Keys, at source.Place) (*pattern, error) {
	defined := map[string]source.Place{}
	for i := range k.Prefabs {
		name, at := source.Fold(k.Prefabs[i].Name), at.Key("prefab").Index(i)
		if earlier, repeated := defined[name]; repeated {
			return nil, at.Key("name").Errorf("the prefab name %.64q is already used on line %d", name, earlier.Line())
		} else if name == "" {
			return nil, at.Key("name").Errorf("the prefab's name is empty")
		}
		defined[name], d.prefabs[name] = at.Key("name"), d.tablesOf(&k.Prefabs[i].Contents, at)
	}
	top := new(pattern)
	err := d.fill(top, d.tablesOf(&Contents{Groups: k.Groups}, at), nil)
	// The groups in a prefab that nothing places must be sound too.
	for i := 0; i < len(k.Prefabs) && err == nil; i++ {
		if name := source.Fold(k.Prefabs[i].Name); !d.placed[name] {
			d.open = []string{name}
			err = d.fill(new(pattern), d.prefabs[name], nil)
		}
	}
	return top, err
}

// copy appends the copies of a group, each followed by those of the groups in it.
func (m member) copy(outer *instance, in frame, copies []*instance) []*instance {
	at := m.at.PlacedBy(nil)
	if outer != nil {
		at = at.PlacedBy(outer.placing)
	}
	prefix := func(number int) string { return m.label + "/" + strconv.Itoa(number) + "/" }
	before := ""
	if m.Ring != nil && m.Ring.Count > 1 {
		before = prefix(m.Ring.Count)
	}
	for i, f := range m.frames(in) {
		c := &instance{pattern: m.pattern, outer: outer, frame: f, before: before}
		if m.repeats() {
			c.prefix, c.placing = prefix(i+1), at.Placing(i+1)
		} else {
			c.prefix, c.placing = m.label+"/", at.Placing(0)
		}
		copies, before = append(copies, c), c.prefix
		for _, inner := range m.groups {
			copies = inner.copy(c, f, copies)
		}
	}
	return copies
}

func (d *drafter) write(copies []*instance, level *game.Level) error {
	lists := new(Contents{Tables: level.Tables})
	listOf := func(f *source.Field) reflect.Value { return reflect.ValueOf(lists).Elem().FieldByIndex(f.Index) }
	counts := map[*source.Field]int{}
	for _, c := range copies {
		for _, t := range c.tables {
			counts[t.list]++
		}
	}
	for list, count := range counts {
		listOf(list).Grow(count)
	}
	for _, c := range copies {
		for _, t := range c.tables {
			list, at, carrier := listOf(t.list), t.at.PlacedBy(c.placing), carrier{instance: c, layouts: d.layouts}
			last := list.Len()
			list.SetLen(last + 1)
			list.Index(last).Set(t.keys)
			switch carrier.table(list.Index(last), at); {
			case carrier.err != nil:
				return carrier.err
			case carrier.orphan:
				list.SetLen(last)
			default:
				level.Source.Append(t.list.Name, at)
			}
		}
	}
	level.Tables = lists.Tables
	return nil
}
