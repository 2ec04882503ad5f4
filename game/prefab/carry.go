package prefab

import (
	"math"
	"reflect"

	"github.com/go-gl/mathgl/mgl64"

	"tumbler/game"
	"tumbler/game/source"
)

// layout is what unfolding needs to know of a kind of table.
type layout struct {
	fields  []source.Field
	carried []carriedKey
	id      []int  // nil if it has none
	mount   string // the key, if any, that puts it in the frame of something else
}

// carriedKey is one whose value depends on its group.
type carriedKey struct {
	source.Field
	is string // empty for a table that has such keys
}

type layouts map[reflect.Type]*layout

func (all layouts) of(t reflect.Type) *layout {
	if known := all[t]; known != nil {
		return known
	}
	l := &layout{fields: source.Fields(t)}
	all[t] = l
	for _, f := range l.fields {
		inner := f.Type
		for inner.Kind() == reflect.Pointer || inner.Kind() == reflect.Slice {
			inner = inner.Elem()
		}
		switch is := f.Tag.Get("is"); {
		case is == "local", is == "text", is == "file":
		case is != "", source.IsTable(inner) && len(all.of(inner).carried) > 0:
			if l.carried = append(l.carried, carriedKey{f, is}); is == "id" {
				l.id = f.Index
			} else if is == "mount" {
				l.mount = f.Name
			}
		}
	}
	return l
}

// carrier takes a table from the frame and the names of its group to the level's.
type carrier struct {
	*instance
	layouts layouts
	orphan  bool // it asks for something in the copy before the first
	err     error
}

func (c *carrier) table(keys reflect.Value, at source.Place) {
	l := c.layouts.of(keys.Type())
	mounted := at.Has(l.mount)
	for i := range l.carried {
		if key := &l.carried[i]; !mounted || key.is != "point" && key.is != "step" && key.is != "turn" {
			c.value(keys.FieldByIndex(key.Index), key, at.Key(key.Name))
		}
	}
}

// value first takes its own copy of whatever the copies of a table would share.
func (c *carrier) value(v reflect.Value, key *carriedKey, at source.Place) {
	switch kind := v.Kind(); {
	case v.Type() == reflect.TypeFor[game.Vec3]():
		vector, _ := reflect.TypeAssert[*game.Vec3](v.Addr())
		*vector = narrow(c.vector(wide(*vector), key, at))
	case kind == reflect.String && key.is == "id":
		v.SetString(c.own(v.String()))
	case kind == reflect.String:
		name, found := c.sought(v.String(), key.is == "signal")
		if c.orphan = c.orphan || !found; key.is == "signal" {
			name = source.Fold(name)
		}
		v.SetString(name)
	case key.is == "yaw" && v.CanFloat():
		if !c.frame.upright() {
			c.err = at.Errorf("this stands upright, so its group may be turned only about Y")
		}
		v.SetFloat(math.Remainder(v.Float()+float64(narrow(degreesOf(c.frame.turn))[1]), 360))
	case kind == reflect.Struct:
		c.table(v, at)
	case kind == reflect.Pointer && !v.IsNil():
		v.Set(cloned(v.Elem()).Addr())
		c.value(v.Elem(), key, at)
	case kind == reflect.Slice && !v.IsNil():
		v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
		fallthrough
	case kind == reflect.Array:
		for i := range v.Len() {
			c.value(v.Index(i), key, at.Index(i))
		}
	}
}

func (c *carrier) vector(v mgl64.Vec3, key *carriedKey, at source.Place) mgl64.Vec3 {
	switch key.is {
	case "point":
		if v = c.frame.point(v); min(v[0], v[1], v[2]) < key.Low || max(v[0], v[1], v[2]) > key.High {
			c.err = at.Errorf("%s comes to %.0f; it must be from %.0f to %.0f", key.Name, v, key.Low, key.High)
		}
		return v
	case "turn":
		return degreesOf(c.frame.turn.Mul3(turned(v)))
	case "extent":
		return c.frame.turn.Abs().Mul3x1(v)
	default:
		return c.frame.turn.Mul3x1(v)
	}
}
