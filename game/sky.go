package game

// SkyKeys is the [sky] table.
//
// The light and the air. What is left out is a fine afternoon. [Rendering](rendering.md) shows what
// each key does.
type SkyKeys struct {
	// The yaw and pitch that look at it.
	Sun *[2]float32 `toml:"sun" range:"-360 360" default:"[-125, 34]"`
	// Of the sun.
	Light Colour `toml:"light" default:"#ffe8c8"`
	// What that turns to as the player's health runs out. Left out, it stays as it is.
	Wounded Colour `toml:"wounded"`
	// Degrees a second by which the sun goes round the horizon, keeping its height.
	Wheel float32 `toml:"wheel" range:"-360 360"`
	// Of the sky overhead.
	Zenith Colour `toml:"zenith" default:"#4f86cc"`
	// Of the sky low down, and of the fog.
	Horizon Colour `toml:"horizon" default:"#f4dcc0"`

	// Of the fill. Left out, it comes from the sky.
	Ambient Colour `toml:"ambient"`
	// Of the sun's highlights. Left out, it is `light`.
	Specular Colour `toml:"specular"`
	// How far off the fog leaves a twentieth of a thing.
	Visibility float32 `toml:"visibility" range:"1 1000000" default:"720"`
	// How dark it grows below the horizon.
	Abyss float32 `toml:"abyss" range:"0 1"`
	// False leaves a bare gradient.
	Clouds *bool `toml:"clouds" default:"true"`
	// Its mean, over its [gusts](outdoors.md#wind). It moves cloth, plants and particles.
	Wind *Vec3 `toml:"wind" range:"-100 100" default:"[3, 0, -1.5]"`
	// True: the air also drags on bodies, so that the wind moves light ones.
	Drags bool `toml:"drags"`
}

// EffectKeys is the [effects] table.
//
// What is done to the whole picture. [Rendering](rendering.md) shows each.
type EffectKeys struct {
	// Of cel shading; 0 is smooth.
	Bands int `toml:"bands" range:"0 64"`
	// How dark contour lines are.
	Contours float32 `toml:"contours" range:"0 1"`
	// How far the colours part.
	Aberration float32 `toml:"aberration" range:"0 0.1"`
	// The lens flare's strength.
	Flare *float32 `toml:"flare" range:"0 4" default:"1"`
	// Of the whole scene.
	Blur float32 `toml:"blur" range:"0 1"`
	// Of the whole scene.
	Fade float32 `toml:"fade" range:"0 1"`
}
