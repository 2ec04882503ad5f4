package view

import (
	"cmp"

	"tumbler/game"
	"tumbler/gfx"
)

// fittings are a level's own for an entity, or those that come with its model.
type fittings struct {
	game.Fittings
	offset vec3 // of the light or emitter, in the entity's frame
	always bool // the light is on whether the entity glows or not
}

func fittingsOf(g *game.Game, id game.EntityID, look *game.Appearance) fittings {
	f := fittings{Fittings: g.Fittings(id)}
	switch size := look.Size; look.Model {
	case "lantern":
		f.Light, f.offset, f.always = &game.LightKeys{Colour: look.Tint, Brightness: 5, Range: 4}, vec3{0, size[1]/2 - size[0]*1.2, 0}, true
	case "keyhole":
		f.Light, f.offset = &game.LightKeys{Brightness: 4, Range: 4}, vec3{0, size[1] * 0.45, 0.5}
	case "pin":
		f.Emitter = &game.EmitterKeys{Kind: "confetti", Rate: new(float32), Burst: 420, Velocity: new(vec3{0, 2.5, 0})}
		f.offset = vec3{0, size[1] * 0.3, 0.7}
	}
	return f
}

func (f *fittings) lamp(at vec3, glow float32) gfx.Lamp {
	const usualBrightness, usualRange = 8, 8
	if f.always {
		glow = 1
	}
	return gfx.Lamp{
		Position: at, Range: cmp.Or(f.Light.Range, usualRange),
		Colour: linear(f.Light.Colour, flame).Mul(cmp.Or(f.Light.Brightness, usualBrightness) * glow),
	}
}
