package cbullet

// #include "cbullet.h"
import "C"

// ShapeKind says which fields of a ShapeDef count.
type ShapeKind int32

// The kinds of shape.
const (
	Box         ShapeKind = C.TB_BOX
	Sphere      ShapeKind = C.TB_SPHERE
	Capsule     ShapeKind = C.TB_CAPSULE
	Cylinder    ShapeKind = C.TB_CYLINDER
	Hull        ShapeKind = C.TB_HULL
	Compound    ShapeKind = C.TB_COMPOUND
	Mesh        ShapeKind = C.TB_MESH
	HeightField ShapeKind = C.TB_HEIGHT_FIELD
)

// BodyKind says how a body moves.
type BodyKind int32

// The kinds of body.
const (
	Static    BodyKind = C.TB_STATIC
	Dynamic   BodyKind = C.TB_DYNAMIC
	Kinematic BodyKind = C.TB_KINEMATIC
	Trigger   BodyKind = C.TB_TRIGGER
	Presence  BodyKind = C.TB_PRESENCE
)

// JointKind says how a joint lets its bodies move.
type JointKind int32

// The kinds of joint.
const (
	Hinge   JointKind = C.TB_HINGE
	Slider  JointKind = C.TB_SLIDER
	Ball    JointKind = C.TB_BALL
	Fixed   JointKind = C.TB_FIXED
	Rope    JointKind = C.TB_ROPE
	Coil    JointKind = C.TB_SPRING
	Gear    JointKind = C.TB_GEAR
	Pulley  JointKind = C.TB_PULLEY
	Cone    JointKind = C.TB_CONE
	Rack    JointKind = C.TB_RACK
	Footing JointKind = C.TB_FOOTING
)

// EventKind says what happened.
type EventKind int32

// The kinds of event.
const (
	Enter   EventKind = C.TB_ENTER
	Exit    EventKind = C.TB_EXIT
	Contact EventKind = C.TB_CONTACT
	Break   EventKind = C.TB_BREAK
)

// LineKind says what a debug line shows.
type LineKind int32

// The kinds of line.
const (
	StaticLine  LineKind = C.TB_LINE_STATIC
	AwakeLine   LineKind = C.TB_LINE_AWAKE
	AsleepLine  LineKind = C.TB_LINE_ASLEEP
	TriggerLine LineKind = C.TB_LINE_TRIGGER
	ContactLine LineKind = C.TB_LINE_CONTACT
	JointLine   LineKind = C.TB_LINE_JOINT
)
