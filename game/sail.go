package game

import (
	"tumbler/game/source"
	"tumbler/physics"
)

// SailKeys is a [[sail]] table.
//
// A thin sheet, which air and water push square to its face. So on a hinge it is a sail, on a rope a kite, and under
// a raft a keel. A fan's jet that meets its middle at a slant runs on along it. A level may have 256.
type SailKeys struct {
	PaneKeys
	// Left out, it never moves.
	Mass float32 `toml:"mass" range:"0.1 100000"`
	// What it is. Players pass through canvas, so that a boom sweeps nobody overboard.
	Look source.Word `toml:"look" oneof:"canvas screen kite keel" default:"canvas"`
	// True: a player may take it.
	Loose bool `toml:"loose"`
	// Its paint.
	Colour Colour `toml:"colour"`
}

func (k SailKeys) addTo(p *plan, at source.Place) {
	const thickness, mostSails = 0.04, 256 // each may turn every fan's jet
	p.atMost(at, len(p.sails), mostSails, "sails")
	size := Vec3{k.Size[0], k.Size[1], thickness}
	t := thing{id: k.ID, at: at, solid: box(size), body: physics.BodyDef{Mass: k.Mass}, takeable: k.Loose && k.Mass > 0, upright: true}
	look := Appearance{Model: string(k.Look), Size: size, Tint: k.Colour}
	if k.Mass > 0 {
		t.body.Layer, look.Text = thingLayer, kilograms(k.Mass)
	}
	if k.Look == "canvas" && !k.Loose {
		t.body.Ignore = playerLayer
	}
	p.sails = append(p.sails, p.add(t, turned(k.At, k.Turn), look))
}
