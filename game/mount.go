package game

import (
	"tumbler/assets/mesh"
	"tumbler/game/source"
)

const deepestMount = 16

// Mount is what an entity is drawn fixed to. Its own pose is then in that frame.
type Mount struct {
	On   EntityID
	Node int // of that entity's model; negative for the entity itself
}

// MountKeys fix a prop, a light or an emitter to something else.
//
// What is on something moves with it. `at` and `turn` are then in that frame, in metres. What is on
// the player is not drawn within 0.65 m of the camera.
type MountKeys struct {
	// What it is fixed to.
	On string `toml:"on" is:"mount"`
	// A bone or node of that one's model. A bone's Y usually runs along it.
	Bone string `toml:"bone" is:"text"`
}

type mounting struct {
	MountKeys
	at     source.Place
	entity EntityID
}

func (k MountKeys) mount(p *plan, at source.Place, id EntityID) {
	if at.Has("on") {
		p.mountings = append(p.mountings, mounting{k, at, id})
	} else {
		p.onlyKeys(at, "what is not on anything", nil, nil, "bone")
	}
}

// resolveMounts comes when every id is known.
func (p *plan) resolveMounts() {
	for _, m := range p.mountings {
		if p.err != nil {
			return
		}
		p.things[m.entity].fittings.Mount = m.resolve(p)
	}
	for _, m := range p.mountings {
		mount := p.things[m.entity].fittings.Mount
		for depth := 0; mount != nil && p.err == nil; depth++ {
			mount = p.things[mount.On].fittings.Mount
			if depth == deepestMount {
				p.failf(m.at.Key("on"), "it is on itself, or on a chain of more than %d things", deepestMount)
			}
		}
	}
}

func (m *mounting) resolve(p *plan) *Mount {
	n, known := p.names[source.Fold(m.On)]
	if !known || n.entity == Nothing {
		p.failf(m.at.Key("on"), "there is nothing with the id %.64q to be on%s", m.On, p.unknownID(m.On))
		return nil
	}
	mount := &Mount{n.entity, -1}
	model := p.things[n.entity].fittings.Model
	cast := p.things[n.entity].cast
	if m.Bone != "" && cast != "" {
		model = fetch(p, m.at.Key("bone"), Files.Model, cast)
	}
	switch {
	case m.Bone == "":
	case model == nil && (p.things[n.entity].at.Has("model") || cast != ""): // it is done without
	case model == nil:
		p.failf(m.at.Key("bone"), "%q has no model, and so no bones", m.On)
	default:
		mount.Node = pick(p, m.at.Key("bone"), "bone", m.Bone, model.Nodes, func(n mesh.Node) string { return n.Name })
	}
	return mount
}
