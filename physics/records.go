package physics

import (
	"github.com/go-gl/mathgl/mgl32"

	"tumbler/physics/cbullet"
)

// Errors wrap one of these, and name the value or handle at fault.
var (
	ErrInvalid = cbullet.ErrInvalid
	ErrStale   = cbullet.ErrStale
)

// These records pass to and from Bullet uncopied. Package [cbullet] describes each field.
type (
	// Vec3 is a point or a vector.
	Vec3 = mgl32.Vec3
	// Quat is a rotation.
	Quat = mgl32.Quat
	// Shape is a handle, which belongs to the world that made it. Zero is none.
	Shape = cbullet.Shape
	// Body is a handle, which belongs to the world that made it. Zero is none.
	Body = cbullet.Body
	// Joint is a handle, which belongs to the world that made it. Zero is none.
	Joint = cbullet.Joint
	// Pose is a Position and a Rotation.
	Pose = cbullet.Pose
	// Layers is a set of collision layers, one to a bit.
	Layers = cbullet.Layers
	// Material is a body's Friction, Bounce, Rolling resistance and Drag.
	Material = cbullet.Material
	// Child is a Shape, Pose and Mass in a [Compound].
	Child = cbullet.Child
	// BodyState is a body's Pose, Velocity and Spin, and whether it is Asleep.
	BodyState = cbullet.BodyState
	// BodyInfo is a BodyState with the Kind, Mass, Centre and Inertia.
	BodyInfo = cbullet.BodyInfo
	// JointDef describes a joint: its Kind, bodies A and B, At, Axis, Limits, Motor, Spring and more.
	JointDef = cbullet.JointDef
	// Limits keep a joint's position from Low to High, if On.
	Limits = cbullet.Limits
	// Motor drives a joint's position at a Speed, with at most a Force.
	Motor = cbullet.Motor
	// Spring pulls a joint's position to Rest, with a Stiffness and Damping.
	Spring = cbullet.Spring
	// JointState is a joint's Position, Speed, Force and Torque, and whether it is Broken.
	JointState = cbullet.JointState
	// Report is the Moves, Joints and Events of a tick.
	Report = cbullet.Report
	// Move is the new BodyState of a Body.
	Move = cbullet.Move
	// JointMove is the new JointState of a Joint.
	JointMove = cbullet.JointMove
	// Event is something of a Kind that happened to A and B; a contact has a Point, Normal and Impulse.
	Event = cbullet.Event
	// Filter chooses the bodies that a query sees. The zero Filter sees all but triggers.
	Filter = cbullet.Filter
	// Ray runs From a point, by a Motion.
	Ray = cbullet.Ray
	// Sweep slides a Shape from a Pose, by a Motion.
	Sweep = cbullet.Sweep
	// Hit is the Body, Point, Normal and Fraction at which a ray or sweep stops.
	Hit = cbullet.Hit
	// Probe asks what a Shape at a Pose overlaps, or comes within Reach of.
	Probe = cbullet.Probe
	// Overlap is a Body that a probe found, with a Point, Normal and Distance.
	Overlap = cbullet.Overlap
	// Touch is a Point at which another Body presses, with its Normal and Force.
	Touch = cbullet.Touch
	// Line is a stroke of the debug drawing.
	Line = cbullet.Line
)

// EventKind says what happened.
type EventKind = cbullet.EventKind

// The kinds of event.
const (
	Enter   = cbullet.Enter   // B began a visit to the trigger A
	Exit    = cbullet.Exit    // B left the trigger A, or one of them was destroyed
	Contact = cbullet.Contact // A and B began to press on each other, or knocked again
	Break   = cbullet.Break   // Joint gave way
)

// LineKind says what a debug line shows.
type LineKind = cbullet.LineKind

// The kinds of line.
const (
	StaticLine  = cbullet.StaticLine
	AwakeLine   = cbullet.AwakeLine
	AsleepLine  = cbullet.AsleepLine
	TriggerLine = cbullet.TriggerLine
	ContactLine = cbullet.ContactLine
	JointLine   = cbullet.JointLine
)
