package game

import (
	"tumbler/game/source"
	"tumbler/physics"
)

// MarbleKeys is a [[marble]] table.
//
// A bright ball that rolls true, and comes to rest on the level. It fits a [chute](#chute) and a [socket](#socket) of its radius.
type MarbleKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	// Its centre.
	At Vec3 `toml:"at" need:"yes" is:"point" range:"-100000 100000"`
	// Its own.
	Radius float32 `toml:"radius" range:"0.05 5" default:"0.22"`
	// Likewise.
	Mass float32 `toml:"mass" range:"0.01 100000" default:"5"`
	// Two combine as the larger.
	Bounce float32 `toml:"bounce" range:"0 1" default:"0.1"`
	// Resisting force over normal force.
	Rolling float32 `toml:"rolling" range:"0 10" default:"0.008"`
	// Whether a player may lift it.
	Takeable bool `toml:"takeable" default:"true"`
	// Its paint.
	Colour Colour `toml:"colour"`
}

func (k MarbleKeys) addTo(p *plan, at source.Place) {
	ball := sphere(k.Radius)
	body := physics.BodyDef{Mass: k.Mass, Layer: thingLayer, Material: &physics.Material{Friction: 0.6, Bounce: k.Bounce, Rolling: k.Rolling}}
	p.add(thing{id: k.ID, at: at, solid: ball, body: body, takeable: k.Takeable}, standing(k.At, 0),
		Appearance{Model: "marble", Size: ball.size, Tint: k.Colour, Text: kilograms(k.Mass)})
}
