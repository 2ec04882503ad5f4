// Package kit builds the game's models to measure: a wall of any size gets its own courses of
// stone, and a crate its own stamped mass.
//
// A model is centred on its origin and fills its size, with its front along Z. The pieces of
// machines say where they differ.
package kit

import (
	"maps"
	"math/rand/v2"
	"slices"

	"tumbler/assets/mesh"
	"tumbler/assets/swatch"
)

type (
	vec2 = mesh.Vec2
	vec3 = mesh.Vec3
	pen  = mesh.Pen
)

// Order says what to build. Equal orders give equal meshes.
type Order struct {
	Model  string
	Size   vec3
	Text   string // a number to stamp, or the name of a glyph
	Tint   mesh.Colour
	Tinted bool // else the model has its own colour
}

// job is an order being built.
type job struct {
	Order
	x, y, z float32 // the size
	dice    *rand.Rand
	far     bool // it is sketched
}

func builders() map[string]func(job, pen) {
	return map[string]func(job, pen){
		"plain": job.plain, "globe": job.globe,
		"block": job.block, "floor": job.floor, "boards": job.boards, "wall": job.wall, "facade": job.facade, "stairs": job.stairs,
		"parapet": job.parapet, "bars": job.bars, "pillar": job.pillar, "arch": job.arch, "window": job.window, "panes": job.panes,

		"crate": job.crate, "weight": job.weight, "plank": job.plank, "ball": job.ball, "drum": job.drum,
		"pill": job.pill, "bead": job.bead,

		"pad": job.pad, "rim": job.rim, "dial": job.dial, "needle": job.needle, "readout": job.readout, "wire": job.wire,
		"portcullis": job.portcullis, "gateway": job.gateway, "lamp": job.lamp, "keyhole": job.keyhole, "pin": job.pin,
		"trestle": job.trestle, "cog": job.cog, "lock": job.lock, "gem": job.gem, "key": job.key, "keysign": job.keysign,

		"pedestal": job.pedestal, "button": job.button, "quadrant": job.quadrant, "lever": job.lever, "bearing": job.bearing, "crank": job.crank,
		"timer": job.timer, "gauge": job.gauge, "latch": job.latch, "bolt": job.bolt,
		"door": job.door, "doorframe": job.doorframe, "lift": job.lift, "track": job.track, "turntable": job.turntable, "dispenser": job.dispenser,
		"gear": job.gear, "spindle": job.spindle, "rack": job.rack,
		"rope": job.rope, "shackles": job.shackles, "chain": job.chain, "sheave": job.sheave, "winch": job.winch, "pan": job.pan,
		"pivot": job.pivot, "slats": job.slats, "iron": job.ironBall,
		"glass": job.glass, "glazing": job.glazing, "grate": job.grate, "beads": job.beads, "cracked": job.cracked, "rubble": job.rubble,

		"tumbler": job.tumbler, "bezel": flush(job.bezel), "bezel-right": flush(job.bezelRight), "handle": job.handle, "cube": job.slip, "knop": job.knop,
		"slip": job.slip, "spill": job.spill, "thread": flush(job.thread), "qr": job.qr, "reader": job.reader, "screens": flush(job.screens),
		"glasses": job.glasses, "numeral": flush(job.numeral), "query": job.query, "alarm": job.alarm,

		"banner": job.banner, "bunting": job.bunting, "ivy": job.ivy, "flowers": job.flowers, "rug": job.rug, "lantern": job.lantern, "clock": job.clock,
		"tree": job.tree, "shrub": job.shrub, "tower": job.tower, "island": job.island,
		"dome": job.dome, "statue": job.statue, "vault": job.vault,

		"timbered": job.timbered, "brick": job.brick, "cobbles": job.cobbles, "deck": job.deck, "crag": job.crag, "beam": job.beam,
		"truss": job.truss, "fence": job.fence, "roof": job.roof, "house": job.house, "mill": job.mill, "sails": job.sails, "wheel": job.wheel,
		"barrel": job.barrel, "sack": job.sack, "sacks": job.sacks, "coil": job.coil, "awning": job.awning, "bell": job.bell, "balloon": job.balloon,
		"stack": job.stack, "pine": job.conifer, "cloud": job.cloud,

		"marble": job.marble, "rails": job.rails, "buffer": job.buffer, "socket": job.socket, "mat": job.mat, "lattice": flush(job.lattice), "domino": job.domino,
		"ram": job.ram, "piston": job.piston, "springs": job.springs, "springpad": job.springPad, "belt": job.belt, "cleat": flush(job.cleat), "ice": job.iceBlock,

		"mosaic": job.mosaic, "glazed": job.glazed, "terrace": job.terrace, "balustrade": job.balustrade, "steps": job.steps, "column": job.column,
		"bluff": job.bluff, "peak": flush(job.peak), "icefall": job.icefall, "drift": flush(job.drift),
		"pavilion": job.pavilion, "marquee": job.marquee, "booth": job.booth, "helter-skelter": job.helterSkelter, "bigwheel": flush(job.bigWheel), "wheelstand": flush(job.wheelStand),
		"glasshouse": job.glasshouse, "ironarch": job.ironArch, "gaslamp": job.gasLamp, "festoon": flush(job.festoon), "snowman": job.snowman, "snowfir": job.snowFir,

		"ashlar": textured("rock", job.ashlar), "embrasure": textured("rock", job.embrasure), "rib": textured("rock", job.rib),
		"flags": textured("flags", job.flags), "rafters": textured("planks", job.rafters), "cage": textured("iron", job.cage),
		"bed": textured("timber", job.bed), "mattress": textured("ticking", job.mattress), "table": textured("timber", job.table),
		"stool": textured("timber", job.stool), "shelf": textured("timber", job.shelf), "bucket": textured("timber", job.bucket),
		"mug": textured("iron", job.mug), "fetters": flush(textured("iron", job.fetters)), "halberds": textured("timber", job.halberds),
		"strongdoor": textured("timber", job.strongdoor), "jambs": textured("rock", job.jambs),
		"bottle": job.bottle, "torch": flush(job.torch), "candle": flush(job.candle), "tallies": flush(job.tallies), "footprints": flush(job.footprints),
		"straw": flush(textured("timber", job.straw)), "cobweb": flush(job.cobweb),

		"pier": job.pier, "rotunda": job.rotunda, "ruin": job.ruin, "gantry": job.gantry,
		"palace": job.palace, "spire": job.spire, "gutted": job.gutted, "flames": job.flames, "brazier": job.brazier,
		"ferry": job.ferry, "swing": job.swing, "hanger": job.hanger, "tipper": job.tipper, "fulcrum": job.fulcrum, "crumble": job.crumble,
		"checkpoint": job.checkpoint, "plinth": job.plinth, "blot": job.blot, "halo": job.halo,
		"arrows": job.arrows, "no-entry": job.noEntry, "headcount": job.headcount, "stays": job.stays, "stand-here": job.standHere, "stars": job.stars,
		"bag": job.bag, "chest": job.chest, "map": job.chart,

		"spawner": textured("plating", job.spawner), "tile": textured("rosette", job.springTile),
		"hoop": textured("graduated", job.hoop), "dial-rim": flush(textured("graduated", job.dialRim)), "core": job.core, "satellite": job.satellite,
		"skittle": job.skittle, "wheelwork": job.wheelwork, "belfry": job.belfry,
		"blunderbuss": flush(job.blunderbuss), "pinned-cylinder": flush(job.pinnedCylinder),

		"toadstools": job.toadstools, "drystone": textured("rock", job.drystone), "cottage": job.cottage, "lamppost": job.lamppost,
		"grindstone": job.grindstone, "grindframe": job.grindframe, "windpump": job.windpump, "vane": job.vane,

		"fan": job.fan, "rotor": job.rotor, "canvas": job.canvas, "screen": job.windscreen, "kite": job.kite, "keel": job.keel,
		"windsock": job.windsock, "ribbon": flush(job.ribbon), "sleeve": job.sleeve,
		"sluice": job.sluice, "paddle": job.paddle, "spout": flush(job.spout),
		"raft": job.pontoon, "barge": job.barge, "cask": job.cask, "great-bell": job.greatBell,
		"quay": job.quay, "lining": job.lining, "whitewash": job.whitewash, "quaysteps": job.quaysteps, "coping": job.coping, "arcade": job.arcade,
		"villa": job.villa, "chapel": job.chapel, "lighthouse": job.lighthouse, "windtower": job.windtower, "aqueduct": job.aqueduct,
		"skerry": flush(job.skerry), "sloop": flush(job.sloop), "amphora": job.amphora, "bollard": job.bollard, "cypress": job.cypress, "bougainvillea": job.bougainvillea,

		"parquet": job.parquet, "casework": job.casework, "treads": job.treads, "fretwork": job.fretwork, "brasswork": job.brasswork,
		"arbor": job.arbor, "archway": job.archway, "great-dial": job.greatDial, "hand": job.hand, "great-wheel": job.greatWheel,
		"pendulum": job.pendulum, "hourglass": job.hourglass, "carillon": job.carillon, "longcase": job.longcase, "moonlamp": job.moonlamp,
		"sunburst": job.sunburst, "clockcase": job.clockcase,

		"carrot": textured("root", job.carrot), "golden-carrot": textured("root", job.goldenCarrot), "log": textured("bark", job.log),
		"nest": textured("bark", job.nest), "cave": textured("rock", job.cave), "lair": flush(textured("timber", job.lair)),
	}
}

