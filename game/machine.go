package game

import (
	"tumbler/game/source"
	"tumbler/physics"
)

// StandKeys name a part, and stand it somewhere.
type StandKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	// Where it stands.
	At Vec3 `toml:"at" need:"yes" is:"point" range:"-100000 100000"`
	// Turns it from facing +Z.
	Yaw float32 `toml:"yaw" is:"yaw" range:"-360 360"`
}

func (k *StandKeys) frame() physics.Pose { return standing(k.At, k.Yaw) }

// machine is the body of a part's moving piece that is set into the scenery.
func machine(mass, friction float32) physics.BodyDef {
	body := rigging(mass, friction)
	body.Ignore = sceneryLayer | machineLayer
	return body
}

// rigging is the body of a part's moving piece that the scenery stops.
func rigging(mass, friction float32) physics.BodyDef {
	return physics.BodyDef{Mass: mass, Layer: machineLayer, Material: &physics.Material{Friction: friction}}
}

// rail lets a body slide along an axis, from where it starts.
func (p *plan) rail(at source.Place, body EntityID, axis Vec3, limits physics.Limits) int {
	return p.joinToWorld(at, body, physics.JointDef{Kind: physics.Slider, At: p.start.Entities[body].Position, Axis: axis, Limits: limits})
}

// drive gives a joint's motor to the part at a place, and sets how it starts.
func (p *plan) drive(joint int, by source.Place, motor physics.Motor) {
	j := &p.joints[joint]
	if j.driven {
		p.failf(by, "what it drives is already driven by the table on line %d", j.driver.Line())
	}
	j.driven, j.driver, p.start.Joints[joint].Motor = true, by, motor
}

// Drive runs a joint one way while a signal is on, and back while it is off. With no signal it
// leaves the joint to its load, or to a crank.
type Drive struct {
	Joint, Signal int
	On, Off       physics.Motor
}

func (p *plan) newDrive(at source.Place, joint, signal int, on, off physics.Motor) Drive {
	if signal != noSignal {
		p.drive(joint, at, off)
	}
	return Drive{joint, signal, on, off}
}

// toAndFro are the motors of a drive that goes back as it came.
func toAndFro(speed, force float32) (on, off physics.Motor) {
	return physics.Motor{Speed: speed, Force: force}, physics.Motor{Speed: -speed, Force: force}
}

func (d *Drive) run(g *Game) {
	switch {
	case g.hears(d.Signal):
		g.setMotor(d.Joint, d.On)
	case d.Signal != noSignal:
		g.setMotor(d.Joint, d.Off)
	}
}

// limitsTo are the limits from zero to an end on either side of it.
func limitsTo(end float32) physics.Limits {
	return physics.Limits{On: true, Low: min(end, 0), High: max(end, 0)}
}

// limits reads a key of a lowest and a highest position.
func (p *plan) limits(ends [2]float32, at source.Place, unit float32) physics.Limits {
	if ends[0] > ends[1] {
		p.failf(at, "the low limit, %v, is above the high one, %v", ends[0], ends[1])
	}
	return physics.Limits{On: true, Low: ends[0] * unit, High: ends[1] * unit}
}

// travelled is how far a joint has come from its start towards the farther of its limits.
func (g *Game) travelled(joint int) float64 {
	limits := g.plan.joints[joint].def.Limits
	return float64(abs(g.state.Joints[joint].Position) / max(limits.High, -limits.Low, 1e-6))
}
