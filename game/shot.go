package game

import (
	"slices"

	"tumbler/game/swarm"
	"tumbler/physics"
)

const (
	// maxShots is the most that can fly at once. A gun fires no more until some are spent.
	maxShots = 4096
	// shotRadius is in metres. Bodies meet only a shot's centre.
	shotRadius = 0.2

	ricochetPunch = 3
	standOff      = 0.01 // metres from a surface at which a ricochet starts
)

// Shot is one projectile. It has no padding, so a list of them is hashed as one block of memory.
type Shot struct {
	From, Position Vec3 // where it began the last tick, and ended it
	Velocity       Vec3
	Gunner         EntityID
	Age            int32 // ticks
	Ricochets      uint16
	Punch          uint16 // hits that it has still to give
}

// volley is the working memory of the shots, with an entry for each. None of it outlasts a tick.
type volley struct {
	rays   []physics.Ray
	hits   []physics.Hit
	darts  []swarm.Dart // the way that each goes, up to what stops it
	struck []EntityID   // which is that, if it is a body or a spawner
}

func shotFilter() physics.Filter {
	return physics.Filter{Layer: thingLayer, Ignore: playerLayer}
}

// stop ends a shot's way for this tick, at a fraction of what was left of it.
func (v *volley) stop(shot int, fraction float32, at EntityID) {
	v.darts[shot].Motion, v.struck[shot] = v.darts[shot].Motion.Mul(fraction), at
}

// fight flies the swarm and the shots. The physics serves one thread at a time, so this one traces
// the shots through it while the others steer.
func (g *Game) fight() {
	w := g.Swarm()
	if w != nil {
		w.takeOff(g)
	}
	if g.level.Gun != nil {
		g.traceShots()
	}
	if w != nil {
		w.land(g)
	}
	if g.level.Gun != nil {
		g.moveShots()
	}
}

// traceShots finds the first body or spawner in each shot's way.
func (g *Game) traceShots() {
	v, shots := &g.volley, g.state.Shots
	if v.rays == nil {
		*v = volley{make([]physics.Ray, maxShots), make([]physics.Hit, maxShots), make([]swarm.Dart, maxShots), make([]EntityID, maxShots)}
	}
	v.rays = v.rays[:len(shots)]
	v.hits = v.hits[:len(shots)]
	v.darts = v.darts[:len(shots)]
	v.struck = v.struck[:len(shots)]
	for i := range shots {
		v.rays[i] = physics.Ray{From: shots[i].Position, Motion: shots[i].Velocity.Mul(TickSeconds)}
	}
	g.note(g.live.world.CastRays(v.rays, shotFilter(), v.hits))
	for i, ray := range v.rays {
		v.darts[i] = swarm.Dart{From: ray.From, Motion: ray.Motion, Radius: shotRadius, Punch: shots[i].Punch}
		v.stop(i, v.hits[i].Fraction, g.live.entity(v.hits[i].Body))
	}
	for spawner := range partsOf[*Spawner](g.plan, &g.state) {
		hull := &g.state.Entities[spawner.Hull]
		for i := 0; i < len(shots) && !hull.Gone; i++ {
			if fraction, meets := swarm.Meet(v.darts[i].From.Sub(hull.Position), v.darts[i].Motion, hull.Look.Size[0]/2+shotRadius); meets {
				v.stop(i, fraction, spawner.Hull)
			}
		}
	}
}

// moveShots takes each to the end of its way, does what it does there, and drops those that are spent.
func (g *Game) moveShots() {
	v, life := &g.volley, int32(ticksIn(g.level.Gun.Life))
	for i := range g.state.Shots {
		shot, struck := &g.state.Shots[i], v.struck[i]
		shot.From, shot.Position = shot.Position, shot.Position.Add(v.darts[i].Motion)
		shot.Age++
		switch {
		case struck == Nothing:
		case g.live.bodies[struck] == v.hits[i].Body && v.hits[i].Body != 0:
			g.ricochet(shot, struck, &v.hits[i])
		default:
			g.spawnerOf(struck).suffer(g, shot)
		}
	}
	g.state.Shots = slices.DeleteFunc(g.state.Shots, func(s Shot) bool { return s.Punch == 0 || s.Age >= life })
}

func (g *Game) spawnerOf(hull EntityID) *Spawner {
	for spawner := range partsOf[*Spawner](g.plan, &g.state) {
		if spawner.Hull == hull {
			return spawner
		}
	}
	return nil
}

// ricochet mirrors a shot in a body's surface, and knocks the body.
func (g *Game) ricochet(shot *Shot, body EntityID, hit *physics.Hit) {
	closing := -shot.Velocity.Dot(hit.Normal)
	impulse := g.level.Gun.Impulse * closing / g.level.Gun.Speed
	if g.Mass(body) > 0 {
		g.note(g.live.world.AddImpulseAt(hit.Body, hit.Normal.Mul(-impulse), hit.Point))
	}
	g.dip(body, impulse*hit.Normal[1]*shotWeight)
	g.emitSome(Event{Kind: Ricocheted, A: shot.Gunner, B: body, Point: hit.Point, Normal: hit.Normal, Impulse: impulse, Speed: closing})
	if int(shot.Ricochets) == g.level.Gun.Ricochets {
		shot.Punch = 0
		return
	}
	shot.Position = hit.Point.Add(hit.Normal.Mul(standOff))
	shot.Velocity = shot.Velocity.Add(hit.Normal.Mul(2 * closing))
	shot.Ricochets, shot.Punch = shot.Ricochets+1, ricochetPunch
	nthOf[*Gun](g.plan, &g.state, 0).Ricochets++
}
