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

// LookKeys choose a model of the kit and its paint.
type LookKeys struct {
	Look     source.Word   `toml:"look" oneof:"none plain globe block floor boards wall parapet bars stairs crate weight plank pillar arch window trestle banner cog tree shrub lantern clock tower island rug"`
	Colour   Colour        `toml:"colour"`
	Material *MaterialKeys `toml:"material"`
}

func (k BodyKeys) addTo(p *plan, at source.Place) {
	t := thing{id: k.ID, at: at, solid: k.solid(p, at, k.Pieces), fittings: Fittings{Material: k.Material}}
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
	look := Appearance{Model: cmp.Or(string(k.Look), plainLook(t)), Size: t.solid.size, Tint: k.Colour}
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
	t := thing{id: k.ID, at: at, solid: k.solid(p, at, k.Pieces), body: physics.BodyDef{Kind: physics.Trigger, Layer: thingLayer}}
	p.add(t, physics.BodyState{Pose: k.pose()}, Appearance{})
}

// PropKeys is a [[prop]] table: dressing that nothing collides with.
type PropKeys struct {
	LookKeys
	Size    Vec3    `toml:"size" need:"yes" range:"0.001 100000"`
	At      Vec3    `toml:"at" range:"-100000 100000"`
	Turn    Vec3    `toml:"turn" range:"-36000 36000"`
	Turning float32 `toml:"turning" range:"-3600 3600"`
	Count   int     `toml:"count" range:"1 100"`
	Step    Vec3    `toml:"step" range:"-100000 100000"`
}

func (k PropKeys) addTo(p *plan, at source.Place) {
	p.onlyKeys(at, "a prop", []string{"look"}, nil)
	for i := 0; i < max(k.Count, 1) && k.Look != "none"; i++ {
		pose := physics.Pose{Position: k.At.Add(k.Step.Mul(float32(i))), Rotation: turned(k.Turn)}
		p.add(thing{fittings: Fittings{Material: k.Material}}, physics.BodyState{Pose: pose},
			Appearance{Model: string(k.Look), Size: k.Size, Tint: k.Colour, Turning: k.Turning})
	}
}
