package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game"
	"tumbler/gfx"
)

// wheelSun takes it round the horizon.
func wheelSun(f *gfx.Frame, keys *game.SkyKeys, seconds float64) {
	degrees := float32(math.Mod(float64(keys.Wheel)*seconds, 360))
	f.Sun.Direction = mgl32.QuatRotate(mgl32.DegToRad(degrees), vec3{0, 1, 0}).Rotate(f.Sun.Direction)
}

// woundSun turns it to its wounded colour by a share, and the horizon some of the way. Each channel
// goes by ratios, so a white sun passes through gold and orange on its way to red.
func woundSun(f *gfx.Frame, keys *game.SkyKeys, share float32) {
	if !keys.Wounded.Set {
		return
	}
	const faintest, late = 0.004, 1.5 // which keeps red for the last of it
	from, to := linear(keys.Light), linear(keys.Wounded)
	for i := range from {
		ratio := float32(math.Pow(float64((to[i]+faintest)/(from[i]+faintest)), math.Pow(float64(share), late)))
		f.Sun.Diffuse[i], f.Sun.Specular[i] = f.Sun.Diffuse[i]*ratio, f.Sun.Specular[i]*ratio
	}
	f.Sky.Horizon = between(f.Sky.Horizon, f.Sun.Diffuse.Mul(0.25), 0.35*share)
}
