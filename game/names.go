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

// body finds the entity of a body that a key names.
func (p *plan) body(id string, at source.Place) EntityID {
	n, known := p.names[source.Fold(id)]
	if !known {
		p.failf(at, "there is no body with the id %.64q%s", id, p.unknownID(id))
	} else if n.entity == Nothing || p.things[n.entity].solid == nil {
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
	n, known := p.names[source.Fold(id)]
	if !known {
		p.failf(at, "there is no joint or machine with the id %.64q%s", id, p.unknownID(id))
	} else if n.joint < 0 {
		p.failf(at, "%q is neither a joint nor a machine that has one", id)
	}
	return n.joint
}

func (p *plan) isTrigger(id string) bool {
	n, known := p.names[source.Fold(id)]
	return known && n.entity != Nothing && p.things[n.entity].body.Kind == physics.Trigger
}

// trigger finds the entity of a trigger that a key names.
func (p *plan) trigger(id string, at source.Place) EntityID {
	n, known := p.names[source.Fold(id)]
	if !known {
		p.failf(at, "there is no trigger with the id %.64q%s", id, p.unknownID(id))
	} else if !p.isTrigger(id) {
		p.failf(at, "%q is not a trigger", id)
	}
	return n.entity
}

// Find gives the body, trigger or player with an id.
func (g *Game) Find(id string) (EntityID, error) {
	n, known := g.plan.names[source.Fold(id)]
	if !known {
		return Nothing, fmt.Errorf("there is nothing with the id %.64q%s", id, g.plan.unknownID(id))
	}
	if n.entity == Nothing {
		return Nothing, fmt.Errorf("%q is a joint, which has no place of its own", id)
	}
	return n.entity, nil
}
