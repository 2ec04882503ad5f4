package game

import (
	"tumbler/game/land"
	"tumbler/game/source"
	"tumbler/physics"
)

// TerrainLook is the Model of the ground, whose shape is [Game.Land].
const TerrainLook = "terrain"

// TerrainKeys is the [terrain] table.
//
// Hills round the origin, in a ring of crags that nothing can cross. The triangles that are drawn are
// those that are collided with. A player who would start under the ground starts on it.
// [The outdoors](outdoors.md) shows what can be done with it.
type TerrainKeys struct {
	// Of the ground within the crags, across.
	Size float32 `toml:"size" range:"20 1000" default:"100"`
	// Of its grid, which may have 513 points to a side.
	Spacing float32 `toml:"spacing" range:"0.5 8" default:"1.5"`
	// About how far they rise above zero, and sink below it.
	Hills float32 `toml:"hills" range:"0 50" default:"2.5"`
	// From one to the next. Under eight times their height, some are too steep to walk up.
	Wavelength float32 `toml:"wavelength" range:"4 1000" default:"32"`
	// The least height of the crags.
	Rim float32 `toml:"rim" range:"2 100" default:"4"`
	// Picks the hills, and where things are scattered.
	Seed uint64 `toml:"seed" range:"0 9223372036854775807"`
	// True: each play's own seed has a say too, so each has a new layout.
	Shuffled bool `toml:"shuffled"`
	// Up to 256.
	Clearings []ClearingKeys `toml:"clearings"`
	// Lines of points along which the ground is bare and nothing is scattered; up to 256 points in all. Heights are ignored.
	Trails [][]Vec3 `toml:"trails" is:"local" range:"-100000 100000"`
	// Of those.
	TrailWidth float32 `toml:"trail_width" range:"0.5 20" default:"2"`
	// Of bare ground.
	Earth Colour `toml:"earth" default:"#b08c5c"`
	// Of the crags.
	Rock  Colour    `toml:"rock" default:"#a09888"`
	Grass GrassKeys `toml:"grass"`
}

// ClearingKeys is one of a terrain's clearings.
//
// Level ground, on which nothing is scattered. Two that are within 3 spacings of each other need the same height.
type ClearingKeys struct {
	// Its centre, and its height.
	At Vec3 `toml:"at" need:"yes" is:"local" range:"-100000 100000"`
	// Within which it is level.
	Radius float32 `toml:"radius" need:"yes" range:"0.1 500"`
	// How short its grass is. 1 leaves it bare.
	Worn float32 `toml:"worn" range:"0 1" default:"0.4"`
}

// GrassKeys is a terrain's grass.
//
// It is only seen. It bends in the wind, and parts round players and loose things.
type GrassKeys struct {
	// Of a blade. 0 leaves only the ground's colour.
	Height *float32 `toml:"height" range:"0 2" default:"0.4"`
	// Of most of it.
	Colour Colour `toml:"colour" default:"#6a9a3c"`
	// Of drier patches, and of the tips.
	Dry Colour `toml:"dry" default:"#c4c060"`
}

// outdoors is the terrain, and what has been put on it.
type outdoors struct {
	land     *land.Land // nil if the level has none
	planted  *land.Crowd
	scatters int
	unique   int     // plants that those would each give a mesh of its own
	sampled  float32 // about how many places they have chosen from
}

func (k *TerrainKeys) shape(p *plan, at source.Place) {
	const mostColumns, mostMarks = 513, 256
	shape := land.Plan{Radius: k.Size / 2, Spacing: k.Spacing, Hills: k.Hills, Wavelength: k.Wavelength, Rim: k.Rim, Seed: k.Seed}
	if k.Shuffled {
		shape.Seed += p.start.Seed
	}
	for _, c := range k.Clearings {
		shape.Clearings = append(shape.Clearings, land.Clearing(c))
	}
	for _, trail := range k.Trails {
		for i := 1; i < len(trail); i++ {
			shape.Trails = append(shape.Trails, land.Trail{From: spotOf(trail[i-1]), To: spotOf(trail[i]), Width: k.TrailWidth})
		}
	}
	switch {
	case shape.Columns() > mostColumns:
		p.failf(at.Key("size"), "the grid would have %d points to a side, and may have %d; widen its spacing", shape.Columns(), mostColumns)
	case max(len(shape.Clearings), len(shape.Trails)) > mostMarks:
		p.failf(at, "a terrain may have %d clearings, and as many points on its trails", mostMarks)
	default:
		p.land, p.planted = land.New(shape), land.NewCrowd(4)
	}
}

// addGround also rings the crags' top with an unseen wall, for what is thrown or piled higher than they are.
func (p *plan) addGround(at source.Place) {
	const sides, height, thickness = 24, 1000, 2
	ground := thing{at: at, solid: &solid{def: p.land.Field}}
	ground.body.Material = &physics.Material{Friction: 0.8, Rolling: 0.06}
	p.add(ground, origin, Appearance{Model: TerrainLook})
	radius := p.land.Radius + land.Ragged + 2*p.land.Spacing
	for side := range sides {
		p.block(at, offset(standing(Vec3{}, 360*float32(side)/sides), Vec3{0, 0, radius + thickness/2}), Vec3{7 * radius / sides, height, thickness})
	}
}

func spotOf(at Vec3) land.Spot { return land.Spot{at[0], at[2]} }

// grounded lifts a point that is under the terrain onto it.
func (p *plan) grounded(at Vec3) Vec3 {
	if p.land != nil {
		at[1] = max(at[1], p.land.Height(at[0], at[2]))
	}
	return at
}

// Land is the terrain, or nil in a level with none.
func (g *Game) Land() *land.Land { return g.plan.land }

// GroundHeight is that of the terrain, or zero in a level with none.
func (g *Game) GroundHeight(x, z float32) float32 {
	if g.plan.land == nil {
		return 0
	}
	return g.plan.land.Height(x, z)
}
