package physics_test

import (
	"errors"
	"math"
	"testing"

	"pgregory.net/rapid"

	"tumbler/physics"
)

// caller makes calls at random. It never forgets a handle, so many of them are stale.
type caller struct {
	scene
	shapes           []physics.Shape
	bodies           []physics.Body
	joints           []physics.Joint
	characters       []*physics.Character
	inside, admitted map[[2]physics.Body]bool // by trigger and visitor
}

func number(t *rapid.T) float32 {
	if rapid.IntRange(0, 60).Draw(t, "wild") == 30 {
		return rapid.SampledFrom([]float32{0, -1, 1e-3, 999, 1e5, 1e9, 1e30, float32(math.NaN()), float32(math.Inf(-1))}).Draw(t, "value")
	}
	return between(t, 0.1, 2)
}

func vector(t *rapid.T) vec3 { return vec3{number(t), number(t), number(t)} }

func pose(t *rapid.T) physics.Pose {
	return physics.Pose{Position: vector(t), Rotation: anyRotation(t)}
}

// recent favours the newest, which are the likeliest to be alive.
func recent[T any](t *rapid.T, handles []T) T {
	return handles[len(handles)-1-rapid.IntRange(0, len(handles)-1).Draw(t, "age")]
}

func (c *caller) allow(err error) {
	c.t.Helper()
	if !errors.Is(err, physics.ErrInvalid) && !errors.Is(err, physics.ErrStale) {
		c.must(err)
	}
}

func keep[T comparable](c *caller, handles *[]T) func(T, error) {
	return func(handle T, err error) {
		if c.allow(err); err == nil {
			*handles = append(*handles, handle)
		}
	}
}

func (c *caller) createShape(t *rapid.T) {
	keep(c, &c.shapes)(c.CreateShape(rapid.SampledFrom([]physics.ShapeDef{
		physics.Box{Size: vector(t)},
		physics.Sphere{Radius: number(t)},
		physics.Capsule{Radius: number(t) / 4, Height: number(t)},
		physics.Cylinder{Radius: number(t), Height: number(t)},
		physics.Hull{Points: []vec3{vector(t), vector(t), vector(t), vector(t), vector(t)}},
		physics.Mesh{Points: []vec3{vector(t), vector(t), vector(t)}, Triangles: [][3]int32{{0, 1, 2}, {0, 0, 1}}},
		physics.HeightField{Heights: []float32{number(t), 0, 0, number(t)}, Columns: 2, Spacing: number(t)},
		physics.Compound{Children: []physics.Child{{Shape: recent(t, c.shapes), Pose: pose(t)}, {Shape: recent(t, c.shapes)}}},
	}).Draw(t, "shape")))
}

func (c *caller) createBodies(t *rapid.T) {
	for range 3 {
		def := physics.BodyDef{
			Shape: recent(t, c.shapes), Position: vector(t), Rotation: anyRotation(t), Asleep: rapid.Bool().Draw(t, "asleep"),
			Kind:     rapid.SampledFrom([]physics.BodyKind{physics.Dynamic, physics.Dynamic, physics.Static, physics.Kinematic, physics.Trigger}).Draw(t, "kind"),
			Material: &physics.Material{Friction: number(t), Bounce: number(t) / 2, Rolling: number(t) / 9, Drag: number(t)},
		}
		if def.Kind == physics.Dynamic {
			def.Mass = number(t)
		}
		keep(c, &c.bodies)(c.CreateBody(def))
	}
}

func (c *caller) createJoint(t *rapid.T) {
	def := physics.JointDef{
		Kind: physics.JointKind(rapid.IntRange(-1, 10).Draw(t, "kind")), A: recent(t, c.bodies), B: recent(t, c.bodies),
		At: vector(t), End: vector(t), Axis: vector(t), AxisB: vector(t), Over: [2]vec3{vector(t), vector(t)},
		Ratio: number(t), Swing: number(t), BreakForce: number(t) * 500, Collide: rapid.Bool().Draw(t, "collide"),
	}
	if rapid.Bool().Draw(t, "driven") {
		def.Limits, def.Motor = physics.Limits{On: true, Low: -number(t), High: number(t)}, physics.Motor{Speed: number(t), Force: number(t)}
		def.Spring = physics.Spring{Stiffness: number(t), Damping: number(t)}
	}
	keep(c, &c.joints)(c.CreateJoint(def))
}

