package game

import (
	"tumbler/game/source"
	"tumbler/physics"
)

const (
	iceFriction = 0.002 // on other ice; with a plain body's it makes 0.03
	iceSlip     = 0.9   // the share of a player's grip that it takes away
)

// IceKeys is an [[ice]] table.
//
// A slab or a block of ice. Ice slides on ice with a friction of 0.002, and a plain body on it with 0.03. A player on it
// starts and stops ten times as slowly.
type IceKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	// Its centre.
	At Vec3 `toml:"at" need:"yes" is:"point" range:"-100000 100000"`
	// Its full extents.
	Size Vec3 `toml:"size" need:"yes" is:"local" range:"0.05 1000"`
	// About the world's X, then Y, then Z.
	Turn Vec3 `toml:"turn" is:"turn" range:"-36000 36000"`
	// Left out, it never moves.
	Mass float32 `toml:"mass" range:"0 1000000"`
	// False keeps a block square, whatever it meets, so that it never jams in a groove.
	Turns bool `toml:"turns" default:"true"`
	// Its tint.
	Colour Colour `toml:"colour"`
}

func (k IceKeys) addTo(p *plan, at source.Place) {
	t := thing{id: k.ID, at: at, solid: box(k.Size), slip: iceSlip, takeable: k.Mass > 0}
	t.body = physics.BodyDef{Mass: k.Mass, Material: &physics.Material{Friction: iceFriction}}
	look := Appearance{Model: "ice", Size: k.Size, Tint: k.Colour}
	if k.Mass > 0 {
		t.body.Layer, look.Text = thingLayer, kilograms(k.Mass)
	}
	ice := p.add(t, turned(k.At, k.Turn), look)
	if k.Mass > 0 && !k.Turns {
		for _, axis := range [...]Vec3{{1, 0, 0}, up, {0, 0, 1}} { // what is geared to the world cannot turn
			p.joinToWorld(at, ice, physics.JointDef{Kind: physics.Gear, At: k.At, Axis: axis, AxisB: axis})
		}
	}
}
