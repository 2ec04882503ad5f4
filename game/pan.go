package game

import (
	"tumbler/game/source"
	"tumbler/physics"
)

const panThickness, panRim = 0.1, 0.14 // metres

// PanKeys is a [[pan]] table.
//
// A tray with a low rim, on a bridle. `at` is its hook, which is also its origin, so that a rope, a
// pulley or a ball joint takes hold of it there.
type PanKeys struct {
	StandKeys
	// Of its square tray.
	Width float32 `toml:"width" range:"0.3 20" default:"2"`
	// From the hook down to the floor of the tray, which is 0.1 thick.
	Drop float32 `toml:"drop" range:"0.2 50" default:"2.8"`
	// Its own.
	Mass float32 `toml:"mass" need:"yes" range:"0.1 100000"`
	// How far down and up it may go. With these it is guided, and never sways.
	Limits *[2]float32 `toml:"limits" range:"-1000 1000"`
	// Speed and spin decay as exp(-drag x seconds).
	Drag float32 `toml:"drag" range:"0 1000" default:"0.5"`
	// Its paint.
	Colour Colour `toml:"colour"`
}

// Pan is a tray on a bridle.
type Pan struct {
	Tray EntityID
	Drop float32
}

func (k PanKeys) addTo(p *plan, at source.Place) {
	tray := &solid{size: Vec3{k.Width, 2 * (k.Drop + panThickness), k.Width}}
	tray.pieces = []piece{{solid: box(Vec3{k.Width, panThickness, k.Width}), pose: standing(up.Mul(-k.Drop-panThickness/2), 0)}}
	for side := range 4 {
		rim := offset(standing(Vec3{}, 90*float32(side)), Vec3{0, panRim/2 - k.Drop, (k.Width - panThickness/2) / 2})
		tray.pieces = append(tray.pieces, piece{solid: box(Vec3{k.Width, panRim, panThickness / 2}), pose: rim})
	}
	body := rigging(k.Mass, 1)
	body.Material.Drag = k.Drag
	pan, guide := &Pan{Drop: k.Drop}, -1
	pan.Tray = p.add(thing{id: k.ID, at: at, solid: tray, body: body}, k.frame(),
		Appearance{Model: "pan", Size: Vec3{k.Width, k.Drop, k.Width}, Tint: k.Colour})
	if k.Limits != nil {
		guide = p.joinToWorld(at, pan.Tray, physics.JointDef{
			Kind: physics.Slider, At: k.At.Sub(up.Mul(k.Drop)), Axis: up, Limits: p.limits(*k.Limits, at.Key("limits"), 1),
		})
	}
	p.addMachine(k.ID, guide, pan)
}

func (p *Pan) tick(*Game) {}

func (p *Pan) readings(g *Game) readings {
	return readings{
		"floor": float64(g.state.Entities[p.Tray].Apply(up.Mul(-p.Drop))[1]), // The height of its tray.
	}
}
