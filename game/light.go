package game

import (
	"tumbler/game/source"
	"tumbler/physics"
)

// SwitchKeys put a light or an emitter somewhere, and say when it is on.
type SwitchKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	// Where it is.
	At Vec3 `toml:"at" is:"point" range:"-100000 100000"`
	// With one, it is on only while that is.
	Signal source.Word `toml:"signal" is:"signal"`
	MountKeys
}

func (k SwitchKeys) fit(p *plan, at source.Place, fittings Fittings) {
	id := p.add(thing{id: k.ID, at: at, fittings: fittings}, physics.Pose{Position: k.At}, Appearance{Glow: 1})
	k.mount(p, at, id)
	if k.Signal != "" {
		p.start.Entities[id].Look.Glow = 0
		p.addPart(id, &Wire{First: id, Last: id, Signal: p.hears(k.Signal, at, "signal")})
	}
}

// LightKeys is a [[light]] table.
//
// A point of light.
type LightKeys struct {
	SwitchKeys
	// Of its light.
	Colour Colour `toml:"colour" default:"#ffc070"`
	// Its strength.
	Brightness float32 `toml:"brightness" range:"0.01 1000" default:"8"`
	// How far it reaches.
	Range float32 `toml:"range" range:"0.1 1000" default:"8"`
}

func (k LightKeys) addTo(p *plan, at source.Place) { k.fit(p, at, Fittings{Light: &k}) }
