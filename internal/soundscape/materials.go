package soundscape

import (
	"math"

	"tumbler/game"
	"tumbler/game/source"
)

// material names the sounds of things that are made of it.
type material struct {
	knock, thud, step, roll, slide string
	soft                           bool // it dulls what strikes or rubs it
	sings                          bool // what rolls or slides on it takes its sound
}

func newMaterial(name string) *material {
	return &material{"knock-" + name, "thud-" + name, "step-" + name, "roll-" + name, "slide-" + name, name == "felt", false}
}

var wood, stone, metal, glass, felt = newMaterial("wood"), newMaterial("stone"), newMaterial("metal"), newMaterial("glass"), newMaterial("felt")

// The ground never moves, so it has no roll or slide of its own.
var (
	earth  = &material{knock: "knock-earth", thud: "thud-earth", step: "step-earth", soft: true}
	grass  = &material{knock: "knock-earth", thud: "thud-earth", step: "step-grass", soft: true}
	hollow = &material{knock: "knock-hollow", thud: "knock-hollow", step: felt.step, roll: felt.roll, slide: felt.slide}
)

// Those of the winter fair.
var (
	marble = &material{knock: "clink", thud: "clink", step: glass.step, roll: glass.roll, slide: glass.slide}
	domino = &material{knock: "clack", thud: "clack", step: wood.step, roll: wood.roll, slide: wood.slide}
	rails  = &material{knock: metal.knock, thud: metal.knock, step: metal.step, roll: "roll-rails", slide: metal.slide, sings: true}
	ice    = &material{knock: "thud-ice", thud: "thud-ice", step: "step-ice", roll: glass.roll, slide: "slide-ice", sings: true}
	snow   = &material{knock: earth.knock, thud: earth.thud, step: "step-snow", roll: felt.roll, slide: felt.slide, soft: true}
)

// A model that is not here is wood if it can move, and otherwise stone.
var madeOf = map[string]*material{
	"crate": wood, "plank": wood, "boards": wood, "trestle": wood, "tree": wood, "clock": wood,
	"block": stone, "floor": stone, "wall": stone, "facade": stone, "parapet": stone, "stairs": stone, "pillar": stone, "arch": stone, "tower": stone,
	"weight": metal, "bars": metal, "cog": metal, "lantern": metal, "pad": metal, "portcullis": metal, "tile": metal,
	"window": glass, "panes": glass,
	"rug": felt, "banner": felt, "shrub": felt, "island": felt,

	"timbered": wood, "deck": wood, "beam": wood, "truss": wood, "fence": wood, "roof": wood, "house": wood, "mill": wood,
	"sails": wood, "wheel": wood, "barrel": wood, "pine": wood,
	"brick": stone, "cobbles": stone, "crag": stone, "stack": stone, "dome": stone, "statue": stone, "vault": stone,
	"pier": stone, "rotunda": stone, "tipper": stone,
	"bell": metal,
	"sack": felt, "sacks": felt, "coil": felt, "awning": felt, "marquee": felt, "balloon": felt, "cloud": felt,

	"door": wood, "pan": wood, "lift": wood, "turntable": wood, "slats": wood, "beads": wood, "cracked": stone, "rubble": stone, "glass": glass,
	"gear": metal, "chain": metal, "grate": metal, "button": metal, "quadrant": metal, "bearing": metal, "latch": metal,

	"marble": marble, "domino": domino, "ice": ice, "icefall": ice, "bluff": snow, "drift": snow, "snowman": snow, "belt": felt,
	"lattice": metal, "ram": metal, "piston": metal, "ironarch": metal, "gaslamp": metal, "springs": wood, "booth": wood, "glasshouse": glass,

	"strongdoor": wood, "reader": metal, "bed": wood, "table": wood, "stool": wood, "shelf": wood, "bucket": wood, "rafters": wood,
	"cage": metal, "mug": metal, "bottle": glass, "mattress": felt, "straw": felt,

	"raft": wood, "barge": wood, "great-bell": metal, "fan": metal, "canvas": felt, "kite": felt, "screen": wood, "keel": wood,

	"parquet": wood, "casework": wood, "treads": wood, "archway": wood, "longcase": wood, "hourglass": glass,
	"fretwork": metal, "brasswork": metal, "arbor": metal, "great-wheel": metal, "carillon": metal, "moonlamp": metal,

	"broadleaf": wood, "birch": wood, "fir": wood, "windpump": wood, "grindframe": wood, "lamppost": wood, "thicket": felt,
	"boulder": stone, "grindstone": stone, "vane": metal, "drystone": stone, "cottage": stone, "cave": stone, "log": wood, "nest": wood,
}

