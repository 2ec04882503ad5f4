package script

import (
	"math"

	"tumbler/game"
	"tumbler/game/swarm"
	"tumbler/physics"
)

const (
	closeBy          = 9  // metres
	mostClose        = 48 // swarmers that it heeds within that
	mostFar          = 48 // and beyond it, as a sample of the rest
	bearings         = 16
	cornered         = 10 // the peril of the safest way, above which there is no way out on foot
	usualArenaRadius = 25 // metres, where no floor of tiles says
)

// lookout is what a gunner has seen of the swarm, and of the arena.
type lookout struct {
	middle game.Vec3
	radius float32
	seen   []sighting
	close  []int // reused
}

// sighting is a swarmer that stands for so many.
type sighting struct {
	swarm.Swarmer
	many float32
}

// look takes a bounded sample of the swarm.
func (l *lookout) look(a actor) {
	level, all, eye := a.game.Level(), a.game.State().Swarmers, a.player.Eye
	l.middle, l.radius = level.Swarm.At, usualArenaRadius
	if len(level.Tiles) > 0 {
		l.middle, l.radius = level.Tiles[0].At, level.Tiles[0].Radius
	}
	l.seen, l.close = l.seen[:0], l.close[:0]
	for i := range all {
		at := &all[i].Position
		if x, y, z := at[0]-eye[0], at[1]-eye[1], at[2]-eye[2]; x*x+y*y+z*z < closeBy*closeBy {
			l.close = append(l.close, i)
		}
	}
	for i, stride := 0, 1+len(l.close)/mostClose; i < len(l.close); i += stride {
		l.seen = append(l.seen, sighting{all[l.close[i]], float32(stride)})
	}
	for i, stride := 0, 1+len(all)/mostFar; i < len(all); i += stride {
		if all[i].Position.Sub(eye).Len() >= closeBy {
			l.seen = append(l.seen, sighting{all[i], float32(stride)})
		}
	}
}

// within is how many metres inside the arena's edge a point is.
func (l *lookout) within(at game.Vec3) float32 {
	return l.radius - physics.Flat(at.Sub(l.middle)).Len()
}

// safestWay weighs the peril of running each way against the edge, a change of course and a lure.
func (l *lookout) safestWay(from game.Vec3, speed float32, last, lure game.Vec3) (best game.Vec3, peril float32) {
	const soon, later = 0.45, 1.1 // seconds
	least := float32(math.MaxFloat32)
	for i := range bearings {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / bearings)
		way := game.Vec3{float32(sin), 0, float32(cos)}
		near, far := from.Add(way.Mul(speed*soon)), from.Add(way.Mul(speed*later))
		danger := l.peril(near, soon) + l.peril(far, later)/3
		cost := danger + 8*max(1.5-l.within(near), 0) + 0.4*max(2-l.within(far), 0) - way.Dot(last) - 4*way.Dot(lure)
		if cost < least {
			best, peril, least = way, danger, cost
		}
	}
	return best, peril
}

// peril grows with the swarmers that will be near a place in so many seconds.
func (l *lookout) peril(feet game.Vec3, seconds float32) (sum float32) {
	const chest, soft = 1, 2.5 // metres
	for i := range l.seen {
		s := &l.seen[i]
		x := s.Position[0] + s.Velocity[0]*seconds - feet[0]
		y := s.Position[1] + s.Velocity[1]*seconds - feet[1] - chest
		z := s.Position[2] + s.Velocity[2]*seconds - feet[2]
		nearness := soft * soft / (soft*soft + x*x + y*y + z*z)
		sum += s.many * nearness * nearness
	}
	return sum
}
