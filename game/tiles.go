package game

import (
	"math"

	"tumbler/game/source"
	"tumbler/physics"
)

const (
	mostTilesAcross = 100
	mostFloors      = 64 // each looks at every body in every tick
	tileThickness   = 1  // metres, so that no dip shows the underside of the next
)

// TilesKeys is a [[tiles]] table.
//
// A round floor of square tiles, each on a spring and coupled to the four beside it. They dip under
// players, jumps, landings, falling things and shots, and the dip spreads as a ripple that carries
// whatever stands on it. None moves more than 0.4 m. A level may have 64 such floors.
type TilesKeys struct {
	// By which joints, scripts and other tables name it, and its middle tile.
	ID string `toml:"id" is:"id"`
	// The middle of its top.
	At Vec3 `toml:"at" is:"point" range:"-100000 100000"`
	// Of the circle that it covers. There may be 100 tiles across it.
	Radius float32 `toml:"radius" need:"yes" range:"0.1 1000"`
	// Of one tile's side.
	Size float32 `toml:"size" range:"0.5 20" default:"2"`
	// Of one tile.
	Mass float32 `toml:"mass" range:"20 100000" default:"60"`
	// Swings a second of the whole floor on its springs.
	Frequency float32 `toml:"frequency" range:"0.2 5" default:"0.8"`
	// Tiles a second at which a ripple spreads.
	Ripple float32 `toml:"ripple" range:"0 25" default:"7"`
	// A tile's speed decays as exp(-drag x seconds).
	Drag float32 `toml:"drag" range:"0.1 30" default:"1.8"`
	// Their paint.
	Colour Colour `toml:"colour"`
}

// Tiles is a sprung floor. The springs are worked out here, since so many joints would cost more than
// all the rest of a tick. Each tile is a kinematic body, which follows its spring only while something
// is near enough to touch it. Its entity always does, and glows as far as it is from rest.
type Tiles struct {
	Middle   EntityID
	Springs  run // of State.Springs: a square, row by row, with a margin that has no tiles
	Across   int
	Corner   Vec3 // the top of the first of that square, at rest
	Size     float32
	Mass     float32
	Pull     float32 // of a tile's own spring, in metres a second each second for each metre
	Coupling float32 // and of each neighbour, likewise
	Drag     float32
}

// Spring is how a tile is moving, in metres above its rest.
type Spring struct {
	Height, Speed float32
}

// tileSite is where a spring is.
type tileSite struct {
	tile EntityID // Nothing beyond the floor's edge
	part int
}

func (k TilesKeys) addTo(p *plan, at source.Place) {
	p.atMost(at, countOf[*Tiles](p), mostFloors, "floors of tiles")
	half := int(math.Ceil(float64(k.Radius/k.Size) - 0.5)) // tiles on either side of the middle one
	if 2*half >= mostTilesAcross {
		p.failf(at, "there would be %d tiles across it, which is over the limit of %d", 2*half+1, mostTilesAcross)
		return
	}
	across, swing := 2*half+3, 2*math.Pi*k.Frequency
	t := &Tiles{
		Springs: run{len(p.tiles), len(p.tiles) + across*across}, Across: across, Corner: k.At.Sub(Vec3{1, 0, 1}.Mul(float32(half+1) * k.Size)),
		Size: k.Size, Mass: k.Mass, Pull: swing * swing, Coupling: k.Ripple * k.Ripple, Drag: k.Drag,
	}
	slab := box(Vec3{k.Size, tileThickness, k.Size})
	body := physics.BodyDef{Kind: physics.Kinematic, Asleep: true, Material: &physics.Material{Friction: 0.8}}
	for i := range across * across {
		x, z, site := i%across-half-1, i/across-half-1, tileSite{Nothing, len(p.start.Parts)}
		if nearest := (Vec3{max(float32(abs(x))-0.5, 0), 0, max(float32(abs(z))-0.5, 0)}); nearest.Len()*k.Size < k.Radius && max(x, -x, z, -z) <= half {
			tile, middle := thing{at: at, solid: slab, body: body, spring: len(p.tiles)}, x == 0 && z == 0
			if middle {
				tile.id, t.Middle = k.ID, EntityID(len(p.things))
			}
			centre := k.At.Add(Vec3{float32(x) * k.Size, -tileThickness / 2.0, float32(z) * k.Size})
			site.tile = p.add(tile, physics.Pose{Position: centre}, Appearance{Model: "tile", Size: slab.size, Tint: k.Colour})
		}
		p.tiles, p.start.Springs = append(p.tiles, site), append(p.start.Springs, Spring{})
	}
	p.addPart(t.Middle, t)
}

func (t *Tiles) tick(g *Game) {
	t.load(g)
	t.swing(g)
	t.bear(g)
}

func (t *Tiles) readings(g *Game) readings {
	var lowest, highest float32
	var moving float64
	for _, s := range runIn(g.state.Springs, t.Springs) {
		lowest = min(lowest, s.Height)
		highest = max(highest, s.Height)
		moving += truth(abs(s.Speed) > 0.05)
	}
	return readings{
		"lowest": float64(lowest), "highest": float64(highest), // Metres above its rest, of the tile that is.
		"middle": float64(g.spring(t.Middle).Height), // Likewise.
		"moving": moving,                             // How many go at over 5 cm a second.
	}
}
