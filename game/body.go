package game

import (
	"cmp"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game/source"
	"tumbler/physics"
)

// BodyKeys is a [[body]] table.
type BodyKeys struct {
	ID string `toml:"id"`
	ShapeKeys
	Pieces    []PieceKeys `toml:"pieces"`
	Mass      float32     `toml:"mass" range:"0 1000000"`
	Velocity  Vec3        `toml:"velocity" range:"-1000 1000"`
	Spin      Vec3        `toml:"spin" range:"-57000 57000"`
	Friction  *float32    `toml:"friction" range:"0 10"`
	Bounce    float32     `toml:"bounce" range:"0 1"`
	Rolling   float32     `toml:"rolling" range:"0 10"`
	Drag      float32     `toml:"drag" range:"0 1000"`
	Kinematic bool        `toml:"kinematic"`
	Sleeps    *bool       `toml:"sleeps"`
	Takeable  *bool       `toml:"takeable"`
	LookKeys
}

// LookKeys choose a model of the kit and its paint, or the clip of any other model.
type LookKeys struct {
	Look     source.Word   `toml:"look" oneof:"none plain globe block floor boards wall facade parapet bars stairs crate weight plank pillar arch window trestle banner bunting ivy flowers cog tree shrub lantern clock tower island rug lock"`
	Colour   Colour        `toml:"colour"`
	Material *MaterialKeys `toml:"material"`
	Clip     string        `toml:"clip"`
}

func (k BodyKeys) addTo(p *plan, at source.Place) {
	t := thing{id: k.ID, at: at, solid: k.solid(p, at, k.Pieces, k.Mass > 0 || k.Kinematic), fittings: k.fittings(p, at, &k.ModelKeys)}
	t.body = physics.BodyDef{
		Mass: k.Mass, NeverSleeps: k.Sleeps != nil && !*k.Sleeps,
		Material: &physics.Material{Friction: physics.DefaultFriction, Bounce: k.Bounce, Rolling: k.Rolling, Drag: k.Drag},
	}
	if k.Friction != nil {
		t.body.Material.Friction = *k.Friction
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
	t.takeable = t.body.Mass > 0 && (k.Takeable == nil || *k.Takeable)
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
type TriggerKeys struct {
	ID string `toml:"id"`
	ShapeKeys
	Pieces []PieceKeys `toml:"pieces"`
}

func (k TriggerKeys) addTo(p *plan, at source.Place) {
	k.add(p, at, physics.BodyDef{Layer: thingLayer})
}

func (k TriggerKeys) add(p *plan, at source.Place, body physics.BodyDef) EntityID {
	if k.Shape != "model" {
		p.onlyKeys(at, "a trigger, which is never seen,", nil, nil, "model", "scale", "offset")
	}
	body.Kind = physics.Trigger
	t := thing{id: k.ID, at: at, solid: k.solid(p, at, k.Pieces, true), body: body}
	return p.add(t, physics.BodyState{Pose: k.pose()}, Appearance{})
}
