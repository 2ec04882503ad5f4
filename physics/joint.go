package physics

import "tumbler/physics/cbullet"

// JointKind says how a joint lets its bodies move, and so what its position measures.
// Limits, a motor and a spring act on that position.
type JointKind = cbullet.JointKind

// The kinds of joint.
const (
	Hinge  = cbullet.Hinge  // A turns anticlockwise about Axis; the angle never wraps
	Slider = cbullet.Slider // A moves along Axis
	Ball   = cbullet.Ball   // A turns freely about At; no position
	Fixed  = cbullet.Fixed  // A and B move as one; no position
	Rope   = cbullet.Rope   // End gets at most Slack farther from At; a motor is a winch
	Coil   = cbullet.Coil   // the definition's Spring acts between End and At
	Gear   = cbullet.Gear   // A turns about Axis, and B with it; each needs a hinge of its own
	Pulley = cbullet.Pulley // A's side of the rope lengthens as B's shortens
	Cone   = cbullet.Cone   // a Ball that swings at most Swing from Axis; the position is its twist
	Rack   = cbullet.Rack   // A moves along Axis, and B turns with it; each needs a joint of its own
)

// CreateJoint joins two bodies, or one to the world.
func (w *World) CreateJoint(def JointDef) (Joint, error) { return w.shim.CreateJoint(def) }

// DestroyJoint removes a joint and wakes its bodies.
func (w *World) DestroyJoint(joint Joint) error { return w.shim.DestroyJoint(joint) }

// Joint reads one joint. A broken joint holds nothing, but can still be read.
func (w *World) Joint(joint Joint) (JointState, error) { return w.shim.ReadJoint(joint) }

// SetJointState restores what the bodies' poses cannot tell: whole turns, the last load, and
// whether the joint has broken. Set the bodies' states first.
func (w *World) SetJointState(joint Joint, state JointState) error {
	return w.shim.SetJointState(joint, state)
}

// SetMotor changes a joint's motor and wakes its bodies.
func (w *World) SetMotor(joint Joint, motor Motor) error { return w.shim.SetMotor(joint, motor) }
