package kit

import (
	"tumbler/assets/mesh"
	"tumbler/assets/swatch"
)

// This file names every model.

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

		"tumbler": job.tumbler, "bezel": shadowless(job.bezel), "bezel-right": shadowless(job.bezelRight), "handle": job.handle, "cube": job.slip, "knop": job.knop,
		"slip": job.slip, "spill": job.spill, "thread": shadowless(job.thread), "qr": job.qr, "reader": job.reader, "screens": shadowless(job.screens),
		"glasses": job.glasses, "numeral": shadowless(job.numeral), "query": job.query, "alarm": job.alarm,

		"banner": job.banner, "bunting": job.bunting, "ivy": job.ivy, "flowers": job.flowers, "rug": job.rug, "lantern": job.lantern, "clock": job.clock,
		"tree": job.tree, "shrub": job.shrub, "tower": job.tower, "island": job.island,
		"dome": job.dome, "statue": job.statue, "vault": job.vault,

		"timbered": job.timbered, "brick": job.brick, "cobbles": job.cobbles, "deck": job.deck, "crag": job.crag, "beam": job.beam,
		"truss": job.truss, "fence": job.fence, "roof": job.roof, "house": job.house, "mill": job.mill, "sails": job.sails, "wheel": job.wheel,
		"barrel": job.barrel, "sack": job.sack, "sacks": job.sacks, "coil": job.coil, "awning": job.awning, "bell": job.bell, "balloon": job.balloon,
		"stack": job.stack, "pine": job.conifer, "cloud": job.cloud,

		"marble": job.marble, "rails": job.rails, "buffer": job.buffer, "socket": job.socket, "mat": job.mat, "lattice": shadowless(job.lattice), "domino": job.domino,
		"ram": job.ram, "piston": job.piston, "springs": job.springs, "springpad": job.springPad, "belt": job.belt, "cleat": shadowless(job.cleat), "ice": job.iceBlock,

		"mosaic": job.mosaic, "glazed": job.glazed, "terrace": job.terrace, "balustrade": job.balustrade, "steps": job.steps, "column": job.column,
		"bluff": job.bluff, "peak": shadowless(job.peak), "icefall": job.icefall, "drift": shadowless(job.drift),
		"pavilion": job.pavilion, "marquee": job.marquee, "booth": job.booth, "helter-skelter": job.helterSkelter, "bigwheel": shadowless(job.bigWheel), "wheelstand": shadowless(job.wheelStand),
		"glasshouse": job.glasshouse, "ironarch": job.ironArch, "gaslamp": job.gasLamp, "festoon": shadowless(job.festoon), "snowman": job.snowman, "snowfir": job.snowFir,

		"ashlar": textured("rock", job.ashlar), "embrasure": textured("rock", job.embrasure), "rib": textured("rock", job.rib),
		"flags": textured("flags", job.flags), "rafters": textured("planks", job.rafters), "cage": textured("iron", job.cage),
		"bed": textured("timber", job.bed), "mattress": textured("ticking", job.mattress), "table": textured("timber", job.table),
		"stool": textured("timber", job.stool), "shelf": textured("timber", job.shelf), "bucket": textured("timber", job.bucket),
		"mug": textured("iron", job.mug), "fetters": shadowless(textured("iron", job.fetters)), "halberds": textured("timber", job.halberds),
		"strongdoor": textured("timber", job.strongdoor), "jambs": textured("rock", job.jambs),
		"bottle": job.bottle, "torch": shadowless(job.torch), "candle": shadowless(job.candle), "tallies": shadowless(job.tallies), "footprints": shadowless(job.footprints),
		"straw": shadowless(textured("timber", job.straw)), "cobweb": shadowless(job.cobweb),

		"pier": job.pier, "rotunda": job.rotunda, "ruin": job.ruin, "gantry": job.gantry,
		"palace": job.palace, "spire": job.spire, "gutted": job.gutted, "flames": job.flames, "brazier": job.brazier,
		"ferry": job.ferry, "swing": job.swing, "hanger": job.hanger, "tipper": job.tipper, "fulcrum": job.fulcrum, "crumble": job.crumble,
		"checkpoint": job.checkpoint, "plinth": job.plinth, "blot": job.blot, "halo": job.halo,
		"arrows": job.arrows, "no-entry": job.noEntry, "headcount": job.headcount, "stays": job.stays, "stand-here": job.standHere, "stars": job.stars,
		"bag": job.bag, "chest": job.chest, "map": job.chart,

		"spawner": textured("plating", job.spawner), "tile": textured("rosette", job.springTile),
		"hoop": textured("graduated", job.hoop), "dial-rim": shadowless(textured("graduated", job.dialRim)), "core": job.core, "satellite": job.satellite,
		"skittle": job.skittle, "wheelwork": job.wheelwork, "belfry": job.belfry,
		"blunderbuss": shadowless(job.blunderbuss), "pinned-cylinder": shadowless(job.pinnedCylinder),

		"toadstools": job.toadstools, "drystone": textured("rock", job.drystone), "cottage": job.cottage, "lamppost": job.lamppost,
		"grindstone": job.grindstone, "grindframe": job.grindframe, "windpump": job.windpump, "vane": job.vane,

		"fan": job.fan, "rotor": job.rotor, "canvas": job.canvas, "screen": job.windscreen, "kite": job.kite, "keel": job.keel,
		"windsock": job.windsock, "ribbon": shadowless(job.ribbon), "sleeve": job.sleeve,
		"sluice": job.sluice, "paddle": job.paddle, "spout": shadowless(job.spout),
		"raft": job.raft, "barge": job.barge, "cask": job.cask, "great-bell": job.greatBell,
		"quay": job.quay, "lining": job.lining, "whitewash": job.whitewash, "quaysteps": job.quaysteps, "coping": job.coping, "arcade": job.arcade,
		"villa": job.villa, "chapel": job.chapel, "lighthouse": job.lighthouse, "windtower": job.windtower, "aqueduct": job.aqueduct,
		"skerry": shadowless(job.skerry), "sloop": shadowless(job.sloop), "amphora": job.amphora, "bollard": job.bollard, "cypress": job.cypress, "bougainvillea": job.bougainvillea,

		"parquet": job.parquet, "casework": job.casework, "treads": job.treads, "fretwork": job.fretwork, "brasswork": job.brasswork,
		"arbor": job.arbor, "archway": job.archway, "great-dial": job.greatDial, "hand": job.hand, "great-wheel": job.greatWheel,
		"pendulum": job.pendulum, "hourglass": job.hourglass, "carillon": job.carillon, "longcase": job.longcase, "moonlamp": job.moonlamp,
		"sunburst": job.sunburst, "clockcase": job.clockcase,

		"carrot": textured("root", job.carrot), "golden-carrot": textured("root", job.goldenCarrot), "log": textured("bark", job.log),
		"nest": textured("bark", job.nest), "cave": textured("rock", job.cave), "lair": shadowless(textured("timber", job.lair)),
	}
}

// growers make what is scattered in hundreds, and so has several levels of detail.
func growers() map[string]func(job) *mesh.Mesh {
	return map[string]func(job) *mesh.Mesh{
		"broadleaf": job.broadleaf, "birch": job.birch, "fir": job.fir, "thicket": job.thicket,
		"boulder": job.boulder, "wildflowers": job.wildflowers, "swarmer": job.swarmer,
	}
}

// textured covers a whole model with a swatch, which lies on each solid as its grain would.
func textured(name string, build func(job, pen)) func(job, pen) {
	return func(j job, p pen) {
		p.Mesh().Material.Texture = swatch.Named(name)
		build(j, p)
	}
}

// shadowless is for what lies close to a wall or a floor, is bright, or stands far off.
func shadowless(build func(job, pen)) func(job, pen) {
	return func(j job, p pen) {
		p.Mesh().Material.Shadowless = true
		build(j, p)
	}
}
