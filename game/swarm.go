package game

import (
	"cmp"
	"runtime"
	"slices"

	"tumbler/game/source"
	"tumbler/game/swarm"
	"tumbler/physics"
)

// SwarmKeys is the [swarm] table.
//
// Flyers that make for the nearest player, keep clear of each other, and burst on touch, which costs
// the player `health`. They pass through bodies. Spawners release them, wave by wave. Its id is
// `swarm`, and [The swarm](swarm.md) has the breeds.
type SwarmKeys struct {
	// The middle of the floor that they keep above. With nobody to chase they circle over it, or
	// round the first `[[reactor]]`.
	At Vec3 `toml:"at" is:"point" range:"-100000 100000"`
	// That can be alive at once.
	Most int `toml:"most" range:"1 500000" default:"50000"`
	// What a player who falls to it is told.
	Reason string `toml:"reason" is:"text" default:"The swarm brought you down."`
	// Left out, there is one, from the start.
	Waves []WaveKeys `toml:"waves"`
}

// WaveKeys is one of a swarm's waves.
//
// It lasts until the next, and the last for ever. Each spawner says what it releases in which.
type WaveKeys struct {
	// Seconds since the attempt began. They must rise.
	After float32 `toml:"after" need:"yes" range:"0 36000"`
	// Multiplies the speed of every swarmer.
	Pace float32 `toml:"pace" range:"0.1 4" default:"1"`
	// Shown as it begins.
	Notice string `toml:"notice" is:"text"`
}

// Swarm is the part that runs the waves, and flies State.Swarmers.
type Swarm struct {
	Self           EntityID
	Reason         string
	Wave           int // from 1; zero before the first
	Hatched, Slain int
}

// swarming is the working memory of a swarm. None of it outlasts a tick.
type swarming struct {
	flock    *swarm.Flock
	quarries [MaxPlayers]swarm.Quarry // the players in their order, or else what is left to circle
	players  [MaxPlayers]int          // that those are
}

const swarmID = "swarm"

// addTo comes before the tables, so that they can name it, and so that a wave begins before its spawners tick.
func (k *SwarmKeys) addTo(p *plan, at source.Place) {
	for i := 1; i < len(k.Waves); i++ {
		if k.Waves[i].After <= k.Waves[i-1].After {
			p.failf(at.Key("waves").Index(i), "the wave is after %v s, which is no later than the one before", k.Waves[i].After)
		}
	}
	p.checkLine(at, "reason", k.Reason)
	p.waves = k.Waves
	if len(p.waves) == 0 {
		p.waves = []WaveKeys{{Pace: 1}}
	}
	self := p.add(thing{id: swarmID, at: at}, physics.Pose{Position: k.At}, Appearance{})
	p.addPart(self, &Swarm{Self: self, Reason: k.Reason})
}

// Swarm is the level's, or nil.
func (g *Game) Swarm() *Swarm { return nthOf[*Swarm](g.plan, &g.state, 0) }

func (w *Swarm) tick(g *Game) {
	if g.swarming.flock == nil { // not before, since a level is also built only to be checked
		g.swarming.flock = swarm.NewFlock(cmp.Or(g.threads, runtime.GOMAXPROCS(0)), g.level.Swarm.Most, maxShots)
	}
	g.state.Swarmers = slices.Grow(g.state.Swarmers, max(g.level.Swarm.Most-len(g.state.Swarmers), 0))
	if waves := g.plan.waves; w.Wave < len(waves) && g.state.Time >= ticksIn(waves[w.Wave].After) && g.state.InPlay() {
		w.begin(g, w.Wave+1)
	}
	if !g.state.Unleashed && g.state.anyone(func(p *Player) bool { return p.Buttons.Command() == Unleash }) {
		w.unleash(g)
	}
}

func (w *Swarm) begin(g *Game, wave int) {
	w.Wave = wave
	g.emit(Event{Kind: Surged, A: Nothing, B: w.Self})
	if notice := g.plan.waves[wave-1].Notice; notice != "" {
		g.notify(notice)
	}
}