// growers make what is scattered in hundreds, and so has several levels of detail.
func growers() map[string]func(job) *mesh.Mesh {
	return map[string]func(job) *mesh.Mesh{
		"broadleaf": job.broadleaf, "birch": job.birch, "fir": job.fir, "thicket": job.thicket,
		"boulder": job.boulder, "wildflowers": job.wildflowers, "swarmer": job.swarmer,
	}
}

// Models lists what can be built.
func Models() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(builders())), maps.Keys(growers()))
	slices.Sort(names)
	return names
}

// Build makes a mesh. An unknown model gives a plain box.
func Build(order Order) *mesh.Mesh {
	if grow, known := growers()[order.Model]; known {
		return grow(order.job())
	}
	build, known := builders()[order.Model]
	if !known {
		build = job.plain
	}
	m := &mesh.Mesh{Coarse: new(mesh.Mesh), Coarseness: mesh.Bevel}
	build(order.job(), m.Pen())
	build(order.job(), m.Coarse.Pen().Coarsely())
	return m
}

// job seeds its dice from the size.
func (o Order) job() job {
	size := o.Size
	dice := rand.New(rand.NewPCG(uint64(size[0]*977+size[2]*131), uint64(size[1]*613)))
	return job{o, max(size[0], 1e-3), max(size[1], 1e-3), max(size[2], 1e-3), dice, false}
}