func timbresOf(g *game.Game) map[game.EntityID]*material {
	named := map[source.Word]*material{"wood": wood, "stone": stone, "metal": metal, "glass": glass, "felt": felt}
	timbres := map[game.EntityID]*material{}
	for id, e := range g.State().Entities {
		if mount := g.Fittings(game.EntityID(id)).Mount; e.Look.Model == "rails" && mount != nil { // a chute itself is unseen
			timbres[mount.On] = rails
		}
	}
	for _, t := range g.Level().Timbres {
		for _, id := range t.Bodies {
			if body, err := g.Find(id); err == nil { // the level has been checked
				timbres[body] = named[t.Like]
			}
		}
	}
	for _, p := range g.State().Players {
		timbres[p.Entity] = felt
	}
	return timbres
}

// covers tells whether a model is one that is laid over floors.
func covers(look *game.Appearance) bool {
	return look.Model == "rug" || look.Model == "boards" || look.Model == "deck" || look.Model == "cobbles" || look.Model == "straw"
}

// materialAt is what an entity, which may be Nothing, is made of at a point.
func (w *world) materialAt(id game.EntityID, point vec3) *material {
	moves := w.game.Mass(id) > 0
	if timbre := w.timbres[id]; timbre != nil {
		return timbre
	}
	if !moves {
		id = w.uppermost(id, point)
	}
	switch {
	case w.onLand(id, point) && w.grassAt(point) < mown:
		return earth
	case w.onLand(id, point):
		return grass
	case moves && w.inflated(id):
		return hollow
	case id != game.Nothing && madeOf[w.state.Entities[id].Look.Model] != nil:
		return madeOf[w.state.Entities[id].Look.Model]
	case moves:
		return wood
	}
	return stone
}

// inflated tells whether a body is a ball that is too light to be anything but a skin.
func (w *world) inflated(id game.EntityID) bool {
	const heaviest, densest = 1, 10 // kilograms, and those in a cubic metre
	look, mass := &w.state.Entities[id].Look, w.game.Mass(id)
	volume := math.Pi / 6 * look.Size[0] * look.Size[1] * look.Size[2]
	return (look.Model == "ball" || look.Model == "globe") && mass < min(heaviest, densest*volume)
}

// uppermost is the highest covering at a point of a floor, or else the floor.
func (w *world) uppermost(floor game.EntityID, point vec3) game.EntityID {
	const reach = 0.05 // metres
	top := float32(math.Inf(-1))
	for _, id := range w.coverings {
		e := &w.state.Entities[id]
		local, half := e.Local(point), e.Look.Size.Mul(0.5)
		inside := !e.Gone
		for axis, v := range local {
			inside = inside && max(v, -v) <= half[axis]+reach
		}
		if height := e.Position[1] + half[1]; inside && height > top {
			floor, top = id, height
		}
	}
	return floor
}

// pitchOf is how much higher a thing sounds than another of the same shape. By size alone that
// would be the cube root of the ratio of their masses, but the heavier is mostly thicker too.
func pitchOf(mass, other float32) float64 {
	return min(max(math.Pow(float64(other/mass), 0.25), 0.55), 1.9)
}
