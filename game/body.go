package game

import (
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
	id := p.add(t, turned(k.At, k.Turn), k.appearance(p, &t))
	p.start.Entities[id].Velocity, p.start.Entities[id].Spin = k.Velocity, k.Spin.Mul(mgl32.DegToRad(1))
}
