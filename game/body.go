package game

import (
	"cmp"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game/source"
	"tumbler/physics"
)

// BodyKeys is a [[body]] table.
//
// Something solid: scenery, or a thing that moves.
type BodyKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	ShapeKeys
	// Of a compound.
	Pieces []PieceKeys `toml:"pieces" is:"local"`
	// Left out, it never moves. A compound's is by default the sum of its pieces'.
	Mass float32 `toml:"mass" range:"0 1000000"`
	// To start with.
	Velocity Vec3 `toml:"velocity" is:"direction" range:"-1000 1000"`
	// To start with, in degrees a second about the world's axes.
	Spin Vec3 `toml:"spin" is:"direction" range:"-57000 57000"`
	// Two combine as their geometric mean.
	Friction float32 `toml:"friction" range:"0 10" default:"0.5"`
	// Two combine as the larger.
	Bounce float32 `toml:"bounce" range:"0 1"`
	// Resisting force over normal force. Two combine as the larger.
	Rolling float32 `toml:"rolling" range:"0 10"`
	// Speed and spin decay as exp(-drag x seconds).
	Drag float32 `toml:"drag" range:"0 1000"`
	// True: it keeps its velocity and spin whatever it meets.
	Kinematic bool `toml:"kinematic"`
	// False keeps it awake.
	Sleeps bool `toml:"sleeps" default:"true"`
	// Whether a player may lift it. Left out, it is false for what a rigid joint mounts on the
	// scenery.
	Takeable bool `toml:"takeable" default:"true"`
	// True: a player who takes it stands it up, however it lies, and carries it clear of the floor.
	Upright bool `toml:"upright"`
	// True: it gives no shelter from the wind, as a railing would not.
	Airy bool `toml:"airy"`
	LookKeys
}

// LookKeys choose a model of the kit and its paint, or the clip of any other model.
//
// How a body or a prop is drawn. The kit builds each look to the size that it is given.
//
// | Kind | Looks |
// | --- | --- |
// | Building | `floor`, `boards`, `block`, `wall`, `facade`, `stairs`, `parapet`, `bars`, `pillar`, `arch`, `window` |
// | Things | `crate`, `weight`, `plank`, `trestle`, `cog`, `clock`, `lock`, `plain` (a box), `globe`, `marble`, `iron` (a ball), `rack`, `pin`, `keysign` (marks what serves only the key) |
// | Dressing | `banner`, `bunting`, `rug`, `lantern`, `tree`, `shrub`, `ivy`, `flowers`, `tower`, `island`, `dome`, `statue`, `vault` |
// | Town building | `timbered`, `brick`, `cobbles`, `deck`, `crag`, `beam`, `truss`, `fence` |
// | Town dressing | `roof`, `house`, `mill`, `sails`, `wheel`, `barrel`, `sack`, `sacks`, `coil`, `awning`, `bell`, `balloon`, `stack`, `pine`, `cloud` |
// | Fair building | `mosaic`, `glazed`, `terrace`, `bluff`, `balustrade`, `steps`, `column` |
// | Fair dressing | `pavilion`, `booth`, `glasshouse`, `ironarch`, `helter-skelter`, `bigwheel`, `wheelstand`, `icefall`, `peak`, `snowfir`, `snowman`, `drift`, `gaslamp`, `festoon` |
// | Dungeon building | `ashlar`, `embrasure`, `rib`, `flags`, `rafters`, `cage` |
// | Furniture | `bed`, `mattress`, `table`, `stool`, `shelf`, `bucket`, `mug`, `bottle` |
// | Dungeon dressing | `torch`, `candle`, `fetters`, `halberds`, `tallies`, `footprints`, `straw`, `cobweb` |
// | Royal district | `pier`, `rotunda`, `palace`, `spire`, `ruin`, `gantry`, `gutted`, `flames`, `brazier` |
// | Arena | `hoop`, `dial-rim`, `core`, `satellite`, `skittle`, `wheelwork`, `belfry` |
// | Signs and sky | `arrows`, `no-entry`, `lamp`, `headcount`, `stays`, `stand-here`, `bag`, `chest`, `map`, `stars` |
// | Unseen | `none` |
//
// A `facade` is a wall with pilasters and windows. Plain walls are drawn as that, unless the level
// hangs a `window` or `banner` of its own. A `lantern`, `torch` or `candle` gives light. [Looks](looks.md) shows which way
// each faces.
type LookKeys struct {
	// Left out, a body's is picked by its shape and proportions.
	Look source.Word `toml:"look" oneof:"none plain globe marble block floor boards wall facade parapet bars stairs crate weight plank pillar arch window trestle banner bunting ivy flowers cog tree shrub lantern clock tower island rug lock iron rack keysign pin dome statue vault timbered brick cobbles deck crag beam truss fence roof house mill sails wheel barrel sack sacks coil awning bell balloon stack pine cloud mosaic glazed terrace bluff balustrade steps column pavilion booth glasshouse ironarch helter-skelter bigwheel wheelstand icefall peak snowfir snowman drift gaslamp festoon ashlar embrasure rib flags rafters cage bed mattress table stool shelf bucket mug bottle torch candle fetters halberds tallies footprints straw cobweb pier rotunda palace spire ruin gantry gutted flames brazier arrows no-entry stays stand-here headcount lamp stars hoop dial-rim core satellite skittle wheelwork belfry bag chest map broadleaf birch fir thicket boulder wildflowers toadstools drystone cottage lamppost grindstone grindframe windpump vane quay lining whitewash quaysteps coping arcade raft barge cask great-bell villa chapel lighthouse windtower aqueduct skerry sloop amphora bollard cypress bougainvillea windsock keel sea parquet casework treads fretwork brasswork arbor archway great-dial hand great-wheel pendulum hourglass carillon longcase moonlamp sunburst clockcase"`
	// Its paint. It multiplies the colours of a `model`.
	Colour   Colour        `toml:"colour"`
	Material *MaterialKeys `toml:"material"`
	// One that its `model` plays for ever. It collides as it stands at rest.
	Clip string `toml:"clip" is:"text"`
}

