package physics

import "tumbler/physics/cbullet"

// BodyKind says how a body moves.
type BodyKind = cbullet.BodyKind

// The kinds of body.
const (
	Static    = cbullet.Static    // never moves
	Dynamic   = cbullet.Dynamic   // has mass
	Kinematic = cbullet.Kinematic // keeps its velocity and spin whatever it meets
	Trigger   = cbullet.Trigger   // stops nothing, and reports the visits of all that can move
	Presence  = cbullet.Presence  // is a Character's stand-in among the bodies
)

// DefaultFriction is that of a body with no material.
const DefaultFriction = 0.5

// BodyDef describes a body.
type BodyDef struct {
	Shape Shape
	Kind  BodyKind // a Static body with a Mass is Dynamic
	Mass  float32

	Position Vec3 // of the shape's origin
	Rotation Quat // zero: none
	Velocity Vec3
	Spin     Vec3

	Material *Material // nil: DefaultFriction and nothing else
	// Two bodies pass through each other if either ignores a layer that the other is in.
	Layer       Layers // zero: the first
	Ignore      Layers
	Asleep      bool
	NeverSleeps bool
}

// CreateBody adds a body.
func (w *World) CreateBody(def BodyDef) (Body, error) {
	material := Material{Friction: DefaultFriction}
	if def.Material != nil {
		material = *def.Material
	}
	if def.Kind == Static && def.Mass != 0 {
		def.Kind = Dynamic
	}
	return w.shim.CreateBody(cbullet.BodyDef{
		Shape: def.Shape, Kind: def.Kind, Mass: def.Mass,
		State: BodyState{
			Pose:     Pose{Position: def.Position, Rotation: def.Rotation},
			Velocity: def.Velocity, Spin: def.Spin, Asleep: def.Asleep,
		},
		Material: material, Layer: def.Layer, Ignore: def.Ignore, NeverSleeps: def.NeverSleeps,
	})
}

// DestroyBody removes a body and its joints, and wakes what rested on it.
// Its visits to triggers end in the next step's events.
func (w *World) DestroyBody(body Body) error {
	for _, c := range w.characters {
		if c.body == body {
			return c.Destroy()
		}
	}
	return w.shim.DestroyBody(body)
}

// Body reads one body. To follow many, use the moves that [World.Step] reports.
func (w *World) Body(body Body) (BodyInfo, error) { return w.shim.ReadBody(body) }

// SetBodyState puts a body somewhere without moving it through what lies between. Unless the
// state is asleep, it wakes the body's neighbours, old and new.
func (w *World) SetBodyState(body Body, state BodyState) error {
	return w.shim.SetBodyState(body, state)
}

// SetVelocity wakes a dynamic or kinematic body and sets its velocity and spin.
func (w *World) SetVelocity(body Body, velocity, spin Vec3) error {
	return w.shim.SetVelocity(body, velocity, spin)
}

// AddForce pushes at the centre of mass, and twists, throughout the next tick.
func (w *World) AddForce(body Body, force, torque Vec3) error {
	return w.shim.AddForce(body, force, torque)
}

// AddForceAt pushes at a point in the world throughout the next tick.
func (w *World) AddForceAt(body Body, force, point Vec3) error {
	info, err := w.Body(body)
	if err != nil {
		return err
	}
	return w.AddForce(body, force, point.Sub(info.Centre).Cross(force))
}

// AddImpulse changes a body's momentum and angular momentum at once.
func (w *World) AddImpulse(body Body, impulse, angular Vec3) error {
	return w.shim.AddImpulse(body, impulse, angular)
}

// AddImpulseAt strikes a body at a point in the world.
func (w *World) AddImpulseAt(body Body, impulse, point Vec3) error {
	info, err := w.Body(body)
	if err != nil {
		return err
	}
	return w.AddImpulse(body, impulse, point.Sub(info.Centre).Cross(impulse))
}

// Touches lists a body's contact points, into reuse if it has the room.
func (w *World) Touches(body Body, reuse []Touch) ([]Touch, error) {
	return w.shim.Touches(body, reuse)
}

// Admit records that a body's visit to a trigger has already begun, so that a world rebuilt from
// saved state gives no second [Enter].
func (w *World) Admit(trigger, body Body) error { return w.shim.Admit(trigger, body) }
