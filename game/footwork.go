package game

import (
	"math"

	"tumbler/physics"
)

// This file turns the gap between an echo and its track into a tilt and an aim.

// walk is the velocity that a trace's input asked for.
func (r retracer) walk(t *trace) Vec3 {
	in := &t.input
	return walkOf(Tilt{in.Forward, in.Right}, in.Aim).Mul(r.pace(in.Buttons&Sprint != 0))
}

func (r retracer) pace(sprinting bool) float32 {
	switch build := &r.g.plan.physique; {
	case r.p.Crouched:
		return build.Creep
	case sprinting:
		return build.Sprint
	default:
		return build.Walk
	}
}

// followThrough lets an echo go on with something heavy that gives way farther than it did, as when another helps
// to push. It stays there until the player walked off.
func (r retracer) followThrough() {
	now := r.now()
	switch pushed := r.g.pushed(r.p); {
	case now.pushed == pushed && r.g.Mass(pushed) > heaviest && r.outdoes(pushed):
		along := physics.Unit(r.walk(now))
		if ahead := r.p.Position.Sub(r.place(now).Add(r.Shift)).Dot(along); ahead > restfully {
			r.Shift = r.Shift.Add(along.Mul(ahead))
		}
	case now.pushed == Nothing && now.walks() && !r.pushesOn():
		r.Shift = Vec3{}
	}
}

// outdoes tells whether a push may rightly come to more than the player's: that was in vain, or this has help.
func (r retracer) outdoes(pushed EntityID) bool {
	return !r.track.movesAt(r.Cursor) || r.g.state.anyone(func(p *Player) bool { return p != r.p && r.g.pushed(p) == pushed })
}

// pushesOn tells whether the track comes back to pushing at once, as it does where a block went by jerks.
func (r retracer) pushesOn() bool {
	for i := r.Cursor; i < min(r.Cursor+foresight, len(r.track)); i++ {
		if r.track[i].present && r.track[i].pushed != Nothing {
			return true
		}
	}
	return false
}

// closing is the velocity that follows the track, and closes a gap to it no faster than the feet can stop.
func (r retracer) closing(way Vec3, goingOn, eager bool) Vec3 {
	const quickness = 12 // the share of the gap in a second
	now, build := r.now(), r.g.live.characters[r.p.Entity].Build()
	grip, near := build.AirControl, float32(exactly)
	if ground := r.g.Ground(int(r.p.Entity)); ground != Nothing {
		grip = build.Acceleration * (1 - r.g.plan.things[ground].slip)
	}
	if !now.walks() && r.p.Stride == (Vec3{}) {
		near = restfully
	}
	var mend Vec3
	if way.Len() > near {
		mend = physics.Limit(way.Mul(quickness), sqrt(grip*way.Len()))
	}
	switch walk := r.walk(now); {
	case goingOn:
		return walk.Add(mend)
	case eager && way.Len() > inPlace: // it comes up at the pace that it is to go on at
		return physics.Unit(way).Mul(max(mend.Len(), walk.Len()))
	default:
		return mend
	}
}

// tilt asks for a velocity. It sprints if a walk is too slow.
func (r retracer) tilt(in *Input, wish Vec3) {
	if now := &r.now().input; wish == r.walk(r.now()) && in.Aim == now.Aim { // so that no rounding disturbs it
		in.Forward, in.Right, in.Buttons = now.Forward, now.Right, in.Buttons|now.Buttons&Sprint
		return
	}
	sprinting := wish.Len() > r.pace(false)
	if sprinting {
		in.Buttons |= Sprint
	}
	tilt := physics.Limit(in.Aim.Heading().Conjugate().Rotate(wish).Mul(FullTilt/r.pace(sprinting)), FullTilt)
	in.Right, in.Forward = int8(math.Round(float64(tilt[0]))), int8(math.Round(float64(-tilt[2])))
}

// turn goes towards an aim as fast as the player turned, and a little faster.
func (r retracer) turn(to Aim) Aim {
	const quickest = 10 * aimPerDegree // in a tick
	most := quickest + r.now().input.Aim.from(r.track[max(r.Cursor-1, 0)].input.Aim)
	if left := r.p.Aim.from(to); left > most {
		return r.p.Aim.Towards(to, float32(most/left))
	}
	return to
}