func (c *caller) createCharacter(t *rapid.T) {
	keep(c, &c.characters)(c.CreateCharacter(physics.CharacterDef{Position: vector(t), Build: physics.Build{Mass: 40 * number(t)}}))
	c.bodies = append(c.bodies, c.characters[len(c.characters)-1].Body())
}

func (c *caller) destroy(t *rapid.T) {
	switch rapid.IntRange(0, 3).Draw(t, "what") {
	case 0:
		c.allow(c.DestroyBody(recent(t, c.bodies)))
	case 1:
		c.allow(c.DestroyJoint(recent(t, c.joints)))
	case 2:
		c.allow(c.DestroyShape(recent(t, c.shapes)))
	default:
		c.allow(recent(t, c.characters).Destroy())
	}
}

func (c *caller) change(t *rapid.T) {
	c.allow(c.SetBodyState(recent(t, c.bodies), physics.BodyState{Pose: pose(t), Asleep: rapid.Bool().Draw(t, "asleep")}))
	c.allow(c.SetVelocity(recent(t, c.bodies), vector(t), vector(t)))
	c.allow(c.AddForceAt(recent(t, c.bodies), vector(t), vector(t)))
	c.allow(c.AddImpulseAt(recent(t, c.bodies), vector(t), vector(t)))
	c.allow(c.SetMotor(recent(t, c.joints), physics.Motor{Speed: number(t), Force: number(t)}))
	c.allow(c.SetJointState(recent(t, c.joints), physics.JointState{Position: number(t), Broken: rapid.Bool().Draw(t, "broken")}))
	if visit := [2]physics.Body{recent(t, c.bodies), recent(t, c.bodies)}; c.Admit(visit[0], visit[1]) == nil {
		c.admitted[visit] = true
	}
}

func (c *caller) walk(t *rapid.T) {
	c.allow(recent(t, c.characters).Move(physics.Intent{Walk: vector(t), Jump: rapid.Bool().Draw(t, "jump"), Crouch: rapid.Bool().Draw(t, "crouch")}))
}

func (c *caller) query(t *rapid.T) {
	filter := physics.Filter{Triggers: true, Skip: [2]physics.Body{recent(t, c.bodies)}}
	_, ray := c.CastRay(physics.Ray{From: vector(t).Mul(-1), Motion: vector(t).Mul(4)}, filter)
	_, sweep := c.CastSweep(physics.Sweep{Shape: recent(t, c.shapes), Pose: pose(t), Motion: vector(t)}, filter)
	_, overlap := c.FindOverlap(physics.Probe{Shape: recent(t, c.shapes), Pose: pose(t), Reach: number(t)}, filter, nil)
	_, touches := c.Touches(recent(t, c.bodies), nil)
	_, lines := c.Lines(nil)
	for _, err := range []error{ray, sweep, overlap, touches, lines} {
		c.allow(err)
	}
}

// steps must never fail, give a NaN, or break the alternation of enters and exits.
func (c *caller) steps(t *rapid.T) {
	for range 3 {
		report, err := c.Step()
		c.must(err)
		for _, move := range report.Moves {
			if sum := float64(move.Position.Len() + move.Rotation.Len() + move.Velocity.Len() + move.Spin.Len()); math.IsNaN(sum - sum) {
				t.Fatalf("a body is at %+v", move)
			}
		}
		for _, e := range report.Events {
			if visit := [2]physics.Body{e.A, e.B}; e.Kind == physics.Enter || e.Kind == physics.Exit {
				if c.inside[visit] == (e.Kind == physics.Enter) && !c.admitted[visit] {
					t.Fatalf("%+v came twice", e)
				}
				c.inside[visit] = e.Kind == physics.Enter
			}
		}
	}
}

func TestAnySequenceOfCallsIsSafe(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := &caller{scene: withFloor(t), bodies: []physics.Body{0}, joints: []physics.Joint{0}}
		c.inside, c.admitted = map[[2]physics.Body]bool{}, map[[2]physics.Body]bool{}
		c.shapes, c.characters = []physics.Shape{c.shape(cube)}, []*physics.Character{c.character(vec3{})}
		calls := []func(*rapid.T){
			c.createShape, c.createBodies, c.createJoint, c.createJoint, c.createCharacter, c.destroy, c.destroy, c.change, c.walk, c.query, c.steps,
		}
		for range 60 {
			calls[int(between(t, 0, float32(len(calls))))%len(calls)](t)
		}
	})
}
