package game

import (
	"cmp"

	"tumbler/assets/mesh"
	"tumbler/game/source"
	"tumbler/physics"
)

// MaxParticles is the most that a level's emitters may keep alive between them.
const MaxParticles = 1_000_000

// Fittings are the parts of an entity's appearance that never change. Like the rest of it, they
// never affect what happens. A light or an emitter is on as far as its entity glows.
type Fittings struct {
	Model   *mesh.Model // from a file, in place of the kit's
	Scale   float32     // of that, which is never zero
	Offset  Vec3        // and where its origin is in the entity's frame
	Clip    *mesh.Clip  // that it plays for ever
	Texture *mesh.Texture
	Mount   *Mount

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

// Hero is the one of the cast that players look like.
const Hero = "hero"

// FileLook is the Model of an appearance whose entity has a model from a file among its fittings.
const FileLook = "file"

// look is what the keys ask for, if anything.
func (k *LookKeys) look(at source.Place) string {
	if k.Look == "" && at.Has("model") {
		return FileLook
	}
	return string(k.Look)
}

func (k *LookKeys) fittings(p *plan, at source.Place, model *ModelKeys) Fittings {
	f := Fittings{Model: model.load(p, at), Scale: cmp.Or(model.Scale, 1), Offset: model.Offset, Material: k.Material}
	if !at.Has("model") {
		p.onlyKeys(at, "what has no model", nil, nil, "scale", "offset", "clip")
	} else if k.Look != "none" {
		p.onlyKeys(at, "what has a model", nil, nil, "look")
	}
	if f.Model != nil && k.Clip != "" {
		if i := pick(p, at.Key("clip"), "clip", k.Clip, f.Model.Clips, func(c mesh.Clip) string { return c.Name }); i >= 0 {
			f.Clip = &f.Model.Clips[i]
		}
	}
	if m := k.Material; m != nil && m.Texture != "" {
		f.Texture = fetch(p, at.Key("material").Key("texture"), Files.Texture, m.Texture)
	} else if m != nil {
		p.onlyKeys(at.Key("material"), "a material with no texture", nil, nil, "tile", "alpha")
	}
	return f
}

// MaterialKeys is the material of a body or a prop.
type MaterialKeys struct {
	Texture      string      `toml:"texture"`
	Tile         float32     `toml:"tile" range:"0.01 10000"`
	Alpha        source.Word `toml:"alpha" oneof:"cut blend"`
	Specular     Colour      `toml:"specular"`
	Shininess    float32     `toml:"shininess" range:"1 2000"`
	Emission     Colour      `toml:"emission"`
	Brightness   float32     `toml:"brightness" range:"0.01 100"`
	Reflectivity float32     `toml:"reflectivity" range:"0 1"`
	Mirror       bool        `toml:"mirror"`
	Opacity      float32     `toml:"opacity" range:"0.01 1"`
}

// Covers tells whether the material is all that there is to see of a surface, so that it wants a
// plain shape beneath.
func (m *MaterialKeys) Covers() bool {
	return m != nil && (m.Texture != "" || m.Mirror || m.Reflectivity > 0 || m.Emission.Set || m.Brightness > 0 || m.Opacity > 0 && m.Opacity < 1)
}

// SwitchKeys put a light or an emitter somewhere, and say when it is on.
type SwitchKeys struct {
	ID     string      `toml:"id"`
	At     Vec3        `toml:"at" range:"-100000 100000"`
	Signal source.Word `toml:"signal"`
	MountKeys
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
	if p.particles += source.Or(k.Rate, usualRate)*cmp.Or(k.Life, longestUsualLife) + float32(k.Burst); p.particles > MaxParticles {
		p.failf(at, "the level's emitters are over the limit of %d particles, counted as rate x life + burst", MaxParticles)
	}
	k.fit(p, at, Fittings{Emitter: &k})
}

func (k SwitchKeys) fit(p *plan, at source.Place, fittings Fittings) {
	id := p.add(thing{id: k.ID, at: at, fittings: fittings}, physics.BodyState{Pose: physics.Pose{Position: k.At}}, Appearance{Glow: 1})
	k.mount(p, at, id)
	if k.Signal != "" {
		p.start.Entities[id].Look.Glow = 0
		p.addPart(id, &Wire{First: id, Last: id, Signal: p.hears(k.Signal, at)})
	}
}
