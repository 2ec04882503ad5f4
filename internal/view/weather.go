package view

import (
	"cmp"

	"tumbler/game"
	"tumbler/game/source"
	"tumbler/gfx"
)

// weather is the light and air of a level, and the effects that it asks for.
type weather struct {
	sun     gfx.Sun
	sky     gfx.Sky
	wind    vec3
	effects gfx.Effects
}

func weatherOf(level *game.Level) weather {
	const sunStrength, skyStrength, usualVisibility = 3.6, 1.6, 720
	keys, effects := &level.Sky, &level.Effects
	bearing := source.Or(keys.Sun, [2]float32{-125, 34})
	light := cmp.Or(keys.Light, game.Colour{R: 0xff, G: 0xe8, B: 0xc8, Set: true})
	sky := gfx.Sky{
		Zenith:  linear(keys.Zenith, game.Colour{R: 0x4f, G: 0x86, B: 0xcc}).Mul(skyStrength),
		Horizon: linear(keys.Horizon, game.Colour{R: 0xf4, G: 0xdc, B: 0xc0}).Mul(skyStrength),
		// Visibility is how far off the air leaves a twentieth of a thing's light.
		FogDensity: 3 / cmp.Or(keys.Visibility, usualVisibility), Bare: !source.Or(keys.Clouds, true),
	}
	sun := gfx.Sun{
		Direction: game.AimAt(float64(bearing[0]), float64(bearing[1])).Direction(),
		Ambient:   sky.Zenith.Mul(0.85).Add(sky.Horizon.Mul(0.27)),
		Diffuse:   linear(light, light).Mul(sunStrength), Specular: linear(keys.Specular, light).Mul(sunStrength),
	}
	if keys.Ambient.Set {
		sun.Ambient = linear(keys.Ambient, keys.Ambient).Mul(skyStrength)
	}
	return weather{sun, sky, source.Or(keys.Wind, vec3{3, 0, -1.5}), gfx.Effects{
		Bands: effects.Bands, Contours: effects.Contours, Aberration: effects.Aberration, Flare: source.Or(effects.Flare, 1),
		Blur: effects.Blur, Fade: effects.Fade,
	}}
}
