package view

import (
	"cmp"

	"tumbler/game"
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
	const sunStrength, skyStrength = 3.6, 1.6
	keys, effects := &level.Sky, &level.Effects
	bearing, light := keys.Sun, keys.Light
	sky := gfx.Sky{
		Zenith:  linear(keys.Zenith).Mul(skyStrength),
		Horizon: linear(keys.Horizon).Mul(skyStrength),
		// Visibility is how far off the air leaves a twentieth of a thing's light.
		FogDensity: 3 / keys.Visibility, Abyss: keys.Abyss, Bare: !*keys.Clouds,
	}
	sun := gfx.Sun{
		Direction: game.AimAt(float64(bearing[0]), float64(bearing[1])).Direction(),
		Ambient:   sky.Zenith.Mul(0.85).Add(sky.Horizon.Mul(0.27)),
		Diffuse:   linear(light).Mul(sunStrength), Specular: linear(cmp.Or(keys.Specular, light)).Mul(sunStrength),
	}
	if keys.Ambient.Set {
		sun.Ambient = linear(keys.Ambient).Mul(skyStrength)
	}
	return weather{sun, sky, *keys.Wind, gfx.Effects{
		Bands: effects.Bands, Contours: effects.Contours, Aberration: effects.Aberration, Flare: *effects.Flare,
		Blur: effects.Blur, Fade: effects.Fade,
	}}
}
