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

// Vectors and rotations are mathgl's.
type (
	Vec3 = mgl32.Vec3
	Quat = mgl32.Quat
)

// Handles belong to the world that made them. Zero is none.
type (
	Shape = cbullet.Shape
	Body  = cbullet.Body
	Joint = cbullet.Joint
)

// These records pass to and from Bullet uncopied; their fields are described in [cbullet].
type (
	Pose      = cbullet.Pose      // Position, Rotation
	Layers    = cbullet.Layers    // a bit for each collision layer
	Material  = cbullet.Material  // Friction, Bounce, Rolling, Drag
	Child     = cbullet.Child     // Shape, Pose, Mass
	BodyState = cbullet.BodyState // Pose, Velocity, Spin, Asleep
	BodyInfo  = cbullet.BodyInfo  // BodyState, Kind, Mass, Centre, Inertia, InverseInertia

	JointDef   = cbullet.JointDef   // Kind, A, B, At, Axis, Limits, Motor, Spring and more
	Limits     = cbullet.Limits     // On, Low, High
	Motor      = cbullet.Motor      // Speed, Force
	Spring     = cbullet.Spring     // Stiffness, Damping, Rest
	JointState = cbullet.JointState // Position, Speed, Force, Torque, Broken

	Report    = cbullet.Report    // Moves, Joints, Events
	Move      = cbullet.Move      // Body, BodyState
	JointMove = cbullet.JointMove // Joint, JointState
	Event     = cbullet.Event     // Kind, A, B, Joint, Point, Normal, Impulse, Speed

	Filter  = cbullet.Filter  // Skip, Layer, Ignore, Triggers
	Ray     = cbullet.Ray     // From, Motion
	Sweep   = cbullet.Sweep   // Shape, Pose, Motion
	Hit     = cbullet.Hit     // Body, Point, Normal, Fraction
	Probe   = cbullet.Probe   // Shape, Pose, Reach
	Overlap = cbullet.Overlap // Body, Point, Normal, Distance, Probe
	Touch   = cbullet.Touch   // Body, Point, Normal, Force
	Line    = cbullet.Line    // From, To, Kind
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
