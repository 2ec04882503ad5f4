package view

import (
	"cmp"
	"math"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/internal/library"
)

const playerLook, tileLook = "figure", "tile"

// newFigure gives an entity its level's fittings, and those that come with its model.
func newFigure(fittings game.Fittings, look *game.Appearance, player *game.Physique) (f figure, err error) {
	f.Fittings = fittings
	switch size := look.Size; look.Model {
	case playerLook:
		f.Scale, f.look.Model = player.Scale, playerLook
		if f.Model, err = library.Cast(player.Cast); player.Animal {
			f.Emitter = stench()
		}
	case game.EagleLook:
		f.Scale, f.mimes = 2.1, true
		f.Model, err = library.Cast(look.Model)
	case "lair":
		f.Light, f.source, f.always = &game.LightKeys{Colour: firelight, Brightness: 6, Range: size[0] * 0.55}, vec3{0, size[1] * 0.33, size[2] * 0.15}, true
		f.burns = true
	case "golden-carrot":
		f.Emitter = sparkle()
	case game.GuardLook:
		f.Scale, f.mimes = 1, true
		f.Model, err = library.Cast(look.Model)
	case "lantern":
		f.Light, f.source, f.always = &game.LightKeys{Colour: look.Tint, Brightness: 5, Range: 4}, vec3{0, size[1]/2 - size[0]*1.2, 0}, true
	case "torch":
		f.Light, f.source, f.always = &game.LightKeys{Colour: cmp.Or(look.Tint, firelight), Brightness: 11, Range: 6}, vec3{0, size[1] * 0.3, size[2]/2 + 0.35}, true
		f.burns = true
	case "candle":
		f.Light, f.source, f.always = &game.LightKeys{Colour: cmp.Or(look.Tint, firelight), Brightness: 4, Range: 3.5}, vec3{0, size[1]/2 + 0.15, 0}, true
		f.burns = true
	case "core":
		f.Light = &game.LightKeys{Colour: cmp.Or(look.Tint, ice), Brightness: min(16*size[0]*size[0], 1000), Range: 5 * size[0]}
	case game.SpawnerLook: // which smokes as it is damaged
		f.Emitter = &game.EmitterKeys{
			Kind: "smoke", Rate: new(float32(14)), Life: 1.8, Radius: &[2]float32{0.2 * size[0], 0.45 * size[0]}, Velocity: new(vec3{0, 3, 0}),
			Colour: game.Colour{R: 0x80, G: 0x38, B: 0x20, Set: true}, Ending: game.Colour{R: 0x20, G: 0x1c, B: 0x24, Set: true},
		}
		f.source = vec3{0, size[1] * 0.4, 0}
	case "keyhole":
		f.Light, f.source = &game.LightKeys{Brightness: 2.5, Range: 4}, vec3{0, size[1] * 0.45, 0.9}
	case "pin":
		f.Emitter = &game.EmitterKeys{Kind: "confetti", Rate: new(float32), Burst: 420, Velocity: new(vec3{0, 4.5, 0})}
		f.source = vec3{0, -size[1] * 0.25, 0.7} // under any roof
	}
	f.start()
	return f, err
}

func (f *figure) lamp(at vec3, glow, flicker float32) gfx.Lamp {
	if f.always {
		glow = 1
	}
	if f.burns {
		glow += flicker
	}
	return gfx.Lamp{
		Position: at, Range: f.Light.Range,
		Colour: linear(cmp.Or(f.Light.Colour, flame)).Mul(f.Light.Brightness * glow),
	}
}

// flicker is the share by which a flame is brighter than usual. Its beats have no common measure.
func flicker(id game.EntityID, seconds float64) float32 {
	t := seconds + 1.7*float64(id)
	return float32(0.035*math.Sin(4.1*t) + 0.025*math.Sin(9.7*t))
}
