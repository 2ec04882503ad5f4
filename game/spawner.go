package game

import (
	"math"

	"tumbler/game/source"
	"tumbler/game/swarm"
	"tumbler/physics"
)

// SpawnerLook is the Model of a spawner. Its Glow is the share of its hits that it has taken.
const SpawnerLook = "spawner"

const (
	arrivalTicks  = 2 * TicksPerSecond // in which a spawner comes down, and releases nothing
	arrivalHeight = 25                 // metres
	hatchSpeed    = 7                  // metres a second
	spawnerSting  = 20                 // health
)

// SpawnerKeys is a [[spawner]] table.
//
// A turning, drifting ball that releases swarmers, and hurts to touch. It comes down from the sky
// for the first wave in which it has a brood. Shots wreck it, and after a while it comes again. A level may have 256.
type SpawnerKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	// Its centre as it first arrives.
	At Vec3 `toml:"at" need:"yes" is:"point" range:"-100000 100000"`
	// Of its ball.
	Radius float32 `toml:"radius" range:"0.3 20" default:"1.4"`
	// Metres a second at which it goes round the swarm's `at`, anticlockwise from above.
	Drift float32 `toml:"drift" range:"-50 50" default:"1.5"`
	// Degrees a second about its own upright.
	Turning float32 `toml:"turning" range:"-720 720" default:"70"`
	// That wreck it.
	Hits int `toml:"hits" range:"1 1000000" default:"60"`
	// Seconds after which it comes again.
	Returns float32 `toml:"returns" range:"0 36000" default:"25"`
	// The health that wrecking it gives back.
	Bounty float32 `toml:"bounty" range:"0 1000000" default:"12"`
	// What it releases.
	Breed source.Word `toml:"breed" oneof:"mite wasp beetle" default:"mite"`
	// How many at a time, in each wave. The last number also serves for any later waves.
	Broods []int `toml:"broods" need:"yes" range:"0 500000"`
	// Seconds from one brood to the next. Each pours out in the first half.
	Every float32 `toml:"every" range:"0.1 600" default:"4"`
}

// Spawner releases swarmers. Its entity is Gone while it is away, and glows as it is damaged.
type Spawner struct {
	Hull           EntityID
	Breed          swarm.Breed
	Broods         run // of plan.broods
	Drift, Turning float32
	Bounty         float32
	Every, Returns int // ticks
	Hits, Taken    int
	Age            int // ticks since it began to arrive; negative while it must stay away
	Flown          int // ticks for which it has ever drifted
	Wrecks         int
}

func (k SpawnerKeys) addTo(p *plan, at source.Place) {
	const mostSpawners = 256 // every shot is tried against each
	p.atMost(at, countOf[*Spawner](p), mostSpawners, "spawners")
	switch {
	case len(p.waves) == 0:
		p.failf(at, "a spawner needs the level to have a [swarm]")
	case len(k.Broods) == 0 || len(k.Broods) > len(p.waves):
		p.failf(at.Key("broods"), "there are %d broods; there must be from 1 to %d, which is one for each wave", len(k.Broods), len(p.waves))
	}
	s := &Spawner{
		Breed:  map[source.Word]swarm.Breed{"mite": swarm.Mite, "wasp": swarm.Wasp, "beetle": swarm.Beetle}[k.Breed],
		Broods: addRun(&p.broods, k.Broods),
		Drift:  k.Drift, Turning: k.Turning, Bounty: k.Bounty, Every: ticksIn(k.Every), Returns: ticksIn(k.Returns), Hits: k.Hits,
	}
	look := Appearance{Model: SpawnerLook, Size: Vec3{1, 1, 1}.Mul(2 * k.Radius), Text: string(k.Breed)}
	s.Hull = p.add(thing{id: k.ID, at: at}, physics.Pose{Position: k.At}, look)
	p.start.Entities[s.Hull].Gone = true
	p.addPart(s.Hull, s)
}