// hatch adds as many of some swarmers as there is room for. Place gives each its position and velocity from a point in the unit ball.
func (w *Swarm) hatch(g *Game, breed swarm.Breed, count int, place func(luck Vec3) (at, velocity Vec3)) {
	for range min(count, g.level.Swarm.Most-len(g.state.Swarmers)) {
		at, velocity := place(g.state.luck(w.Self, w.Hatched))
		g.state.Swarmers = append(g.state.Swarmers, breed.Hatch(uint32(w.Hatched), at, velocity))
		w.Hatched++
	}
}

// unleash goes to the last wave, and fills the sky all round with as many as there can be.
func (w *Swarm) unleash(g *Game) {
	const nearest, depth, flattening = 30, 25, 0.6 // metres
	g.state.Unleashed = true
	w.begin(g, len(g.plan.waves))
	w.hatch(g, swarm.Mite, g.level.Swarm.Most, func(luck Vec3) (_, _ Vec3) {
		out := physics.Unit(luck).Mul(nearest + depth*luck.LenSqr())
		out[1] = 1 + flattening*abs(out[1])
		return g.level.Swarm.At.Add(out), Vec3{}
	})
}

// takeOff sets the swarm flying on the other threads, until land.
func (w *Swarm) takeOff(g *Game) {
	quarries := g.swarming.quarries[:0]
	for i := range g.state.Present() {
		if g.state.InPlay() {
			g.swarming.players[len(quarries)] = i
			quarries = append(quarries, g.quarry(i))
		}
	}
	if len(quarries) == 0 {
		quarries = append(quarries, g.spoils())
	}
	g.swarming.flock.Start(g.state.Swarmers, swarm.Chase{
		Tick: g.state.Time, Seconds: TickSeconds, Pace: g.plan.waves[max(w.Wave-1, 0)].Pace, Floor: g.level.Swarm.At[1], Quarries: quarries,
	})
}

// spoils are what the swarm circles when it has nobody to chase.
func (g *Game) spoils() swarm.Quarry {
	reactor := nthOf[*Reactor](g.plan, &g.state, 0)
	if reactor == nil {
		return swarm.Quarry{Centre: g.level.Swarm.At.Add(up.Mul(6))}
	}
	core := &g.state.Entities[reactor.Core]
	return swarm.Quarry{Centre: core.Position, Velocity: core.Velocity, Ward: core.Look.Size[0] * 0.7}
}

// land takes up where the swarm has flown, whom it stung, and what the shots did to it.
func (w *Swarm) land(g *Game) {
	report := g.swarming.flock.Finish(g.volley.darts)
	g.state.Swarmers = report.Survivors
	for _, sting := range report.Stings {
		s := &sting.Swarmer
		player := g.swarming.players[sting.Quarry]
		g.hurt(player, stingOf(s.Breed), s.Position, w)
		g.emitSome(Event{Kind: Slew, A: g.state.Players[player].Entity, B: Nothing, Point: s.Position, Normal: up, Breed: s.Breed})
	}
	for _, strike := range report.Strikes {
		shot, s := &g.state.Shots[strike.Dart], &strike.Swarmer
		g.volley.stop(strike.Dart, strike.Fraction, Nothing)
		shot.Punch -= strike.Wound
		e := Event{Kind: Dented, A: shot.Gunner, B: Nothing, Point: s.Position, Normal: physics.Unit(shot.Velocity), Breed: s.Breed}
		if s.Life == 0 {
			e.Kind = Slew
			w.Slain++
		}
		g.emitSome(e)
	}
}

// stingOf is the health that a breed takes.
func stingOf(breed swarm.Breed) float32 {
	return [...]float32{swarm.Mite: 10, swarm.Wasp: 12, swarm.Beetle: 20}[breed]
}

func (w *Swarm) reason() string { return w.Reason }

func (w *Swarm) readings(g *Game) readings {
	return readings{
		"alive":   float64(len(g.state.Swarmers)), // How many are.
		"hatched": float64(w.Hatched),             // How many there have been.
		"slain":   float64(w.Slain),               // How many have been shot down.
		"wave":    float64(w.Wave),                // The number of the present one, from 1.
	}
}
