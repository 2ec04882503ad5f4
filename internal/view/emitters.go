package view

import (
	"cmp"
	"image/color"

	"tumbler/game"
	"tumbler/game/source"
	"tumbler/gfx/particle"
)

// lifelong is a particle's colour as it is born and as it dies.
type lifelong = [2]color.NRGBA

// usualEmitter is what a kind is like until its keys say otherwise.
func usualEmitter(kind source.Word) (_ particle.Kind, rate float32) {
	switch kind {
	case "smoke":
		return particle.Kind{
			Form: particle.Puff, Life: 6, Radii: [2]float32{0.3, 1.7}, Colours: lifelong{{0xb8, 0xb2, 0xae, 0xe0}, {0xe8, 0xe6, 0xe8, 0x30}},
			Spin: 1.2, Velocity: vec3{0, 1.5, 0}, Scatter: 0.45, Weight: -0.06, Drag: 0.5, Wind: 0.4,
		}, 9
	case "sparks":
		return particle.Kind{
			Form: particle.Gleam, Life: 1.6, Radii: [2]float32{0.028, 0.016}, Colours: lifelong{{0xff, 0xd8, 0x88, 0xff}, {0xff, 0x60, 0x18, 0xff}},
			Emission: 14, Streak: 0.035, Velocity: vec3{0, 3, 0}, Scatter: 3, Weight: 1, Drag: 0.4, Wind: 0.3, Bounce: 0.5,
		}, 80
	case "ash":
		return particle.Kind{
			Form: particle.Cube, Life: 7, Radii: [2]float32{0.02, 0.014}, Colours: lifelong{{0xff, 0x8a, 0x30, 0xff}, {0x28, 0x20, 0x20, 0xff}},
			Emission: 4, Spin: 5, Velocity: vec3{0, 0.8, 0}, Scatter: 0.9, Weight: -0.04, Drag: 0.5, Wind: 0.3,
		}, 40
	case "confetti":
		return particle.Kind{
			Form: particle.Cube, Life: 6, Radii: [2]float32{0.032, 0.032},
			Motley: []color.NRGBA{{0xd8, 0x43, 0x2f, 0xff}, {0x14, 0xa8, 0xa4, 0xff}, {0xf5, 0xa6, 0x1e, 0xff}, {0x8e, 0x56, 0xd9, 0xff}, {0xf7, 0xee, 0xd9, 0xff}},
			Spin:   11, Velocity: vec3{0, 4, 0}, Scatter: 5, Weight: 0.5, Drag: 1.5, Wind: 0.1, Bounce: 0.35,
		}, 40
	case "fireflies":
		return particle.Kind{
			Form: particle.Gleam, Life: 9, Radii: [2]float32{0.035, 0.035}, Colours: lifelong{{0xd8, 0xff, 0x60, 0xff}, {0xff, 0xe0, 0x50, 0xff}},
			Emission: 16, Spin: 2.2, Scatter: 0.5, Drag: 0.5, Wind: 0.02, Wander: 0.5, Blinks: true,
		}, 12
	case "leaves":
		return particle.Kind{
			Form: particle.Leaf, Life: 9, Radii: [2]float32{0.06, 0.06}, Colours: lifelong{{0xe8, 0x90, 0x30, 0xff}, {0xd0, 0x60, 0x28, 0xff}},
			Spin: 6, Scatter: 0.6, Weight: 0.12, Drag: 2, Wind: 0.8, Wander: 0.25,
		}, 6
	case "snow":
		return particle.Kind{
			Form: particle.Gleam, Life: 10, Radii: [2]float32{0.028, 0.022}, Colours: lifelong{{0xff, 0xff, 0xff, 0xff}, {0xf0, 0xf4, 0xff, 0xff}},
			Emission: 0.6, Velocity: vec3{0, -1, 0}, Scatter: 0.3, Weight: 0.1, Drag: 1, Wind: 0.3, Wander: 0.3,
		}, 90
	default: // motes of dust, which show where the sun falls on them
		return particle.Kind{
			Form: particle.Gleam, Life: 10, Radii: [2]float32{0.009, 0.009}, Colours: lifelong{{0xe9, 0xba, 0x5f, 0xe5}, {0xf7, 0xee, 0xd9, 0x99}},
			Scatter: 0.16, Weight: 0.0005, Drag: 0.1, Wind: 0.04,
		}, 30
	}
}

// emitter follows an entity, and is on as far as that glows.
type emitter struct {
	*particle.Emitter
	entity game.EntityID
	keys   *game.EmitterKeys
	rate   float32
	on     bool
}

func newEmitter(id game.EntityID, keys *game.EmitterKeys) emitter {
	kind, rate := usualEmitter(keys.Kind)
	kind.Life, kind.Radii = cmp.Or(keys.Life, kind.Life), source.Or(keys.Radius, kind.Radii)
	kind.Velocity, kind.Scatter = source.Or(keys.Velocity, kind.Velocity), source.Or(keys.Scatter, kind.Scatter)
	kind.Weight, kind.Wind, kind.Bounce = source.Or(keys.Weight, kind.Weight), source.Or(keys.Wind, kind.Wind), source.Or(keys.Bounce, kind.Bounce)
	for i, c := range [...]game.Colour{keys.Colour, cmp.Or(keys.Ending, keys.Colour)} {
		if c.Set {
			kind.Colours[i], kind.Motley = color.NRGBA{c.R, c.G, c.B, kind.Colours[i].A}, nil
		}
	}
	e := emitter{Emitter: particle.NewEmitter(kind, uint64(id)), entity: id, keys: keys, rate: source.Or(keys.Rate, rate)}
	e.Size = keys.Size
	return e
}

// cut goes to another time. Particles that would have been there then too are kept.
func (e *emitter) cut(position vec3, glow float32, toStart bool, air *particle.Air) {
	if glow == 0 || !e.on || position != e.Position {
		e.Clear()
		e.Position, e.Rate = position, e.rate*glow
		e.Settle(air)
	}
	e.on = glow > 0 && !toStart // so that it bursts again only there
}

// follow takes up its entity's place and glow, and bursts as that comes on.
func (e *emitter) follow(position vec3, glow float32) {
	e.Position, e.Rate = position, e.rate*glow
	if glow > 0 && !e.on {
		e.Burst(min(e.keys.Burst, game.MaxParticles-e.Count()))
	}
	e.on = glow > 0
}
