package game

import (
	"strconv"

	"tumbler/game/source"
	"tumbler/physics"
)

// DominoKeys is a [[domino]] table.
//
// One domino, or a line that runs from `at` towards -Z. Those of a line are named `ID/1`, `ID/2` and so on.
type DominoKeys struct {
	StandKeys
	// How many there are.
	Count int `toml:"count" range:"1 200" default:"1"`
	// From each to the next. They topple best at about 0.6 of their height.
	Apart float32 `toml:"apart" range:"0.05 50" default:"0.7"`
	// Degrees by which the line turns left at each.
	Bend float32 `toml:"bend" range:"-45 45"`
	// Of each.
	Size *Vec3 `toml:"size" is:"local" range:"0.02 50" default:"[0.6, 1.2, 0.18]"`
	// Of each.
	Mass float32 `toml:"mass" range:"0.01 100000" default:"8"`
	// True: a player may take one, and it is stood up as it is taken.
	Loose bool `toml:"loose"`
	// Their paint.
	Colour Colour `toml:"colour"`
}

// Dominoes are a line of them.
type Dominoes struct {
	First, Last EntityID
}

func (k DominoKeys) addTo(p *plan, at source.Place) {
	line, foot, slab := &Dominoes{First: EntityID(len(p.things))}, k.frame(), box(*k.Size)
	// Two frictions combine as their geometric mean, so these slide over each other and yet grip a floor.
	body := physics.BodyDef{Mass: k.Mass, Layer: thingLayer, Material: &physics.Material{Friction: 0.3}}
	for i := range k.Count {
		t := thing{id: k.ID, at: at, solid: slab, body: body, takeable: k.Loose, upright: true}
		if k.Count > 1 && k.ID != "" {
			t.id += "/" + strconv.Itoa(i+1)
		}
		look := Appearance{Model: "domino", Size: slab.size, Tint: k.Colour, Text: [...]string{"6|3", "3|4", "4|1", "1|6"}[i%4]}
		if k.Loose {
			look.Text = kilograms(k.Mass)
		}
		line.Last = p.add(t, offset(foot, up.Mul(slab.size[1]/2)), look)
		half := standing(Vec3{}, k.Bend/2)
		foot = physics.Within(offset(physics.Within(foot, half), Vec3{0, 0, -k.Apart}), half)
	}
	if k.Count > 1 {
		p.name(k.ID, named{at, Nothing, -1, -1})
	}
	p.addMachine(k.ID, -1, line)
}

func (d *Dominoes) tick(*Game) {}

func (d *Dominoes) readings(g *Game) readings {
	const leaning = 0.94 // the cosine of 20 degrees
	var fallen float64
	for _, e := range g.state.Entities[d.First : d.Last+1] {
		fallen += truth(e.Rotation.Rotate(up)[1] < leaning)
	}
	return readings{
		"fallen": fallen, // How many lean by over 20 degrees.
	}
}