func (s *Spawner) tick(g *Game) {
	w, hull, brood := g.Swarm(), &g.state.Entities[s.Hull], 0
	if w.Wave > 0 {
		brood = g.plan.broods[min(s.Broods.From+w.Wave, s.Broods.To)-1]
	}
	if hull.Gone && (s.Age < 0 || brood == 0) {
		s.Age = min(s.Age+1, 0)
		return
	}
	s.Age++
	s.drift(g, hull)
	if hull.Gone {
		hull.Gone, hull.Velocity, s.Taken = false, Vec3{}, 0
		g.emit(Event{Kind: Arrived, A: Nothing, B: s.Hull, Point: hull.Position, Breed: s.Breed})
	}
	hull.Look.Glow = float32(s.Taken) / float32(s.Hits)
	if s.Age >= arrivalTicks {
		s.release(g, hull, brood)
	}
	for i := range g.state.Present() {
		if q := g.quarry(i); q.Centre.Sub(hull.Position).Len() < hull.Look.Size[0]/2+q.Radius {
			g.hurt(i, spawnerSting, hull.Position, w)
		}
	}
}

// drift goes round, and bobs.
func (s *Spawner) drift(g *Game, hull *Entity) {
	const bob, bobbing = 0.6, 0.9 // metres, and radians a second
	if s.Age > arrivalTicks {
		s.Flown++
	}
	middle, seconds := g.level.Swarm.At, float64(s.Flown)*TickSeconds
	out := g.plan.start.Entities[s.Hull].Position.Sub(middle)
	round := seconds * float64(s.Drift/max(physics.Flat(out).Len(), 1)) * 180 / math.Pi
	above := max(1-float32(s.Age)/arrivalTicks, 0)
	at := middle.Add(aboutY(float32(math.Mod(round, 360))).Rotate(out))
	at[1] += arrivalHeight*above*above*above + bob*float32(math.Sin(seconds*bobbing))
	hull.Velocity, hull.Position = at.Sub(hull.Position).Mul(TicksPerSecond), at
	hull.Rotation = aboutY(float32(math.Mod(float64(s.Age)*TickSeconds*float64(s.Turning), 360)))
}

// release pours a brood out evenly, flung the way that the spawner turns.
func (s *Spawner) release(g *Game, hull *Entity, brood int) {
	tick, pouring := (s.Age-arrivalTicks)%s.Every, s.Every/2
	if tick >= pouring {
		return
	}
	if tick == 0 && brood > 0 {
		g.emit(Event{Kind: Released, A: Nothing, B: s.Hull, Point: hull.Position, Breed: s.Breed})
	}
	g.Swarm().hatch(g, s.Breed, brood*(tick+1)/pouring-brood*tick/pouring, func(luck Vec3) (_, _ Vec3) {
		fling := luck.Mul(0.6).Add(hull.Rotation.Rotate(Vec3{0, 0.7, 0.6}))
		return hull.Position.Add(luck.Mul(hull.Look.Size[0] / 2)), fling.Mul(hatchSpeed)
	})
}

// suffer takes a shot.
func (s *Spawner) suffer(g *Game, shot *Shot) {
	hull := &g.state.Entities[s.Hull]
	if hull.Gone { // an earlier shot of this tick has wrecked it
		return
	}
	s.Taken, shot.Punch = s.Taken+int(shot.Punch), 0
	g.emitSome(Event{Kind: Dented, A: shot.Gunner, B: s.Hull, Point: shot.Position, Normal: physics.Unit(shot.Position.Sub(hull.Position))})
	if s.Taken >= s.Hits {
		hull.Gone, s.Age = true, -s.Returns
		s.Wrecks++
		g.mend(&g.state.Players[g.PlayerOf(shot.Gunner)], s.Bounty)
		g.emit(Event{Kind: Wrecked, A: shot.Gunner, B: s.Hull, Point: hull.Position, Breed: s.Breed})
	}
}

func (s *Spawner) readings(g *Game) readings {
	return readings{
		"there":  truth(!g.state.Entities[s.Hull].Gone), // Whether it is.
		"hits":   float64(s.Taken),                      // That it has taken since it last came.
		"wrecks": float64(s.Wrecks),                     // How often it has been wrecked.
	}
}