func (k BodyKeys) addTo(p *plan, at source.Place) {
	t := thing{id: k.ID, at: at, solid: k.solid(p, at, k.Pieces, k.Mass > 0 || k.Kinematic), fittings: k.fittings(p, at, &k.ModelKeys)}
	t.body = physics.BodyDef{
		Mass: k.Mass, NeverSleeps: !k.Sleeps,
		Material: &physics.Material{Friction: k.Friction, Bounce: k.Bounce, Rolling: k.Rolling, Drag: k.Drag},
	}
	if k.Kinematic {
		t.body.Kind, t.body.Mass = physics.Kinematic, 0
	} else if k.Mass == 0 {
		for _, part := range k.Pieces {
			t.body.Mass += part.Mass
		}
	}
	if t.moves() {
		t.body.Layer = thingLayer
	} else if k.Velocity != (Vec3{}) || k.Spin != (Vec3{}) {
		p.failf(at.Key(at.Given("velocity", "spin")[0]), "a body that moves needs a mass, or kinematic = true")
	}
	t.takeable, t.upright, t.airy = t.body.Mass > 0 && k.Takeable, k.Upright, k.Airy
	state := physics.BodyState{Pose: k.pose(), Velocity: k.Velocity, Spin: k.Spin.Mul(mgl32.DegToRad(1))}
	p.add(t, state, k.appearance(p, &t))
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

// TriggerKeys is a [[trigger]] table.
//
// An unseen place that reports players and every body that can move, asleep or not.
type TriggerKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	ShapeKeys
	// Of a compound.
	Pieces []PieceKeys `toml:"pieces" is:"local"`
	// True: it notices only players.
	Players bool `toml:"players"`
}

func (k TriggerKeys) addTo(p *plan, at source.Place) {
	k.add(p, at, physics.BodyDef{Layer: thingLayer})
}

func (k TriggerKeys) add(p *plan, at source.Place, body physics.BodyDef) EntityID {
	if k.Shape != "model" {
		p.onlyKeys(at, "a trigger, which is never seen,", nil, nil, "model", "scale", "offset")
	}
	body.Kind = physics.Trigger
	t := thing{id: k.ID, at: at, solid: k.solid(p, at, k.Pieces, true), body: body, choosy: k.Players}
	return p.add(t, physics.BodyState{Pose: k.pose()}, Appearance{})
}

func (p *plan) isTrigger(id string) bool {
	n, known := p.names[source.Fold(id)]
	return known && n.entity != Nothing && p.things[n.entity].body.Kind == physics.Trigger
}

// trigger finds the entity of a trigger that a key names.
func (p *plan) trigger(id string, at source.Place) EntityID {
	n, known := p.names[source.Fold(id)]
	if !known {
		p.failf(at, "there is no trigger with the id %.64q%s", id, p.unknownID(id))
	} else if !p.isTrigger(id) {
		p.failf(at, "%q is not a trigger", id)
	}
	return n.entity
}
