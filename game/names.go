package game

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"tumbler/game/source"
	"tumbler/physics"
)

// This file is how one table finds what another has made.

// named is what an id stands for; the indices that do not apply are negative.
type named struct {
	at          source.Place
	entity      EntityID
	joint, part int
}

// Reserved tells whether an id is the world's or a player's.
func Reserved(id string) bool {
	id = source.Fold(id)
	return id == "world" || strings.TrimRightFunc(id, unicode.IsDigit) == playerID
}

// name claims an id, and returns it without stray spaces.
func (p *plan) name(id string, n named) string {
	id, at := strings.TrimSpace(id), n.at.Key("id")
	folded := source.Fold(id)
	earlier, repeated := p.names[folded]
	switch {
	case id == "":
	case Reserved(id):
		p.failf(at, "the id %q is reserved", id)
	case repeated:
		p.failf(at, "the id %.64q is already used on line %d", id, earlier.at.Key("id").Line())
	default:
		p.names[folded] = n
	}
	return id
}

func (p *plan) unknownID(id string) string {
	return suggest(id, slices.Sorted(maps.Keys(p.names)))
}

// suggest also knows of a name that is sought on the wrong side of a group.
func suggest(name string, known []string) string {
	name = source.Fold(name)
	if last := path.Base(name); last != name && slices.Contains(known, last) {
		return fmt.Sprintf("; in a group, the level's own is %.64q", "/"+last)
	}
	if i := slices.IndexFunc(known, func(k string) bool { return strings.HasSuffix(k, "/"+name) }); i >= 0 {
		return fmt.Sprintf("; did you mean %.200q?", known[i])
	}
	return source.Suggest(name, known)
}

// lookUp finds what a key names, which should be of a kind.
func (p *plan) lookUp(kind, id string, at source.Place) (named, bool) {
	n, known := p.names[source.Fold(id)]
	if !known {
		p.failUnknown(kind, id, at)
		return named{entity: Nothing, joint: -1, part: -1}, false
	}
	return n, true
}

func (p *plan) failUnknown(kind, id string, at source.Place) {
	if p.err == nil { // a suggestion takes a look at every id
		p.failf(at, "there is no %s with the id %.64q%s", kind, id, p.unknownID(id))
	}
}

// body finds the entity of a body that a key names.
func (p *plan) body(id string, at source.Place) EntityID {
	n, known := p.lookUp("body", id, at)
	if known && (n.entity == Nothing || p.things[n.entity].solid == nil) {
		p.failf(at, "%q is not a body", id)
	}
	return n.entity
}

// anchor is like body for a key that may be left out, or name the world.
func (p *plan) anchor(id string, at source.Place, key string) EntityID {
	if !at.Has(key) || source.Fold(id) == "world" {
		return Nothing
	}
	return p.body(id, at.Key(key))
}

// joint finds the joint that a key names, which may be a part's own.
func (p *plan) joint(id string, at source.Place) int {
	n, known := p.lookUp("joint or machine", id, at)
	if known && n.joint < 0 {
		p.failf(at, "%q is neither a joint nor a machine that has one", id)
	}
	return n.joint
}

func (p *plan) isTrigger(id EntityID) bool { return p.thing(id).body.Kind == physics.Trigger }

// trigger finds the entity of a trigger that a key names.
func (p *plan) trigger(id string, at source.Place) EntityID {
	n, known := p.lookUp("trigger", id, at)
	if known && !p.isTrigger(n.entity) {
		p.failf(at, "%q is not a trigger", id)
	}
	return n.entity
}

// partAs is the part that an id stands for, if it is of a type.
func partAs[T any](p *plan, n named) (part T, is bool) {
	if n.part >= 0 {
		part, is = p.start.Parts[n.part].(T)
	}
	return part, is
}

// partNamed finds the part of a kind that a key names, with its index. After a fault it is nil.
func partNamed[T Part](p *plan, kind, id string, at source.Place) (T, int) {
	n, _ := p.lookUp(kind, id, at)
	part, is := partAs[T](p, n)
	if !is {
		p.failUnknown(kind, id, at)
	}
	return part, n.part
}

// lookUp finds what an id stands for, once the level is built.
func (g *Game) lookUp(id string) (named, error) {
	n, known := g.plan.names[source.Fold(id)]
	if !known {
		return n, fmt.Errorf("there is nothing with the id %.64q%s", id, g.plan.unknownID(id))
	}
	return n, nil
}

// Find gives the body, trigger or player with an id.
func (g *Game) Find(id string) (EntityID, error) {
	switch n, err := g.lookUp(id); {
	case err != nil:
		return Nothing, err
	case n.entity != Nothing:
		return n.entity, nil
	case n.joint >= 0:
		return Nothing, fmt.Errorf("%q is a joint, which has no place of its own", id)
	default:
		return Nothing, fmt.Errorf("%q has no place of its own", id)
	}
}
