package game

import (
	"math"
	"slices"

	"tumbler/physics"
)

// This file is what air and water do to bodies.

const airDensity, waterDensity = 1.225, 1000 // kilograms a cubic metre

// load is the forces on one body, summed about its centre of mass.
type load struct {
	physics.BodyInfo
	force, torque Vec3
}

func (l *load) add(force, point Vec3) {
	l.force, l.torque = l.force.Add(force), l.torque.Add(point.Sub(l.Centre).Cross(force))
}

// displace brings each basin's level up to date with what is in it, by one step of Newton's method.
// A level that lagged a tick would set a float bobbing in a narrow basin for ever.
func (g *Game) displace() {
	const probe, fullest = 0.002, 0.9 // metres; the share of a surface that what floats may take up
	var sunk, rising [mostBasins]float32
	for i := range g.plan.floaters {
		f := &g.plan.floaters[i]
		if e := &g.state.Entities[f.id]; !e.Gone {
			if b := g.plan.basinAt(&g.state, e.Position); b != nil {
				now, _ := f.below(e.Pose, b.level())
				higher, _ := f.below(e.Pose, b.level()+probe)
				sunk[b.Index], rising[b.Index] = sunk[b.Index]+now, rising[b.Index]+(higher-now)/probe/b.Area
			}
		}
	}
	for b := range partsOf[*Basin](g.plan, &g.state) {
		b.Sunk = max(b.Sunk+(sunk[b.Index]-b.Sunk)/(1-min(rising[b.Index], fullest)), 0)
	}
}

// applyFluids comes before the physics steps, so that a restore loses no force.
func (g *Game) applyFluids() {
	if countOf[*Basin](g.plan) > 0 {
		g.displace()
	}
	for i := range g.plan.floaters {
		f := &g.plan.floaters[i]
		e := &g.state.Entities[f.id]
		if e.Gone {
			continue
		}
		if basin := g.plan.basinAt(&g.state, e.Position); basin != nil {
			g.splash(f.id, basin, e.Position, f.reach, e.Velocity[1])
		}
		if l, felt := g.loadOn(f); felt {
			g.note(g.live.world.AddForce(g.live.bodies[f.id], l.force, l.torque))
		}
	}
}

// loadOn is what air and water do to a body, and whether that is enough to keep it awake.
func (g *Game) loadOn(f *floater) (l load, felt bool) {
	e, level := &g.state.Entities[f.id], float32(-math.MaxFloat32)
	var volume float32
	var centre Vec3
	if basin := g.plan.basinAt(&g.state, e.Position); basin != nil && basin.Water > 0 { // what beds into a dry floor may sleep
		level = basin.level()
		volume, centre = f.below(e.Pose, level)
	}
	if volume == 0 && !g.windswept(f) {
		return l, false
	}
	l.BodyInfo = g.bodyInfo(f.id)
	g.drag(f, &l, level)
	if volume > 0 {
		l.buoy(volume, centre, g.Gravity())
	}
	return l, volume > 0 || l.force.Len() > g.faintestPush(f.id)
}

// windswept tells, without casting a ray, whether the air might move a body. Still air drags only where the sky says so.
func (g *Game) windswept(f *floater) bool {
	e := &g.state.Entities[f.id]
	var most float32
	for _, p := range f.patches {
		if air := g.airAt(e.Apply(p.pose.Position), f.id, false); air != (Vec3{}) || g.level.Sky.Drags {
			most += airDensity / 2 * air.Sub(e.Velocity).LenSqr() * max(p.drag[0], p.drag[1], p.drag[2])
		}
	}
	return most > g.faintestPush(f.id)
}

// faintestPush is the least that is worth keeping a body awake for. Friction holds one that rests and cannot roll.
func (g *Game) faintestPush(id EntityID) float32 {
	const resting = 0.02 // metres a second
	t := &g.plan.things[id]
	if _, round := t.solid.def.(physics.Sphere); !round && g.state.Entities[id].Velocity.Len() < resting {
		return 0.1 * t.body.Mass * physics.Gravity
	}
	return 0.01 * t.body.Mass * physics.Gravity
}

// drag pushes each face of each patch square on, by ½ ρ C A, the flow's speed, and its speed into that face.
func (g *Game) drag(f *floater, l *load, level float32) {
	const creeping = 0.15                                            // metres a second added to the water's, so that things come to rest
	stiffest := 0.6 * l.Mass / TickSeconds / float32(len(f.patches)) // more would overshoot within a tick
	for _, p := range f.patches {
		pose := physics.Within(l.Pose, p.pose)
		upward := pose.Rotation.Conjugate().Rotate(up)
		height := abs(upward[0])*p.size[0] + abs(upward[1])*p.size[1] + abs(upward[2])*p.size[2]
		wet := min(max((level-pose.Position[1])/height+0.5, 0), 1)
		own := l.VelocityAt(pose.Position)
		push := func(flow Vec3, pull float32) {
			flow = pose.Rotation.Conjugate().Rotate(flow)
			for axis := range flow {
				flow[axis] *= min(pull*p.drag[axis], stiffest)
			}
			l.add(pose.Rotation.Rotate(flow), pose.Position)
		}
		if wet > 0 {
			push(own.Mul(-1), wet*waterDensity/2*(own.Len()+creeping))
		}
		if wet < 1 {
			flow := g.airAt(pose.Position, f.id, true).Sub(own)
			push(flow, (1-wet)*airDensity/2*flow.Len())
		}
	}
}

// buoy is Archimedes' force, and the damping of the waves that a bobbing thing would make.
func (l *load) buoy(volume float32, centre, gravity Vec3) {
	// A lighter thing than a fortieth of its water would be shot out of it within a tick.
	const lightest, calming, calmest = 40, 5, 0.4 / TickSeconds // and the shares of its motion that it loses in a second
	displaced := min(waterDensity*volume, lightest*l.Mass)
	rate := min(calming*displaced/l.Mass, calmest)
	l.add(gravity.Mul(-displaced), centre)
	l.force[1] -= l.Mass * rate * l.Velocity[1]
	l.torque = l.torque.Sub(l.Inertia.Mul3x1(Vec3{l.Spin[0], l.Spin[1] / 4, l.Spin[2]}).Mul(rate))
}

// splash tells of something whose middle is about to go through a surface, fast.
func (g *Game) splash(id EntityID, basin *Basin, middle Vec3, radius, rising float32) {
	const slowest, shallowest = 1, 0.05 // metres a second; metres
	above := middle[1] - radius/2 - basin.level()
	if abs(rising) > slowest && (above < 0) != (above+rising*TickSeconds < 0) && basin.depth() > shallowest {
		g.emit(Event{Kind: Splashed, A: id, B: basin.Surface, Point: Vec3{middle[0], basin.level(), middle[2]}, Speed: -rising, Impulse: radius})
	}
}

// Stirred tells whether water or moving air now keeps a body awake, however still it is.
func (g *Game) Stirred(id EntityID) bool {
	i, floats := slices.BinarySearchFunc(g.plan.floaters, id, func(f floater, id EntityID) int { return int(f.id - id) })
	if !floats || g.state.Entities[id].Gone {
		return false
	}
	_, felt := g.loadOn(&g.plan.floaters[i])
	return felt
}
