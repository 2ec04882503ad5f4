package game

import "tumbler/physics"

// This file is what an echo does about a world that is not as it was.

const thrownSpeed = 2.5 // metres a second upwards

// inTheWay finds a player who keeps the echo off its track, if one does.
func (r retracer) inTheWay(way Vec3) *Player {
	const margin = 0.12                                                              // metres
	if way.Len() < inPlace || !r.p.Grounded || r.g.Mass(r.now().pushed) > heaviest { // to push, it shoulders in
		return nil
	}
	for _, other := range r.g.state.Present() {
		to := other.Position.Sub(r.p.Position)
		solid := other != r.p && r.p.Among&other.layer() == 0 && other.Among&r.p.layer() == 0
		level := other.Eye[1] > r.p.Position[1] && r.p.Eye[1] > other.Position[1]
		if solid && level && physics.Flat(to).Len() < 2*r.g.plan.physique.Radius+margin && physics.Flat(to).Dot(way) > 0 {
			return other
		}
	}
	return nil
}

// goRound turns a wish along the side of another player. If that one stands on the very spot, it waits.
func (r retracer) goRound(other *Player, way, wish Vec3) Vec3 {
	to := physics.Flat(other.Position.Sub(r.p.Position))
	side, taken := physics.Unit(to).Cross(up), way.Sub(to).Len() < 2*r.g.plan.physique.Radius
	switch {
	case taken && (r.Waited > 0 || !r.track.movesAt(r.Cursor)):
		return Vec3{}
	case taken: // it keeps abreast of its track, until that comes out on the other side
		return side.Mul(side.Dot(wish))
	case side.Dot(way) < -inPlace/10: // so that one who is dead ahead is always passed on the right
		side = side.Mul(-1)
	}
	return side.Mul(min(wish.Len(), r.pace(false)))
}

// heldBack tells whether the echo should stay where it is: on something that has yet to carry it to where the
// player got off, or to throw it; or at the brink of a drop that the player did not meet.
func (r retracer) heldBack(way, wish Vec3, fetching bool) bool {
	const astray = 0.3 // metres
	now, ahead := r.now(), min(r.Cursor+foresight, len(r.track)-1)
	if r.p.Grounded && r.track.thrownAt(r.Cursor) {
		return r.Waited < patience && r.g.Ground(int(r.p.Entity)) == r.track[r.Cursor-1].ground
	}
	if !r.p.Grounded || !now.grounded || r.p.Grip.WindUp > 0 {
		return false
	}
	next := &r.track[ahead]
	carried := r.adrift(now, 0) > astray
	if ground := r.g.Ground(int(r.p.Entity)); carried && ground == now.ground && next.present && next.ground != ground &&
		r.Waited < homing && !r.g.stillUnder(ground, r.p.Position) {
		return true
	}
	for i := r.Cursor; i <= ahead; i++ {
		if !r.track[i].grounded { // it is meant to leave the ground
			return false
		}
	}
	lost := fetching || carried || way.Len() > astray || r.adrift(next, ahead-r.Cursor) > astray
	return lost && wish != (Vec3{}) && r.brink(physics.Unit(wish), min(r.p.Position[1], now.feet[1]))
}

// thrownAt tells whether a tick is the first of a flight into which the ground threw the player.
func (t track) thrownAt(tick int) bool {
	if tick == 0 || tick+1 >= len(t) || t[tick].grounded || !t[tick+1].present {
		return false
	}
	before := &t[tick-1]
	return before.grounded && before.ground != Nothing && before.input.Buttons&Jump == 0 &&
		t[tick+1].feet[1]-t[tick].feet[1] > thrownSpeed*TickSeconds
}

// flyEarly skips to the player's flight if the ground has thrown the echo sooner, so that it does not steer back.
func (r retracer) flyEarly() {
	ground := r.now().ground
	if r.p.Grounded || r.p.Drift[1] < thrownSpeed || !r.now().grounded || ground == Nothing {
		return
	}
	for i := r.Cursor; i < min(r.Cursor+patience, len(r.track)-1) && r.track[i].ground == ground && r.track[i].feat == 0; i++ {
		if r.track.thrownAt(i + 1) {
			r.Cursor = i + 1
			return
		}
	}
}

// adrift is how far a trace's ground will be from where it was, when the trace is played in so many ticks.
func (r retracer) adrift(t *trace, ticks int) float32 {
	const gone = 1000
	if !t.present || t.ground == Nothing {
		return 0
	}
	ground := &r.g.state.Entities[t.ground]
	if ground.Gone {
		return gone
	}
	return ground.Apply(t.onGround).Add(ground.Velocity.Mul(float32(ticks) * TickSeconds)).Sub(t.feet).Len()
}

// brink tells whether there is nothing to walk on just ahead, down to well below a height. A crack is no brink.
func (r retracer) brink(ahead Vec3, height float32) bool {
	const drop = 1 // metres
	var rays [2]physics.Ray
	var hits [len(rays)]physics.Hit
	for i, far := range [...]float32{0.35, 0.65} {
		rays[i] = physics.Ray{From: r.p.Eye.Add(ahead.Mul(far)), Motion: up.Mul(height - drop - r.p.Eye[1])}
	}
	r.g.note(r.g.live.world.CastRays(rays[:], r.g.sightPast(r.p), hits[:]))
	return hits[0].Body == 0 && hits[1].Body == 0
}

// hops tells whether to try a jump, of two, at a step that the track is on top of.
func (r retracer) hops(now *trace) bool {
	const first, second = TicksPerSecond / 2, 2 * TicksPerSecond
	build := r.g.live.characters[r.p.Entity].Build()
	rise := r.place(now)[1] - r.p.Position[1]
	return (r.Waited == first || r.Waited == second) && now.grounded && r.p.Grounded && rise > build.StepHeight && rise < build.JumpHeight
}
