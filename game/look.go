package game

import (
	"cmp"
	"strconv"

	"tumbler/assets/mesh"
	"tumbler/game/source"
	"tumbler/physics"
)

// LookKeys choose a model of the kit and its paint, or the clip of any other model.
//
// How a body or a prop is drawn. The kit builds each look to the size that it is given.
//
// | Kind | Looks |
// | --- | --- |
// | Building | `floor`, `boards`, `block`, `wall`, `facade`, `stairs`, `parapet`, `bars`, `pillar`, `arch`, `window`, `panes` |
// | Things | `crate`, `weight`, `plank`, `trestle`, `cog`, `clock`, `lock`, `plain` (a box), `globe`, `marble`, `iron` (a ball), `rack`, `pin`, `keysign` (marks what serves only the key) |
// | Dressing | `banner`, `bunting`, `rug`, `lantern`, `tree`, `shrub`, `ivy`, `flowers`, `tower`, `island`, `dome`, `statue`, `vault` |
// | Town building | `timbered`, `brick`, `cobbles`, `deck`, `crag`, `beam`, `truss`, `fence` |
// | Town dressing | `roof`, `house`, `mill`, `sails`, `wheel`, `barrel`, `sack`, `sacks`, `coil`, `awning`, `bell`, `balloon`, `stack`, `pine`, `cloud` |
// | Fair building | `mosaic`, `glazed`, `terrace`, `bluff`, `balustrade`, `steps`, `column` |
// | Fair dressing | `pavilion`, `marquee`, `booth`, `glasshouse`, `ironarch`, `helter-skelter`, `bigwheel`, `wheelstand`, `icefall`, `peak`, `snowfir`, `snowman`, `drift`, `gaslamp`, `festoon` |
// | Dungeon building | `ashlar`, `embrasure`, `rib`, `flags`, `rafters`, `cage` |
// | Furniture | `bed`, `mattress`, `table`, `stool`, `shelf`, `bucket`, `mug`, `bottle` |
// | Dungeon dressing | `torch`, `candle`, `fetters`, `halberds`, `tallies`, `footprints`, `straw`, `cobweb` |
// | Royal district | `pier`, `rotunda`, `palace`, `spire`, `ruin`, `gantry`, `gutted`, `flames`, `brazier` |
// | Arena | `hoop`, `dial-rim`, `core`, `satellite`, `skittle`, `wheelwork`, `belfry` |
// | Other places | Those of [the harbour](looks.md#the-harbour), [the great clock](looks.md#the-great-clock) and [the countryside](looks.md#the-countryside) |
// | Signs and sky | `arrows`, `no-entry`, `lamp`, `headcount`, `stays`, `stand-here`, `bag`, `chest`, `map`, `stars` |
// | Unseen | `none` |
//
// A `facade` is a wall with pilasters and windows. Plain walls are drawn as that, unless the level
// hangs a `window` or `banner` of its own. A `lantern`, `torch` or `candle` gives light. [Looks](looks.md) shows which way
// each faces.
type LookKeys struct {
	// Left out, a body's is picked by its shape and proportions.
	Look source.Word `toml:"look" oneof:"none plain globe marble block floor boards wall facade parapet bars stairs crate weight plank pillar arch window panes trestle banner bunting ivy flowers cog tree shrub lantern clock tower island rug lock iron rack keysign pin dome statue vault timbered brick cobbles deck crag beam truss fence roof house mill sails wheel barrel sack sacks coil awning bell balloon stack pine cloud mosaic glazed terrace bluff balustrade steps column pavilion marquee booth glasshouse ironarch helter-skelter bigwheel wheelstand icefall peak snowfir snowman drift gaslamp festoon ashlar embrasure rib flags rafters cage bed mattress table stool shelf bucket mug bottle torch candle fetters halberds tallies footprints straw cobweb pier rotunda palace spire ruin gantry gutted flames brazier arrows no-entry stays stand-here headcount lamp stars hoop dial-rim core satellite skittle wheelwork belfry bag chest map broadleaf birch fir thicket boulder wildflowers toadstools drystone cottage lamppost grindstone grindframe windpump vane quay lining whitewash quaysteps coping arcade raft barge cask great-bell villa chapel lighthouse windtower aqueduct skerry sloop amphora bollard cypress bougainvillea windsock keel sea parquet casework treads fretwork brasswork arbor archway great-dial hand great-wheel pendulum hourglass carillon longcase moonlamp sunburst clockcase"`
	// Its paint. It multiplies the colours of a `model`.
	Colour   Colour        `toml:"colour"`
	Material *MaterialKeys `toml:"material"`
	// One that its `model` plays for ever. It collides as it stands at rest.
	Clip string `toml:"clip" is:"text"`
}

