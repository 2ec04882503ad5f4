package game

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game/source"
	"tumbler/physics"
)

const (
	spindleMass = 20
	mostAxles   = 64
	meshPlay    = 0.02 // metres
	axleBrake   = 1e5  // newton metres
)

// ratchetMass is in kilograms. The solver cannot hold a heavy load through a light spindle, which creeps.
const ratchetMass = 200

// AxleKeys is an [[axle]] table.
//
// Takes any one `[[gear]]`, which a player puts down while looking at it. `at` is where the gear's
// centre goes, 0.25 in front of a wall. Gears in mesh really drive each other, so they trade speed
// for torque. A `gear` or `rack` joint takes the turning on to a machine. A level may have 64.
type AxleKeys struct {
	StandKeys
	// Drives it, anticlockwise as seen from the front.
	Motor MotorKeys `toml:"motor"`
	// With one, the motor runs only while that is on, and is otherwise a brake.
	Signal source.Word `toml:"signal" is:"signal"`
	// True holds it still unless its gears join it to a motor that runs.
	Ratchet bool `toml:"ratchet"`
}

// Axle is a spindle that takes a loose gear.
type Axle struct {
	Index   int // among the level's
	Spindle EntityID
	Hinge   int // joint
	Seats   int // the first of its joints, of which it has one for each gear
	Gear    int // that is on it, or -1
	Signal  int
	Motor   physics.Motor
	Ratchet bool
}

// gearing is all that axles could be joined by.
type gearing struct {
	gears  []looseGear
	meshes []meshing
}

// meshing is a joint between two axles, which holds while they have gears of these teeth.
type meshing struct {
	axles, teeth [2]int
	joint        int
}

func (k AxleKeys) addTo(p *plan, at source.Place) {
	p.atMost(at, countOf[*Axle](p), mostAxles, "axles")
	if k.Motor.Force == 0 {
		p.onlyKeys(at, "an axle with no motor", nil, nil, "signal")
	}
	axle := &Axle{
		Index: countOf[*Axle](p), Gear: -1, Signal: p.hears(k.Signal, at, "signal"), Ratchet: k.Ratchet,
		Motor: physics.Motor{Speed: mgl32.DegToRad(k.Motor.Speed), Force: k.Motor.Force},
	}
	seat := physics.Pose{Position: k.At, Rotation: aboutY(k.Yaw).Mul(aboutX(90))}
	body := machine(spindleMass, 0)
	body.Ignore = ^physics.Layers(0)
	if k.Ratchet {
		body.Mass = ratchetMass
	}
	axle.Spindle = p.add(thing{id: k.ID, at: at, solid: cylinder(0.2, 0.1), body: body}, seat, badge("spindle", Vec3{0.4, 0.5, 0.4}, axle.Signal))
	axis := seat.Rotation.Rotate(up)
	axle.Hinge = p.joinToWorld(at, axle.Spindle, physics.JointDef{Kind: physics.Hinge, At: k.At, Axis: axis, Spring: physics.Spring{Damping: 0.5}})
	if k.Ratchet || k.Motor.Force > 0 {
		p.drive(axle.Hinge, at, physics.Motor{Force: axleBrake})
	}
	axle.Seats = len(p.joints)
	for i, gear := range p.gears {
		joint := p.join(jointPlan{at: at, a: gear.entity, b: axle.Spindle, seat: &seat, def: physics.JointDef{Kind: physics.Fixed, At: k.At}})
		if start := &p.start.Entities[gear.entity]; axle.Gear < 0 && start.Position.Sub(k.At).Len() < meshPlay {
			axle.Gear, start.Pose = i, seat
		}
		p.start.Joints[joint].Broken = axle.Gear != i
	}
	for other := range partsOf[*Axle](p, &p.start) {
		p.meshAxles(at, axle, other, axis)
	}
	p.addMachine(k.ID, axle.Hinge, axle)
}

// meshAxles adds a joint for each pair of sizes that would mesh on two axles, and leaves it slack.
func (p *plan) meshAxles(at source.Place, a, b *Axle, axis Vec3) {
	here, there := p.start.Entities[a.Spindle].Pose, p.start.Entities[b.Spindle].Pose
	apart := there.Position.Sub(here.Position)
	if there.Rotation.Rotate(up).Dot(axis) < 0.999 || abs(apart.Dot(axis)) > gearThickness {
		return
	}
	first := len(p.meshes)
	for i, one := range p.gears {
		for k, other := range p.gears {
			m := meshing{axles: [2]int{a.Index, b.Index}, teeth: [2]int{one.teeth, other.teeth}}
			fits := i != k && abs(one.radius()+other.radius()-apart.Len()) <= meshPlay
			if !fits || slices.ContainsFunc(p.meshes[first:], func(made meshing) bool { return made.teeth == m.teeth }) {
				continue
			}
			m.joint = p.join(jointPlan{at: at, a: a.Spindle, b: b.Spindle, def: physics.JointDef{
				Kind: physics.Gear, At: here.Position, Axis: axis, AxisB: axis, Ratio: float32(one.teeth) / float32(other.teeth),
			}})
			p.start.Joints[m.joint].Broken, p.meshes = true, append(p.meshes, m)
		}
	}
}

// meshesOf are those between an axle and the ones before it.
func (p *plan) meshesOf(axle int) []meshing {
	byAxle := func(m meshing, axle int) int { return m.axles[0] - axle }
	first, _ := slices.BinarySearchFunc(p.meshes, axle, byAxle)
	end, _ := slices.BinarySearchFunc(p.meshes, axle+1, byAxle)
	return p.meshes[first:end]
}

func (g *Game) axle(index int) *Axle { return nthOf[*Axle](g.plan, &g.state, index) }

func (a *Axle) teeth(g *Game) int {
	if a.Gear < 0 {
		return 0
	}
	return g.plan.gears[a.Gear].teeth
}

func (a *Axle) tick(g *Game) {
	if a.Gear >= 0 && (g.holder(g.plan.gears[a.Gear].entity) >= 0 || g.state.Joints[a.Seats+a.Gear].Broken) {
		g.setHolding(a.Seats+a.Gear, false)
		a.Gear = -1
	}
	g.glow(a.Spindle, a.offer(g))
	for _, m := range g.plan.meshesOf(a.Index) {
		other := g.axle(m.axles[1])
		meshed := m.teeth == [2]int{a.teeth(g), other.teeth(g)}
		if meshed && g.state.Joints[m.joint].Broken {
			a.interleave(g, other)
		}
		g.setHolding(m.joint, meshed)
	}
	switch {
	case a.runs(g):
		g.setMotor(a.Hinge, a.Motor)
	case a.Motor.Force > 0 || a.Ratchet && !a.powered(g):
		g.setMotor(a.Hinge, physics.Motor{Force: axleBrake})
	case a.Ratchet:
		g.setMotor(a.Hinge, physics.Motor{})
	}
}

func (a *Axle) runs(g *Game) bool {
	return a.Motor.Force > 0 && g.allows(a.Signal)
}

func (a *Axle) readings(g *Game) readings {
	return readings{
		"teeth": float64(a.teeth(g)), // Of the gear that is on it, or 0.
	}
}
