package prefab

import (
	"maps"
	"slices"
	"strings"

	"tumbler/game"
	"tumbler/game/source"
)

// previous begins a name in the copy before this one.
const previous = "previous/"

// bindings say what outside a group the names in it stand for. They are by folded name.
type bindings map[string]*binding

type binding struct {
	outside string
	used    bool
}

func bind(names map[string]string) bindings {
	b := make(bindings, len(names))
	for inside, outside := range names {
		b[source.Fold(inside)] = &binding{outside: strings.TrimSpace(outside)}
	}
	return b
}

func (b bindings) bytes() (sum int) {
	for inside, to := range b {
		sum += len(inside) + len(to.outside)
	}
	return sum
}

// check finds a binding that does nothing, which is most likely misspelt.
func (b bindings) check(at source.Place, kind string) error {
	for _, name := range slices.Sorted(maps.Keys(b)) {
		if b[name].outside == "" {
			return at.Key(name).Errorf("%.64q is given an empty name", name)
		} else if !b[name].used {
			return at.Key(name).Errorf("nothing in the group asks for the %s %.64q", kind, name)
		}
	}
	return nil
}

// own gives the level's name for an id that a table in this copy has.
func (c *instance) own(id string) string {
	if id = strings.TrimSpace(id); id == "" || game.Reserved(id) {
		return id
	}
	for ; c != nil && id[0] != '/'; c = c.outer {
		id = c.prefix + id
	}
	return strings.TrimPrefix(id, "/")
}

// sought gives the level's name for an id or a signal that a table in this copy asks for. There is
// none if it is in the copy before the first.
func (c *instance) sought(name string, signal bool) (_ string, found bool) {
	for name = strings.TrimSpace(name); c != nil; c = c.outer {
		if name == "" || name[0] == '/' || !signal && game.Reserved(name) {
			break
		}
		folded := source.Fold(name)
		bound, back := c.ids[folded], strings.HasPrefix(folded, previous)
		if signal {
			bound = c.signals[folded]
		}
		if bound != nil {
			bound.used = true
		}
		switch {
		case back && c.before != "":
			name = c.before + folded[len(previous):]
		case bound != nil:
			name = bound.outside
		case back:
			return "", false
		default:
			name = c.prefix + name
		}
	}
	return strings.TrimPrefix(name, "/"), true
}
