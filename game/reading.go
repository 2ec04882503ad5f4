package game

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game/source"
	"tumbler/physics"
)

type readings = map[string]float64

// Read measures something by name, such as "crate.y", in the units of a level file.
// What has been removed reads NaN.
func (g *Game) Read(name string) (float64, error) {
	dot := strings.LastIndex(name, ".")
	if dot < 0 {
		return 0, fmt.Errorf("the reading %.64q needs an id and a quantity, as in \"crate.y\"", name)
	}
	id, quantity := source.Fold(name[:dot]), source.Fold(name[dot+1:])
	n, known := g.plan.names[id]
	all := readings{}
	switch {
	case id == "world":
		g.readWorld(all)
	case !known:
		return 0, fmt.Errorf("there is nothing with the id %.64q%s", id, g.plan.unknownID(id))
	case n.joint >= 0:
		g.readJoint(n.joint, all)
	default:
		g.readEntity(n.entity, all)
		if n.part >= 0 {
			maps.Copy(all, g.state.Parts[n.part].readings(g))
		}
	}
	value, known := all[quantity]
	if !known {
		return 0, fmt.Errorf("%s has no reading %.64q%s", id, quantity, source.Suggest(quantity, slices.Sorted(maps.Keys(all))))
	}
	return value, g.takeError()
}

func truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

func readVector(all readings, prefix string, v Vec3) {
	all[prefix+"x"], all[prefix+"y"], all[prefix+"z"] = float64(v[0]), float64(v[1]), float64(v[2])
}

func (g *Game) readEntity(id EntityID, all readings) {
	e := &g.state.Entities[id]
	spin := e.Spin.Mul(mgl32.RadToDeg(1))
	readVector(all, "", e.Position)
	readVector(all, "v", e.Velocity)
	readVector(all, "w", spin)
	all["speed"], all["spin"], all["asleep"] = float64(e.Velocity.Len()), float64(spin.Len()), truth(e.Asleep)
	_, lean := Bearing(e.Rotation.Rotate(up))
	all["tilt"] = 90 - lean
	if g.plan.things[id].body.Kind == physics.Trigger {
		all["count"], all["enters"] = float64(len(g.visits(id))), float64(e.Enters)
	}
	if i := g.PlayerOf(id); i >= 0 {
		p := &g.state.Players[i]
		all["grounded"], all["crouched"], all["holding"] = truth(p.Grounded), truth(p.Crouched), truth(p.Grip.Held != Nothing)
	}
	for quantity := range all {
		if e.Gone {
			all[quantity] = math.NaN()
		}
	}
}

// JointID is a joint's id in the level, if it has one.
func (g *Game) JointID(joint int) string { return g.plan.joints[joint].id }

// JointPosition is in degrees or metres.
func (g *Game) JointPosition(joint int) float32 {
	return g.state.Joints[joint].Position / jointUnit(g.plan.joints[joint].def.Kind)
}

func (g *Game) readJoint(joint int, all readings) {
	j := &g.state.Joints[joint]
	all["position"], all["speed"] = float64(g.JointPosition(joint)), float64(j.Speed/jointUnit(g.plan.joints[joint].def.Kind))
	all["force"], all["torque"], all["broken"] = float64(j.Force), float64(j.Torque), truth(j.Broken)
}

// readWorld sums over the dynamic bodies. Angular momentum is about the origin.
func (g *Game) readWorld(all readings) {
	var momentum, angular Vec3
	all["time"], all["awake"] = float64(g.state.Time)*TickSeconds, 0
	for id := range EntityID(len(g.plan.things)) {
		if g.plan.things[id].body.Mass > 0 && !g.state.Entities[id].Gone {
			b := g.body(id)
			momentum = momentum.Add(b.Velocity.Mul(b.Mass))
			angular = angular.Add(b.Centre.Cross(b.Velocity.Mul(b.Mass))).Add(b.Inertia.Mul3x1(b.Spin))
			all["awake"] += truth(!b.Asleep)
		}
	}
	readVector(all, "p", momentum)
	readVector(all, "l", angular)
	energy, err := g.live.world.Energy()
	g.note(err)
	all["energy"] = energy
}
