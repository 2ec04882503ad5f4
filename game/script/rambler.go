package script

import (
	"math"

	"tumbler/game"
	"tumbler/physics"
)

// rambler finds its way over open country: round a den and in by its mouth, and round whatever else it comes to.
type rambler struct {
	den      *game.Den
	side     float64 // that it last swerved to: 1 is left
	swerving bool
	mark     game.Vec3 // where it last made headway
	stalled  int       // ticks since then
	detour   int       // ticks for which it still goes sideways, having stalled
}

// waypoint is the next point on the way to a place.
func (r *rambler) waypoint(a actor, to game.Vec3) game.Vec3 {
	const berth, doorway = game.DenRadius + 0.7, 0.9 // metres
	den := a.game.State().Entities[r.den.Bed].Pose
	from, goal := physics.Flat(den.Local(a.player.Position)), physics.Flat(den.Local(to))
	within := func(at game.Vec3) bool {
		return at.Len() < game.DenRadius*0.7 || at.Len() < berth-0.3 && at[2] > 0 && max(at[0], -at[0]) < 1.5*doorway
	}
	porch := game.Vec3{0, 0, berth}
	switch {
	case within(from) && within(goal), within(goal) && from.Sub(porch).Len() < doorway:
		return to
	case within(from):
		return den.Apply(porch.Add(game.Vec3{0, 0, doorway}))
	case within(goal):
		goal = porch
	}
	way := goal.Sub(from)
	share := -from.Dot(way) / max(way.LenSqr(), 1e-6)
	if nearest := from.Add(way.Mul(share)); share > 0 && share < 1 && nearest.Len() < berth-0.4 {
		round := physics.Unit(game.Vec3{0, 1, 0}.Cross(from))
		if round.Dot(goal) < 0 {
			round = round.Mul(-1)
		}
		goal = physics.Unit(from).Mul(berth).Add(round.Mul(2))
	}
	return den.Apply(goal)
}

// length is about how far it is to a place.
func (r *rambler) length(a actor, to game.Vec3) float32 {
	by := r.waypoint(a, to)
	return physics.Flat(by.Sub(a.player.Position)).Len() + physics.Flat(to.Sub(by)).Len()
}

// head takes a step towards a place. If it has got nowhere for a while, it hops off sideways.
func (r *rambler) head(a actor, to game.Vec3) {
	const longestStall, detourTicks, headway = 45, 40, 0.7 // ticks, ticks, metres
	at := a.player.Position
	way := physics.Flat(r.waypoint(a, to).Sub(at))
	r.stalled++
	if at.Sub(r.mark).Len() > headway || way.Len() < headway {
		r.mark, r.stalled = at, 0
	}
	if r.stalled > longestStall {
		r.side, r.stalled, r.detour = -r.side, 0, detourTicks
	}
	r.detour = max(r.detour-1, 0)
	if r.detour > 0 {
		way = game.AimAt(100*r.side, 0).Heading().Rotate(way)
		a.press(game.Jump)
	}
	r.stride(a, r.swerve(a, way))
}

// swerve turns a way as little as clears what is just ahead. Once it has picked a side, it keeps to that until it is past.
func (r *rambler) swerve(a actor, way game.Vec3) game.Vec3 {
	const feelers, height = 1.5, 0.34 // metres
	from := a.player.Position.Add(game.Vec3{0, height, 0})
	for _, degrees := range [...]float64{0, 20, -20, 40, -40, 60, -60, 80, -80, 105, 130} {
		turned := game.AimAt(degrees*r.side, 0).Heading().Rotate(way)
		feeler := physics.Limit(turned, feelers)
		feeler[1] = a.game.GroundHeight(from[0]+feeler[0], from[2]+feeler[2]) - a.game.GroundHeight(from[0], from[2])
		free, _ := a.game.Clearance(physics.Ray{From: from, Motion: feeler}, a.player) // one that fails is blocked
		if free < 1 || degrees < 0 && r.swerving {
			continue
		}
		r.swerving = degrees != 0
		if degrees < 0 {
			r.side = -r.side
		}
		return turned
	}
	return way
}

// stride walks along a way, and brings the view round to it at leisure.
func (r *rambler) stride(a actor, way game.Vec3) {
	const following, pitch = 0.06, -10 // of the turn, each tick; degrees
	if way.Len() > 1 {
		bearing, _ := game.Bearing(way)
		a.yaw += math.Remainder(bearing-a.yaw, 360) * following
	}
	a.pitch += (pitch - a.pitch) * following
	a.stride(way, 1)
}
