package game

import (
	"slices"

	"tumbler/game/source"
	"tumbler/physics"
)

// CageKeys is a [[cage]] table.
//
// A box of wire with no floor, which stops everything but sight, wind and water.
type CageKeys struct {
	StandKeys
	// Inside.
	Size Vec3 `toml:"size" need:"yes" is:"local" range:"0.2 200"`
	// The sides that it lacks. Its front faces +Z.
	Open []source.Word `toml:"open" oneof:"front right back left top"`
	// Its paint.
	Colour Colour `toml:"colour"`
}

func (k CageKeys) addTo(p *plan, at source.Place) {
	const thickness = 0.06
	x, y, z := k.Size.Elem()
	for _, side := range [...]struct {
		name          source.Word
		turn          Quat
		width, height float32
		out           float32
	}{
		{"front", aboutY(0), x, y, z},
		{"right", aboutY(90), z, y, x},
		{"back", aboutY(180), x, y, z},
		{"left", aboutY(270), z, y, x},
		{"top", aboutX(-90), x, z, y},
	} {
		if slices.Contains(k.Open, side.name) {
			continue
		}
		size := Vec3{side.width, side.height, thickness}
		middle := physics.Within(k.frame(), physics.Pose{Position: up.Mul(y / 2), Rotation: side.turn})
		wire := thing{id: k.ID, at: at, solid: box(size), airy: true, limpid: true, body: physics.BodyDef{Material: &physics.Material{Friction: 0.02}}}
		p.add(wire, offset(middle, Vec3{0, 0, (side.out + thickness) / 2}), Appearance{Model: "lattice", Size: size, Tint: k.Colour})
		k.ID = "" // it names the first
	}
}
