package game

import (
	"math"

	"tumbler/game/source"
	"tumbler/physics"
)

// FootingKeys place something to jump on.
type FootingKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	// The middle of its top.
	At Vec3 `toml:"at" need:"yes" is:"point" range:"-100000 100000"`
	// Turns it from facing +Z.
	Yaw float32 `toml:"yaw" is:"yaw" range:"-360 360"`
	// Its width along X and its depth along Z, before its `yaw`.
	Size *[2]float32 `toml:"size" range:"0.5 30" default:"[2.6, 2.6]"`
	// Its paint.
	Colour Colour `toml:"colour"`
}

const (
	footingThickness = 0.3 // metres
	footingMass      = 600 // kilograms, which a rider's steps hardly stir
)

// slab gives the pose of its centre, and its look.
func (k *FootingKeys) slab(model string) (physics.Pose, Appearance) {
	return offset(standing(k.At, k.Yaw), up.Mul(-footingThickness/2)),
		Appearance{Model: model, Size: Vec3{k.Size[0], footingThickness, k.Size[1]}, Tint: k.Colour}
}

// Timetable keeps a joint to a round that repeats, with a motor of limited force. So footings that
// start in step come back into it, whatever is done to them.
type Timetable struct {
	Joint  int
	Period float64 // seconds
	Force  float32
}

func (p *plan) timetable(at source.Place, joint int, period float64, force float32) Timetable {
	p.drive(joint, at, physics.Motor{Force: force})
	return Timetable{joint, period, force}
}

// phase is the share of a round that has gone at a time.
func (t *Timetable) phase(time int) float64 { return math.Mod(float64(time)*TickSeconds/t.Period, 1) }

// keep sets the motor for the next tick, given where the joint should be at each phase.
func (t *Timetable) keep(g *Game, due func(phase float64) float64) {
	const mending = 2 // the share of its lag that it makes up in a second
	now, next := due(t.phase(g.state.Time+1)), due(t.phase(g.state.Time+2))
	speed := (next-now)*TicksPerSecond + mending*(now-float64(g.state.Joints[t.Joint].Position))
	g.setMotor(t.Joint, physics.Motor{Speed: float32(speed), Force: t.Force})
}
