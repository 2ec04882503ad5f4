package game

import (
	"tumbler/physics"
)

// This file is what parts may do to bodies and joints. Each change goes to both the physics and the state.

func (g *Game) bodyInfo(id EntityID) physics.BodyInfo {
	info, err := g.live.world.Body(g.live.bodies[id])
	g.note(err)
	return info
}

// place puts a body somewhere, without moving it through what lies between. One that has gone stays so.
func (g *Game) place(id EntityID, state physics.BodyState) {
	if g.state.Entities[id].Gone {
		return
	}
	g.note(g.live.world.SetBodyState(g.live.bodies[id], state))
	g.state.Entities[id].BodyState = g.bodyInfo(id).BodyState
}

// knock gives a body an impulse through its centre of mass.
func (g *Game) knock(id EntityID, impulse Vec3) {
	g.note(g.live.world.AddImpulse(g.live.bodies[id], impulse, Vec3{}))
	g.state.Entities[id].BodyState = g.bodyInfo(id).BodyState
}

// remove takes an entity away, with its joints, unless it has gone already.
func (g *Game) remove(id EntityID) {
	if g.live.bodies[id] != 0 {
		g.note(g.live.world.DestroyBody(g.live.bodies[id]))
	}
	g.live.bodies[id], g.state.Entities[id].Gone = 0, true
	for _, joint := range g.plan.things[id].joints {
		g.live.joints[joint], g.state.Joints[joint].Broken = 0, true
	}
	g.endVisits(id)
	for _, p := range g.state.Present() {
		if p.Grip.Held == id || p.Focus == id {
			p.Grip, p.Focus, p.Verb, p.Working = Grip{Held: Nothing}, Nothing, 0, false
		}
	}
}

// setHolding makes a joint hold, or lets it go.
func (g *Game) setHolding(joint int, holds bool) {
	if j := &g.state.Joints[joint]; j.Broken == holds && g.live.joints[joint] != 0 {
		j.Broken, j.Force, j.Torque = !holds, 0, 0
		g.note(g.live.world.SetJointState(g.live.joints[joint], j.JointState))
	}
}

func (g *Game) setMotor(joint int, motor physics.Motor) {
	const fastest = 1000 // as for everything in the physics
	motor.Speed = min(max(motor.Speed, -fastest), fastest)
	if g.state.Joints[joint].Motor != motor && g.live.joints[joint] != 0 {
		g.state.Joints[joint].Motor = motor
		g.note(g.live.world.SetMotor(g.live.joints[joint], motor))
	}
}
