package view

import (
	"tumbler/game"
	"tumbler/game/land"
	"tumbler/gfx"
)

// hue is the light of one hour. The colours are linear.
type hue struct {
	hour                               float32
	light, zenith, horizon, fill, glow vec3
	mist                               float32 // times the level's fog
}

// daylight is a day's hues in order, from midnight to midnight.
type daylight []hue

// newDaylight takes noon from the level. Its light is all gone at the hours when the sun and the
// moon change places.
func newDaylight(sun gfx.Sun, sky gfx.Sky) daylight {
	c := func(rgb uint32, strength float32) vec3 {
		return linear(game.Colour{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb)}).Mul(strength)
	}
	at := func(hour float32, h hue) hue {
		h.hour = hour
		return h
	}
	const overhead = 0.76 // so that level ground is no brighter than under the usual sun
	noon := hue{light: sun.Diffuse.Mul(overhead), zenith: sky.Zenith, horizon: sky.Horizon, fill: sun.Ambient, mist: 1}
	night := hue{light: c(0x9cb8ff, 1.0), zenith: c(0x141e48, 1.6), horizon: c(0x34487c, 1.3), fill: c(0x5068b0, 1.0), mist: 2}
	return daylight{
		at(0, night),
		at(4.6, night),
		{5.8, vec3{}, c(0x38488c, 1.5), c(0xb08ca0, 1.4), c(0x8488c0, 1.5), c(0xff8050, 2), 4},
		{6.3, c(0xffa068, 3.6), c(0x5878bc, 1.6), c(0xf8bca4, 1.6), c(0x98a0d0, 1.9), c(0xffa860, 1.8), 4.5},
		{7.6, c(0xffdcac, 4.4), c(0x5888cc, 1.6), c(0xf4dccc, 1.6), c(0x9cb0d8, 1.9), c(0xffd098, 0.7), 3},
		at(10.5, noon),
		at(14, noon),
		{16.3, c(0xffcc88, 4.6), c(0x5080c4, 1.6), c(0xf8d4a4, 1.6), c(0x98a8d0, 1.8), c(0xffb860, 0.8), 1},
		{17.3, c(0xffa048, 6), c(0x5060a8, 1.6), c(0xf8a870, 1.5), c(0xac94b8, 1.9), c(0xff9438, 2.2), 1},
		{17.9, c(0xff7c38, 4), c(0x405094, 1.6), c(0xe0906c, 1.4), c(0x9c88b0, 1.9), c(0xff7828, 2.8), 0.9},
		{18.2, vec3{}, c(0x2c4080, 1.6), c(0x9c7480, 1.3), c(0x8080b8, 1.7), c(0xff7830, 2.2), 1},
		{19.2, c(0x9cb8ff, 0.8), c(0x1c2458, 1.6), c(0x484888, 1.3), c(0x5c64b0, 1.1), c(0xb06858, 0.7), 1.6},
		at(20.2, night),
		at(24, night),
	}
}

// light changes a frame's sun and sky to those of an hour.
func (d daylight) light(f *gfx.Frame, hour float32) {
	const moonset, moonrise = 5.8, 18.2
	next := 1
	for next < len(d)-1 && d[next].hour < hour {
		next++
	}
	a, b := &d[next-1], &d[next]
	share := ramp(hour, a.hour, b.hour)
	mix := func(from, to vec3) vec3 { return between(from, to, share) }
	sun, light := game.SunAt(hour), mix(a.light, b.light)
	f.Sun = gfx.Sun{Direction: sun, Ambient: mix(a.fill, b.fill), Diffuse: light, Specular: light}
	f.Sky.Zenith, f.Sky.Horizon = mix(a.zenith, b.zenith), mix(a.horizon, b.horizon)
	f.Sky.FogDensity *= a.mist + (b.mist-a.mist)*share
	f.Sky.Glow, f.Sky.GlowFrom = mix(a.glow, b.glow), sun
	f.Sky.Starry, f.Sky.Stars = true, land.Ease(sun[1], -0.04, -0.3)
	if hour < moonset || hour > moonrise {
		f.Sun.Direction, f.Effects.Flare = sun.Mul(-1), 0
	}
}