// graded draws a mesh for each level of detail, from the finest. Each gives by how many metres the next is wrong.
func graded[Detail any](texture string, details []Detail, draw func(*mesh.Mesh, Detail) (coarseness float32)) *mesh.Mesh {
	levels := make([]mesh.Mesh, len(details))
	for i, detail := range details {
		if levels[i].Coarseness = draw(&levels[i], detail); i > 0 {
			levels[i-1].Coarse = &levels[i]
		}
	}
	levels[0].Material.Texture = swatch.Named(texture)
	return &levels[0]
}

// Finish is that of a shape that the kit has no model for.
func (o Order) Finish() mesh.Finish { return paint(o.colour(clay)) }

func (j job) plain(p pen) { p.With(j.Finish()).Box(j.x, j.y, j.z) }

func (j job) globe(p pen) { p.With(enamel(j.colour(cream))).Capsule(j.x/2, 0) }

func (o Order) colour(own mesh.Colour) mesh.Colour {
	if o.Tinted {
		return o.Tint
	}
	return own
}

// sketched lets a model's coarse mesh be wrong by some metres, and tells whether that is being drawn.
func sketched(p pen, metres float32) bool {
	if !p.Coarse() {
		p.Mesh().Coarseness = metres
	}
	return p.Coarse()
}

// vary gives a factor within a share of 1, so that repeated things differ.
func (j job) vary(share float32) float32 { return 1 + share*(2*j.dice.Float32()-1) }

// fit divides a length into equal parts of about a size. It never gives more than most, so that
// a model's cost has a bound whatever its size.
func fit(length, size float32, most int) (count int, each float32) {
	count = int(min(max(length/size+0.5, 1), float32(most)))
	return count, length / float32(count)
}

// middleOf is the centre of the i-th of count parts, when their whole is centred on zero.
func middleOf(i, count int, each float32) float32 { return (float32(i) - float32(count-1)/2) * each }

// bothWays is the two signs.
func bothWays() [2]float32 { return [2]float32{-1, 1} }

// lengthwise turns a model that is built along X, if its order lies along Z.
func (j job) lengthwise(p pen) (job, pen) {
	if j.z > j.x {
		j.x, j.z, p = j.z, j.x, p.Yaw(90)
	}
	return j, p
}

// eachSide visits the four upright faces of a box, with the pen on the face and looking out.
func eachSide(p pen, x, z float32, visit func(face pen, width float32)) {
	for i := range 4 {
		visit(p.Yaw(90*float32(i)).At(0, 0, z/2), x)
		x, z = z, x
	}
}
