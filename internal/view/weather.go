package view

import (
	"cmp"
	"math"

	"tumbler/game"
	"tumbler/gfx"
)

// weather is the light and air of a level, and the effects that it asks for.
type weather struct {
	sun           gfx.Sun
	sky           gfx.Sky
	effects       gfx.Effects
	day           daylight     // nil if the light never changes
	before, after game.Weather // the last tick
}

func (w *weather) follow(now game.Weather, cut bool) {
	if w.before, w.after = w.after, now; cut {
		w.before = now
	}
}

func (w *weather) at(share float32) game.Weather { return w.before.Towards(w.after, share) }

// vane turns -Z into the wind at a place. It wags as each gust goes by.
func (w *weather) vane(at vec3, share float32) game.Quat {
	const wag = 14 // degrees
	now := w.at(share)
	gusts := now.Field().Gusts()
	yaw, _ := game.Bearing(now.Wind.Mul(-1))
	return game.AimAt(yaw+wag*float64(gusts.Share(at[0], at[2])-gusts.Lull)*math.Sin(now.Drift*0.9), 0).Heading()
}

// light gives a frame its sun, sky and wind, a share of the way through the last tick.
func (w *weather) light(f *gfx.Frame, share float32) {
	now := w.at(share)
	if f.Sun, f.Sky, f.Wind = w.sun, w.sky, now.Field(); w.day != nil {
		w.day.light(f, now.Hour)
	}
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
	w := weather{sun: sun, sky: sky, effects: gfx.Effects{
		Bands: effects.Bands, Contours: effects.Contours, Aberration: effects.Aberration, Flare: *effects.Flare,
		Blur: effects.Blur, Fade: effects.Fade,
	}}
	if level.Day != nil {
		w.day = newDaylight(sun, sky)
	}
	return w
}
