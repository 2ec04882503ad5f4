package physics

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"tumbler/physics/cbullet"
)

// Build is a character's size and strength. A zero field takes the value beside it.
type Build struct {
	Height       float32 // 1.8
	CrouchHeight float32 // 1.0
	Radius       float32 // 0.3
	Mass         float32 // 70
	StepHeight   float32 // 0.35
	MaxSlope     float32 // 45 degrees, in radians
	JumpHeight   float32 // 1.2
	Acceleration float32 // 40, on the ground
	AirControl   float32 // 8.5, the acceleration in the air
	PushForce    float32 // 600
}

func (b Build) withDefaults() Build {
	return Build{
		cmp.Or(b.Height, 1.8), cmp.Or(b.CrouchHeight, 1), cmp.Or(b.Radius, 0.3), cmp.Or(b.Mass, 70),
		cmp.Or(b.StepHeight, 0.35), cmp.Or(b.MaxSlope, math.Pi/4), cmp.Or(b.JumpHeight, 1.2),
		cmp.Or(b.Acceleration, 40), cmp.Or(b.AirControl, 8.5), cmp.Or(b.PushForce, 600),
	}
}

// check covers what making the capsule and its body does not.
func (b Build) check() error {
	for _, field := range []struct {
		name        string
		value, most float32
	}{
		{"CrouchHeight", b.CrouchHeight, b.Height},
		{"StepHeight", b.StepHeight, b.Height},
		{"MaxSlope", b.MaxSlope, 1.5},
		{"JumpHeight", b.JumpHeight, 100},
		{"Acceleration", b.Acceleration, 1e4},
		{"AirControl", b.AirControl, 1e4},
		{"PushForce", b.PushForce, 1e7},
	} {
		if !(field.value > 0 && field.value <= field.most) {
			return cbullet.Invalid("%s is %v; it must be from 0 to %v", field.name, field.value, field.most)
		}
	}
	return nil
}

// CharacterDef describes a character.
type CharacterDef struct {
	Position      Vec3 // of the feet
	Build         Build
	Layer, Ignore Layers // as a body's
}

// Intent is what a character tries to do in one tick.
type Intent struct {
	Walk   Vec3 // the level velocity that it wants, over the ground
	Jump   bool // set it for one tick; a jump is forgiven for being 0.1 s early or late
	Crouch bool
	Load   float32 // newtons that it carries, which add to its weight
	Launch float32 // if above zero, it takes to the air rising at least this fast, wherever it is
	Pull   Vec3    // the acceleration that wind or water gives it. On the ground only the upward part counts
	Slip   float32 // the share of its acceleration that it lacks, as on ice; up to 1
}

// CharacterState is all that changes about a character.
type CharacterState struct {
	Position Vec3 // of the feet
	Stride   Vec3 // the velocity that its legs give it
	Drift    Vec3 // the velocity that the world gives it: its ground's, or its flight's
	// Press is the vertical speed that its mass has while its feet follow the ground. It carries
	// the momentum of a landing into the ground, and that of a catapult into the air.
	Press float32
	// Give is the share of its fall that its last ground failed to stop. A jump is weaker by as
	// much: a tipping plank leaves little to push against, and a crate in mid-air almost nothing.
	Give        float32
	Grounded    bool
	Crouched    bool
	JumpAllowed float32 // seconds for which it may still jump, having walked off an edge
	JumpWanted  float32 // seconds for which it will still jump on landing
}

// Velocity is the character's velocity through the world.
func (s CharacterState) Velocity() Vec3 { return s.Stride.Add(s.Drift) }

// Character is an upright capsule that walks, climbs steps, jumps, pushes and rides.
//
// Its movement depends only on its state, its intent and queries of the world. What the world
// feels of it is a body of the same size and mass, its presence, which is put in its place every
// tick: that is what presses on a seesaw, is struck by a ball and visits triggers.
type Character struct {
	world              *World
	build              Build
	state              CharacterState
	body               Body
	standing, crouched Shape
	filter             Filter
	leastUp            float32 // the Y of the steepest normal that it can stand on

	// From Move to the end of the step.
	moved    bool
	ground   ground
	pushed   Body
	footing  Joint
	launched Vec3 // the velocity that the presence was given

	err      error // the first failure of a query, which then reads as a miss
	overlaps []Overlap
	touches  []Touch
}

