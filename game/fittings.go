package game

import (
	"cmp"

	"tumbler/game/source"
	"tumbler/physics"
)

// MaxParticles is the most that a level's emitters may keep alive between them.
const MaxParticles = 1_000_000

// Fittings are the parts of an entity's appearance that never change. Like the rest of it, they
// never affect what happens. A light or an emitter is on as far as its entity glows.
type Fittings struct {
	Material *MaterialKeys
	Light    *LightKeys
	Emitter  *EmitterKeys
}

// Fittings are an entity's.
func (g *Game) Fittings(id EntityID) Fittings {
	if int(id) >= len(g.plan.things) {
		return Fittings{}
	}
	return g.plan.things[id].fittings
}

// MaterialKeys is the material of a body or a prop.
type MaterialKeys struct {
	Specular     Colour  `toml:"specular"`
	Shininess    float32 `toml:"shininess" range:"1 2000"`
	Emission     Colour  `toml:"emission"`
	Brightness   float32 `toml:"brightness" range:"0.01 100"`
	Reflectivity float32 `toml:"reflectivity" range:"0 1"`
	Mirror       bool    `toml:"mirror"`
	Opacity      float32 `toml:"opacity" range:"0.01 1"`
}

// SwitchKeys put a light or an emitter somewhere, and say when it is on.
type SwitchKeys struct {
	ID     string      `toml:"id"`
	At     Vec3        `toml:"at" range:"-100000 100000"`
	Signal source.Word `toml:"signal"`
}

// LightKeys is a [[light]] table.
type LightKeys struct {
	SwitchKeys
	Colour     Colour  `toml:"colour"`
	Brightness float32 `toml:"brightness" range:"0.01 1000"`
	Range      float32 `toml:"range" range:"0.1 1000"`
}

func (k LightKeys) addTo(p *plan, at source.Place) { k.fit(p, at, Fittings{Light: &k}) }

// EmitterKeys is an [[emitter]] table. What is left out is as its kind has it.
type EmitterKeys struct {
	SwitchKeys
	Kind     source.Word `toml:"kind" need:"yes" oneof:"smoke sparks ash dust confetti"`
	Size     Vec3        `toml:"size" range:"0 1000"`
	Rate     *float32    `toml:"rate" range:"0 1000000"`
	Burst    int         `toml:"burst" range:"0 1000000"`
	Life     float32     `toml:"life" range:"0.05 60"`
	Radius   *[2]float32 `toml:"radius" range:"0 20"`
	Colour   Colour      `toml:"colour"`
	Ending   Colour      `toml:"ending"`
	Velocity *Vec3       `toml:"velocity" range:"-100 100"`
	Scatter  *float32    `toml:"scatter" range:"0 100"`
	Weight   *float32    `toml:"weight" range:"-10 10"`
	Wind     *float32    `toml:"wind" range:"0 10"`
	Bounce   *float32    `toml:"bounce" range:"0 1"`
}

func (k EmitterKeys) addTo(p *plan, at source.Place) {
	const usualRate, longestUsualLife = 100, 10 // no kind has more
	if p.particles += given(k.Rate, usualRate)*cmp.Or(k.Life, longestUsualLife) + float32(k.Burst); p.particles > MaxParticles {
		p.failf(at, "the level's emitters are over the limit of %d particles, counted as rate x life + burst", MaxParticles)
	}
	k.fit(p, at, Fittings{Emitter: &k})
}

func (k SwitchKeys) fit(p *plan, at source.Place, fittings Fittings) {
	id := p.add(thing{id: k.ID, at: at, fittings: fittings}, physics.BodyState{Pose: physics.Pose{Position: k.At}}, Appearance{Glow: 1})
	if k.Signal != "" {
		p.start.Entities[id].Look.Glow = 0
		p.addPart(id, &Wire{First: id, Last: id, Signal: p.hears(k.Signal, at)})
	}
}
