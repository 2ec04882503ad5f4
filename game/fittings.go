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
	Wind    source.Word // how a prop answers it, if at all
	Veiled  bool        // it is seen only through glasses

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

// GuardLook is the Model of a guard, and his name in the cast. His Text is the clip that he plays.
const GuardLook = "guard"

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
	f := Fittings{Model: model.load(p, at), Scale: model.Scale, Offset: model.Offset, Material: k.Material}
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
//
// Changes only what it names of a surface. With a texture, a reflection, emission or transparency,
// a body is by default a plain white shape, which `colour` tints.
type MaterialKeys struct {
	// A picture in the level's folder or a [built-in one](looks.md#textures), laid once over each side;
	// a model keeps its own mapping. One
	// that is missing is a magenta chequer, and is named once; one that is corrupt is an error.
	Texture string `toml:"texture" is:"file"`
	// Lays the texture again every so many metres.
	Tile float32 `toml:"tile" range:"0.01 10000"`
	// What the texture's alpha does: `cut` makes holes, and `blend` makes it clear.
	Alpha source.Word `toml:"alpha" oneof:"cut blend"`
	// Of highlights.
	Specular Colour `toml:"specular"`
	// The exponent of highlights; 64 if only `specular` is given.
	Shininess float32 `toml:"shininess" range:"1 2000"`
	// Of the light that it gives. It blooms, but lights nothing.
	Emission Colour `toml:"emission"`
	// The strength of that; 3 if only `emission` is given.
	Brightness float32 `toml:"brightness" range:"0.01 100"`
	// How much it mirrors the sky.
	Reflectivity float32 `toml:"reflectivity" range:"0 1"`
	// True: it mirrors the moving scene too.
	Mirror bool `toml:"mirror"`
	// Less than 1 can be seen through.
	Opacity float32 `toml:"opacity" range:"0.01 1"`
	// True: it casts no shadow, which saves time on what the sun never reaches.
	Shadowless bool `toml:"shadowless"`
}

// Covers tells whether the material is all that there is to see of a surface, so that it wants a
// plain shape beneath.
func (m *MaterialKeys) Covers() bool {
	return m != nil && (m.Texture != "" || m.Mirror || m.Reflectivity > 0 || m.Emission.Set || m.Brightness > 0 || m.Opacity > 0 && m.Opacity < 1)
}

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

// EmitterKeys is an [[emitter]] table.
//
// Gives off particles, which are only seen. What is left out is as its `kind` has it.
//
// | `kind` | `rate` | `life` | First `radius` | Upward `velocity` | `scatter` | `weight` | `wind` | `bounce` |
// | --- | --- | --- | --- | --- | --- | --- | --- | --- |
// | `smoke` | 9 | 6 | 0.3 | 1.5 | 0.45 | -0.06 | 0.4 | 0 |
// | `sparks` | 80 | 1.6 | 0.028 | 3 | 3 | 1 | 0.3 | 0.5 |
// | `ash` | 40 | 7 | 0.02 | 0.8 | 0.9 | -0.04 | 0.3 | 0 |
// | `dust`, seen only in the sun | 30 | 10 | 0.009 | 0 | 0.16 | 0.0005 | 0.04 | 0 |
// | `confetti` | 40 | 6 | 0.032 | 4 | 5 | 0.5 | 0.1 | 0.35 |
// | `fireflies`, which wander and blink | 12 | 9 | 0.035 | 0 | 0.5 | 0 | 0.02 | 0 |
// | `leaves`, or petals, which flutter | 6 | 9 | 0.06 | 0 | 0.6 | 0.12 | 0.8 | 0 |
// | `snow` | 90 | 10 | 0.028 | -1 | 0.3 | 0.1 | 0.3 | 0 |
//
// A level may have a million particles, counted as `rate` x `life` + `burst`, with 100 and 10 for a
// rate and a life that are left out.
type EmitterKeys struct {
	SwitchKeys
	// Which it is.
	Kind source.Word `toml:"kind" need:"yes" oneof:"smoke sparks ash dust confetti fireflies leaves snow"`
	// Of the box that particles start in, along the world's axes.
	Size Vec3 `toml:"size" is:"extent" range:"0 1000"`
	// How many it makes a second.
	Rate *float32 `toml:"rate" range:"0 1000000"`
	// How many it makes at once as it comes on.
	Burst int `toml:"burst" range:"0 1000000"`
	// Seconds at most.
	Life float32 `toml:"life" range:"0.05 60"`
	// At birth and at death.
	Radius *[2]float32 `toml:"radius" range:"0 20"`
	// At birth.
	Colour Colour `toml:"colour"`
	// The colour at death.
	Ending Colour `toml:"ending"`
	// At birth.
	Velocity *Vec3 `toml:"velocity" is:"direction" range:"-100 100"`
	// The most that is added to that in any direction.
	Scatter *float32 `toml:"scatter" range:"0 100"`
	// Their share of gravity; less than 0 rises.
	Weight *float32 `toml:"weight" range:"-10 10"`
	// Their share of the wind.
	Wind *float32 `toml:"wind" range:"0 10"`
	// The share of speed that static bodies give back; 0 passes through.
	Bounce *float32 `toml:"bounce" range:"0 1"`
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
		p.addPart(id, &Wire{First: id, Last: id, Signal: p.hears(k.Signal, at, "signal")})
	}
}
