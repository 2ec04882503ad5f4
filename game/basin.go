package game

import (
	"tumbler/game/source"
)

const mostBasins = 64

// WaterLook is the Model of a basin's water. Its entity is in the middle of the surface, and its size reaches down to the floor.
const WaterLook = "water"

// BasinKeys is a [[basin]] table.
//
// Still water with upright sides, which the level must build. It buoys things up by the volume that is under it, drags on
// them, and rises by that volume over its area. What never moves takes up none of it. A level may have 64, and one may be
// above another. [Wind and water](fluids.md) has the rules.
type BasinKeys struct {
	// By which sluices, scripts and sensors name it.
	ID string `toml:"id" is:"id"`
	// The middle of its floor.
	At Vec3 `toml:"at" need:"yes" is:"point" range:"-100000 100000"`
	// Turns it from facing +Z.
	Yaw float32 `toml:"yaw" is:"yaw" range:"-360 360"`
	// Its width along X and its length along Z.
	Size [2]float32 `toml:"size" need:"yes" range:"0.5 2000"`
	// At the start, with all that is then in it.
	Depth float32 `toml:"depth" need:"yes" range:"0 1000"`
	// That it tints things with.
	Colour Colour `toml:"colour"`
}

// Basin is a body of water.
type Basin struct {
	Surface     EntityID
	Index       int // among the level's
	Floor, Area float32
	Water       float64 // cubic metres
	Sunk        float32 // and those of what is under its surface
}

func (k BasinKeys) addTo(p *plan, at source.Place) {
	p.atMost(at, countOf[*Basin](p), mostBasins, "basins")
	b := &Basin{Index: countOf[*Basin](p), Floor: k.At[1], Area: k.Size[0] * k.Size[1]}
	b.Water = float64(b.Area * k.Depth)
	b.Surface = p.add(thing{id: k.ID, at: at}, standing(k.At, k.Yaw), Appearance{Model: WaterLook, Size: Vec3{k.Size[0], 0, k.Size[1]}, Tint: k.Colour})
	b.show(&p.start)
	p.addPart(b.Surface, b)
}

func (b *Basin) depth() float32 { return (float32(b.Water) + b.Sunk) / b.Area }
func (b *Basin) level() float32 { return b.Floor + b.depth() }

func (b *Basin) show(s *State) {
	e := &s.Entities[b.Surface]
	e.Position[1], e.Look.Size[1] = b.level(), b.depth()
}

func (b *Basin) tick(g *Game) { b.show(&g.state) }

// basinAt is the highest basin whose floor is under a point, or nil.
func (p *plan) basinAt(s *State, point Vec3) (found *Basin) {
	const bedded = 0.1 // metres by which feet may be under a floor
	for b := range partsOf[*Basin](p, s) {
		e := &s.Entities[b.Surface]
		if at := e.Local(point); point[1] > b.Floor-bedded && abs(at[0]) <= e.Look.Size[0]/2 && abs(at[2]) <= e.Look.Size[2]/2 &&
			(found == nil || b.Floor > found.Floor) {
			found = b
		}
	}
	return found
}

// WaterDepth is how far under water a point is. It is zero in the dry.
func (g *Game) WaterDepth(point Vec3) float32 {
	if b := g.plan.basinAt(&g.state, point); b != nil {
		return max(b.level()-point[1], 0)
	}
	return 0
}

func (b *Basin) readings(*Game) readings {
	return readings{
		"depth": float64(b.depth()), // Its `y` is the surface's height.
		"water": b.Water,            // Cubic metres of it.
	}
}
