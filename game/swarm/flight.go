package swarm

import "math"

// The loops of this file and of avoid.go work on single numbers, since Go keeps no array in registers.

const (
	squads    = 32 // that each take their own way, so that a swarm comes in streams and not as a ball
	squadBits = 4  // of a serial, that differ among those who hatch together and join one squad

	weave       = 0.45 // metres that a squad aims aside for each that it has to go
	widestWeave = 9
	slowest     = 0.8  // of its breed's speed
	cruising    = 0.35 // of its own, in a throng

	cushion     = 0.8 // metres above the floor at which they begin to pull up
	cushionPush = 30  // metres a second each second, for each metre below that
	wardPush    = 90  // metres a second each second
)

// squad is how some of the swarm are flying just now.
type squad struct {
	x, y, z float32 // where they aim, about their quarry
	cunning float32 // a share of their breed's
}

// drill moves each squad's aim along a slow loop of its own.
func (f *Flock) drill() {
	seconds := float64(f.chase.Tick) * float64(f.chase.Seconds)
	for i := range f.squads {
		own := float64(i) / squads
		sin, cos := math.Sincos(seconds*(own-0.5)*1.4 + 40*own)
		_, cunning := math.Modf(float64(i) * math.Phi)
		f.squads[i] = squad{float32(cos), float32(0.45 + 0.5*math.Sin(seconds*0.6+17*own)), float32(sin), float32(cunning)}
	}
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func (f *Flock) nearest(at *Vec3) (quarry int) {
	least := float32(math.MaxFloat32)
	for i := 0; len(f.chase.Quarries) > 1 && i < len(f.chase.Quarries); i++ {
		if d := f.chase.Quarries[i].Centre.Sub(*at).LenSqr(); d < least {
			quarry, least = i, d
		}
	}
	return quarry
}

// fly reads one share of the sorted swarm, and writes its next state.
func (f *Flock) fly(task int) {
	from, to := flightShare.of(task, len(f.flown))
	stung := false
	for i := from; i < to; i++ {
		s, next := &f.grid.sorted[i], &f.flown[i]
		q := &f.chase.Quarries[0]
		if len(f.chase.Quarries) > 1 {
			q = &f.chase.Quarries[f.nearest(&s.Position)]
		}
		var push Vec3
		room := f.grid.avoid(i, uint32(f.chase.Tick), &push)
		f.steer(s, q, room, &push)
		f.move(s, &push, next)
		if q.touches(next) {
			next.Life, stung = 0, true
		}
	}
	f.stung[task], f.knots[task] = stung, f.tie(from, to)
}

// steer adds the acceleration with which a swarmer makes for its quarry, or is thrown back from it.
func (f *Flock) steer(s *Swarmer, q *Quarry, room float32, push *Vec3) {
	const hair = 1e-6 // keeps a length from being zero
	breed, squad := &breeds[s.Breed], &f.squads[s.Serial>>squadBits%squads]
	luck := s.Serial * 0x9e3779b1
	speed := breed.Speed * f.chase.Pace * (slowest + (1-slowest)/(1<<16)*float32(int32(luck>>16)))

	x, y, z := q.Centre[0]-s.Position[0], q.Centre[1]-s.Position[1], q.Centre[2]-s.Position[2]
	far := root(x*x + y*y + z*z + hair)
	if far < q.Ward {
		back := wardPush / far
		push[0], push[1], push[2] = push[0]-x*back, push[1]-y*back, push[2]-z*back
	}
	lead, aside := far/speed, far*weave
	if most := breed.Cunning * squad.cunning; lead > most {
		lead = most
	}
	if aside > widestWeave {
		aside = widestWeave
	}
	x, y, z = x+q.Velocity[0]*lead+squad.x*aside, y+squad.y*aside, z+q.Velocity[2]*lead+squad.z*aside
	// What zeal it lacks goes into holding its course, so that a throng flows and never hovers.
	zeal := breed.Zeal + (1-breed.Zeal)*room
	vx, vy, vz := s.Velocity[0], s.Velocity[1], s.Velocity[2]
	wanted := zeal * speed / root(x*x+y*y+z*z+hair)
	kept := (1-zeal)*cruising*speed/root(vx*vx+vy*vy+vz*vz+hair) - 1
	push[0] += (x*wanted + vx*kept) * breed.Agility
	push[1] += (y*wanted + vy*kept) * breed.Agility
	push[2] += (z*wanted + vz*kept) * breed.Agility
}

// move keeps a swarmer above the floor and under the top speed, which the search for strikes relies on.
func (f *Flock) move(s *Swarmer, push *Vec3, next *Swarmer) {
	seconds := f.chase.Seconds
	x, y, z := s.Velocity[0]+push[0]*seconds, s.Velocity[1]+push[1]*seconds, s.Velocity[2]+push[2]*seconds
	if height := s.Position[1] - f.chase.Floor - breeds[s.Breed].Radius; height < cushion {
		y = max(y+(cushion-height)*cushionPush*seconds, -height/seconds)
	}
	if square := x*x + y*y + z*z; square > Fastest*Fastest {
		scale := Fastest / root(square)
		x, y, z = x*scale, y*scale, z*scale
	}
	next.Position[0], next.Position[1], next.Position[2] = s.Position[0]+x*seconds, s.Position[1]+y*seconds, s.Position[2]+z*seconds
	next.Velocity[0], next.Velocity[1], next.Velocity[2] = x, y, z
	next.Serial, next.Breed, next.Life = s.Serial, s.Breed, s.Life
}

func (q *Quarry) touches(s *Swarmer) bool {
	x, z, reach := s.Position[0]-q.Centre[0], s.Position[2]-q.Centre[2], q.Radius+breeds[s.Breed].Radius
	if x*x+z*z >= reach*reach || q.Radius == 0 {
		return false
	}
	y := max(s.Position[1]-q.Centre[1], q.Centre[1]-s.Position[1], q.Height/2-q.Radius) - (q.Height/2 - q.Radius)
	return x*x+y*y+z*z < reach*reach
}