// CreateCharacter adds a character.
func (w *World) CreateCharacter(def CharacterDef) (*Character, error) {
	b := def.Build.withDefaults()
	if err := b.check(); err != nil {
		return nil, err
	}
	c := &Character{
		world: w, build: b, state: CharacterState{Position: def.Position},
		leastUp: float32(math.Cos(float64(b.MaxSlope))) - 1e-3,
	}
	var errs [3]error
	c.standing, errs[0] = w.CreateShape(Capsule{b.Radius, b.Height})
	c.crouched, errs[1] = w.CreateShape(Capsule{b.Radius, b.CrouchHeight})
	c.body, errs[2] = w.CreateBody(BodyDef{
		Shape: c.standing, Kind: Presence, Mass: b.Mass, Position: c.centre(def.Position),
		Material: &Material{}, Layer: def.Layer, Ignore: def.Ignore,
	})
	if err := cmp.Or(errs[:]...); err != nil {
		_ = c.Destroy() // fails for the parts that were never made
		return nil, err
	}
	c.filter = Filter{Skip: [2]Body{c.body}, Layer: cmp.Or(def.Layer, 1), Ignore: def.Ignore}
	_, c.state.Grounded = c.findGround(def.Position, groundReach, noLedge)
	w.characters = append(w.characters, c)
	return c, nil
}

// Destroy removes the character.
func (c *Character) Destroy() error {
	w := c.world
	w.characters = slices.DeleteFunc(w.characters, func(other *Character) bool { return other == c })
	return errors.Join(w.shim.DestroyBody(c.body), w.DestroyShape(c.standing), w.DestroyShape(c.crouched))
}

// Body is the character's presence, by which events and queries name it.
func (c *Character) Body() Body { return c.body }

// Build is the character's size and strength, with the defaults filled in.
func (c *Character) Build() Build { return c.build }

// State is the character's state.
func (c *Character) State() CharacterState { return c.state }

// Height is how tall it is now.
func (c *Character) Height() float32 {
	if c.state.Crouched {
		return c.build.CrouchHeight
	}
	return c.build.Height
}

// Ground is the body that it stood on in its last move, if any.
func (c *Character) Ground() Body { return c.ground.body }

// Pushed is the body with mass that it leant on in its last move, if any.
func (c *Character) Pushed() Body { return c.pushed }

// SetState teleports or restores the character.
func (c *Character) SetState(s CharacterState) error {
	if !finite(s.Position.Len(), s.Stride.Len(), s.Drift.Len(), s.Press, s.Give, s.JumpAllowed, s.JumpWanted) {
		return cbullet.Invalid("the character's state holds a value that is not finite: %+v", s)
	}
	c.dropFooting()
	c.setCrouched(s.Crouched)
	c.state, c.ground, c.moved = s, ground{}, false
	if s.Grounded {
		c.ground, c.state.Grounded = c.findGround(s.Position, groundReach, s.Position[1]+c.build.StepHeight)
	}
	c.placePresence(s.Position, s.Velocity())
	return c.takeError()
}

func (c *Character) centre(feet Vec3) Vec3 { return feet.Add(up.Mul(c.Height() / 2)) }

func (c *Character) shape() Shape {
	if c.state.Crouched {
		return c.crouched
	}
	return c.standing
}

func (c *Character) note(err error) { c.err = cmp.Or(c.err, err) }

func (c *Character) takeError() (err error) {
	err, c.err = c.err, nil
	return err
}

func (c *Character) sweep(feet, motion Vec3, filter Filter) Hit {
	hit, err := c.world.CastSweep(Sweep{Shape: c.shape(), Pose: Pose{Position: c.centre(feet)}, Motion: motion}, filter)
	c.note(err)
	return hit
}

func (c *Character) read(body Body) BodyInfo {
	info, err := c.world.Body(body)
	c.note(err)
	return info
}