// fileLook is the Model of an appearance whose entity has a model from a file among its fittings.
const fileLook = "file"

// look is what the keys ask for, if anything.
func (k *LookKeys) look(at source.Place) string {
	if k.Look == "" && at.Has("model") {
		return fileLook
	}
	return string(k.Look)
}

func (k *LookKeys) fittings(p *plan, at source.Place, model *ModelKeys) Fittings {
	f := Fittings{Model: model.load(p, at), Scale: model.Scale, Offset: model.Offset, Material: k.Material}
	if !at.Has("model") {
		p.onlyKeys(at, "what has no model", nil, nil, "scale", "offset", "clip")
	} else if k.Look != "none" {
		p.onlyKeys(at, "what has a model", nil, nil, "look")
	}
	if f.Model != nil && k.Clip != "" {
		if i := pick(p, at.Key("clip"), "clip", k.Clip, f.Model.Clips, func(c mesh.Clip) string { return c.Name }); i >= 0 {
			f.Clip = &f.Model.Clips[i]
		}
	}
	if m := k.Material; m != nil && m.Texture != "" {
		f.Texture = fetch(p, at.Key("material").Key("texture"), Files.Texture, m.Texture)
	} else if m != nil {
		p.onlyKeys(at.Key("material"), "a material with no texture", nil, nil, "tile", "alpha")
	}
	return f
}

func (k BodyKeys) appearance(p *plan, t *thing) Appearance {
	usual := plainLook(t)
	if usual == "wall" && !p.hung {
		usual = "facade"
	}
	if _, boxed := t.solid.def.(physics.Box); boxed && k.Material.Covers() {
		usual = "plain"
	} else if k.Material.Covers() {
		usual = "outline"
	}
	look := Appearance{Model: cmp.Or(k.look(t.at), usual), Size: t.solid.size, Tint: k.Colour}
	if t.body.Mass > 0 {
		look.Text = kilograms(t.body.Mass)
	}
	switch look.Model {
	case "none":
		return Appearance{}
	case "outline":
		look.Outline = len(p.outlines)
		p.outlines = append(p.outlines, t.solid.outline())
	}
	return look
}

// plainLook picks a model by a body's proportions, so that bare geometry still looks made.
func plainLook(t *thing) string {
	size := t.solid.size
	switch t.solid.def.(type) {
	case physics.Sphere:
		return "ball"
	case physics.Cylinder:
		return "drum"
	case physics.Capsule:
		return "pill"
	case physics.Box:
	default:
		return "outline"
	}
	longest, shortest := max(size[0], size[1], size[2]), min(size[0], size[1], size[2])
	switch {
	case t.moves() && longest < 2*shortest:
		return "crate"
	case t.moves():
		return "plank"
	case min(size[0], size[2]) >= max(2*size[1], 2):
		return "floor"
	case size[1] >= 1.5 && max(size[0], size[2]) >= 1.5:
		return "wall"
	default:
		return "block"
	}
}

func kilograms(mass float32) string { return strconv.FormatFloat(float64(mass), 'f', -1, 32) }
