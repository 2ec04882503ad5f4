package cbullet

import "github.com/go-gl/mathgl/mgl32"

// The types in this file have the memory layout of their namesakes in cbullet.h, so that they
// cross the boundary uncopied. A test compares the two.

// Shape is a handle; zero is none.
type Shape uint64

// Body is a handle; zero is none.
type Body uint64

// Joint is a handle; zero is none.
type Joint uint64

// Index is a small number that no other living body of the world has.
func (b Body) Index() int { return int(uint32(b)) }

// Index is a small number that no other living joint of the world has.
func (j Joint) Index() int { return int(uint32(j)) }

// Layers is a set of collision layers, one to a bit.
type Layers uint32

// Pose is a place and a rotation. The zero Rotation is no rotation.
type Pose struct {
	Position mgl32.Vec3
	Rotation mgl32.Quat
}

// Apply takes a point from the pose's own frame to the world's.
func (p Pose) Apply(point mgl32.Vec3) mgl32.Vec3 {
	return p.Position.Add(p.Rotation.Rotate(point))
}

// Local takes a point from the world's frame to the pose's own.
func (p Pose) Local(point mgl32.Vec3) mgl32.Vec3 {
	return p.Rotation.Conjugate().Rotate(point.Sub(p.Position))
}

// BodyState is all that changes about a body as it moves.
type BodyState struct {
	Pose                // of the shape's origin
	Velocity mgl32.Vec3 // of the centre of mass
	Spin     mgl32.Vec3 // radians a second about the world's axes
	Asleep   bool
}

// BodyInfo is a body's state and what is needed to work out how it answers a push.
type BodyInfo struct {
	BodyState
	Kind                    BodyKind
	Mass                    float32
	Centre                  mgl32.Vec3 // of mass
	Inertia, InverseInertia mgl32.Mat3 // about the world's axes
}

// VelocityAt is the velocity of the body's material at a point in the world.
func (b *BodyInfo) VelocityAt(point mgl32.Vec3) mgl32.Vec3 {
	return b.Velocity.Add(b.Spin.Cross(point.Sub(b.Centre)))
}

// Material is how a body meets others.
type Material struct {
	Friction float32 // two combine as their geometric mean
	Bounce   float32 // 0 to 1; two combine as the larger
	Rolling  float32 // resisting force over normal force; two combine as the larger
	Drag     float32 // speed and spin decay as exp(-Drag * seconds)
}

// Child is one convex piece of a compound.
type Child struct {
	Shape Shape
	Pose  Pose
	Mass  float32 // relative to the other children; if all are zero, they go by volume
}

// Limits bound a joint's position.
type Limits struct {
	On        bool
	Low, High float32
}

// Motor drives a joint's position at a speed, with at most a force (a torque, on a hinge).
// One with no speed is a brake.
type Motor struct {
	Speed, Force float32
}

// Spring pulls a joint's position towards Rest.
type Spring struct {
	Stiffness, Damping, Rest float32
}

// JointState is what can be read from a joint.
type JointState struct {
	Position, Speed float32
	Force, Torque   float32 // the load that it carries
	Broken          bool
}

// Move is the new state of a body that was awake in a tick.
type Move struct {
	Body Body
	BodyState
}

// JointMove is the new state of a joint whose bodies were awake in a tick.
type JointMove struct {
	Joint Joint
	JointState
}

// Event is something that happened in a tick.
type Event struct {
	A, B    Body  // on Enter and Exit, A is the trigger and B may since have been destroyed
	Joint   Joint // the one that broke
	Kind    EventKind
	Point   mgl32.Vec3
	Normal  mgl32.Vec3 // from B to A
	Impulse float32    // along the normal, over the whole tick
	Speed   float32    // at which the two were closing
}

// Filter chooses the bodies that a query sees. The zero Filter sees all but triggers.
type Filter struct {
	Skip     [2]Body
	Layer    Layers // bodies that ignore one of these are not seen
	Ignore   Layers // nor are bodies in one of these
	Triggers bool
}

// Ray runs from From to From + Motion.
type Ray struct {
	From, Motion mgl32.Vec3
}

// Sweep slides a shape, without turning it.
type Sweep struct {
	Shape  Shape
	Pose   Pose
	Motion mgl32.Vec3
}

// Hit is the first thing that a ray or sweep meets.
type Hit struct {
	Body          Body // zero on a miss
	Point, Normal mgl32.Vec3
	Fraction      float32 // of the motion; 1 on a miss
}

// Probe asks what a shape overlaps or comes within Reach of.
type Probe struct {
	Shape Shape
	Pose  Pose
	Reach float32
}

// Overlap is where a body comes closest to a probe, or goes deepest into it.
type Overlap struct {
	Body          Body
	Point, Normal mgl32.Vec3 // on the body, pointing out of it
	Distance      float32    // negative when they overlap
	Probe         int32      // its index in the batch
}

// Touch is one point at which another body touched this one in the last tick.
type Touch struct {
	Body          Body
	Point, Normal mgl32.Vec3 // the normal points out of the other body
	Force         float32
}

// Line is a stroke of the debug drawing.
type Line struct {
	From, To mgl32.Vec3
	Kind     LineKind
}

// WorldDef is tb_world_def.
type WorldDef struct {
	Gravity              mgl32.Vec3
	Tick                 float32
	Substeps, Iterations int32
	Tolerance            float32
}

// BodyDef is tb_body_def.
type BodyDef struct {
	Shape         Shape
	Kind          BodyKind
	Mass          float32
	State         BodyState
	Material      Material
	Layer, Ignore Layers
	NeverSleeps   bool
}

// JointDef describes a joint. Points and axes are in world space, as the bodies stand when it
// is made, and its position is zero then.
type JointDef struct {
	A, B  Body // no B: the world
	Kind  JointKind
	At    mgl32.Vec3    // the pivot; for a rope, spring or pulley, where B is tied
	End   mgl32.Vec3    // rope, spring, pulley: where A is tied
	Axis  mgl32.Vec3    // hinge, slider, cone, gear, rack
	AxisB mgl32.Vec3    // gear, rack: the axis about which B turns
	Over  [2]mgl32.Vec3 // pulley: the wheels from which A and B hang
	// Ratio is how many turns a gear's B makes, backwards, for one of A; how many radians a rack's
	// does for a metre of A; or how far a pulley's A moves for a metre of B. Zero is 1.
	Ratio float32
	Slack float32 // pulley, or rope with no Limits: length to spare
	Swing float32 // cone: the largest angle between the two bodies' axes

	Limits Limits
	Motor  Motor
	Spring Spring

	BreakForce, BreakTorque float32 // zero never breaks
	Collide                 bool    // lets the two bodies collide with each other
}

type shapeDef struct {
	Kind                                          ShapeKind
	Size                                          mgl32.Vec3
	Radius, Height                                float32
	Columns, Points, Triangles, Heights, Children int32
}

type counts struct {
	Moves, Joints, Events int32
}
