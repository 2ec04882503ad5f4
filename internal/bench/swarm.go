package bench

import (
	"cmp"
	_ "embed"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"time"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/game/swarm"
	"tumbler/physics"
)

//go:embed swarm.toml
var arena []byte

// Swarmers is how many the swarm scene has.
const Swarmers = 50_000

const (
	shotsInFlight = 2000
	density       = 1.5 // swarmers in a cubic metre, as they start
	warmUp        = 90  // ticks
)

// SwarmFigures are what the swarm scene adds to a result. The times are of a tick.
type SwarmFigures struct {
	Cores            int     `json:"cores"`
	Allocations      uint64  `json:"allocations"` // in a tick, rounded down as by go test
	OneCoreMS        float64 `json:"one_core_ms"`
	TenfoldMS        float64 `json:"tenfold_ms"`
	CrowdedMS        float64 `json:"crowded_ms"`
	CrowdedTenfoldMS float64 `json:"crowded_tenfold_ms"`
}

// Siege is a swarm that closes on a player who fires in all directions. Between ticks, those that
// were killed come back at its outside, and the shots that were spent are fired again.
type Siege struct {
	Swarmers int
	Crowded  bool // between ticks they are all put back into one cubic metre, in the line of fire
	Threads  int  // zero: one for each core

	Game   *game.Game
	random *rand.Rand
}

// Start gives the siege a game that is well under way, and is the caller's to close.
func (s *Siege) Start() error {
	file, err := levelfile.Parse("swarm.toml", arena)
	if err != nil {
		return err
	}
	file.Swarm.Most, s.random = s.Swarmers, rand.New(rand.NewPCG(1, 1))
	if s.Game, err = game.New(&file.Level, game.Options{Threads: s.Threads}); err != nil {
		return err
	}
	s.replenish(0)
	for i := 0; i < warmUp && err == nil; i++ {
		_, err = s.Step()
	}
	return err
}

// Step gives the time that the game's whole tick took.
func (s *Siege) Step() (time.Duration, error) {
	start := time.Now()
	err := s.Game.Step()
	took := time.Since(start)
	s.replenish(0.8)
	return took, err
}

// direction is any that is not downwards.
func (s *Siege) direction() vec3 {
	return physics.Unit(at(s.random.NormFloat64(), math.Abs(s.random.NormFloat64()), s.random.NormFloat64()))
}

// replenish puts swarmers into a dome about the player, but not into the inner share of its volume.
func (s *Siege) replenish(hollow float64) {
	state := s.Game.State()
	player, spot := &state.Players[0], vec3{0, 3, -8}
	for len(state.Swarmers) < s.Swarmers {
		volume := float64(s.Swarmers) / density * (hollow + (1-hollow)*s.random.Float64())
		out := s.direction().Mul(float32(math.Cbrt(volume * 1.5 / math.Pi)))
		state.Swarmers = append(state.Swarmers, swarm.Mite.Hatch(s.random.Uint32(), player.Eye.Add(out), vec3{}))
	}
	for i := 0; s.Crowded && i < len(state.Swarmers); i++ {
		state.Swarmers[i].Position = spot.Add(vec3{s.random.Float32(), s.random.Float32(), s.random.Float32()}).Sub(vec3{0.5, 0.5, 0.5})
	}
	for len(state.Shots) < shotsInFlight {
		way := s.direction().Sub(vec3{0, 0.3, 0})
		if s.Crowded && len(state.Shots)%4 == 0 { // some to hit, and some to pass close by, which is dearer
			way = way.Add(spot.Sub(player.Eye))
		}
		velocity := physics.Unit(way).Mul(s.Game.Level().Gun.Speed)
		age := s.random.Int32N(game.TicksPerSecond) // so that they are not all spent at once
		state.Shots = append(state.Shots, game.Shot{From: player.Eye, Position: player.Eye, Velocity: velocity, Gunner: player.Entity, Age: age, Punch: 1})
	}
}

type siegeTiming struct {
	tickMS      float64
	allocations uint64
	slain       int
	hash        game.Hash
}

func (s Siege) time(ticks int) (siegeTiming, error) {
	if err := s.Start(); err != nil {
		return siegeTiming{}, err
	}
	defer s.Game.Close()
	var spent time.Duration
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	for range ticks {
		took, err := s.Step()
		if spent += took; err != nil {
			return siegeTiming{}, err
		}
	}
	runtime.ReadMemStats(&after)
	return siegeTiming{Milliseconds(spent) / float64(ticks), (after.Mallocs - before.Mallocs) / uint64(ticks), s.Game.Swarm().Slain, s.Game.State().Hash()}, nil
}

// Swarm times a siege on all cores and on one, and then, for a tenth as many ticks, the larger and the crowded ones.
func Swarm(swarmers, ticks int) (result Result, failure error) {
	timed := func(s Siege, ticks int) siegeTiming {
		timing, err := s.time(ticks)
		failure = cmp.Or(failure, err)
		return timing
	}
	all, one := timed(Siege{Swarmers: swarmers}, ticks), timed(Siege{Swarmers: swarmers, Threads: 1}, ticks)
	result = Result{Scene: "swarm", TickMS: all.tickMS, Check: "ok", SwarmFigures: &SwarmFigures{
		Cores: runtime.GOMAXPROCS(0), Allocations: max(all.allocations, one.allocations), OneCoreMS: one.tickMS,
		TenfoldMS:        timed(Siege{Swarmers: 10 * swarmers}, ticks/10).tickMS,
		CrowdedMS:        timed(Siege{Swarmers: swarmers, Crowded: true}, ticks/10).tickMS,
		CrowdedTenfoldMS: timed(Siege{Swarmers: 10 * swarmers, Crowded: true}, ticks/10).tickMS,
	}}
	switch {
	case all.hash != one.hash:
		result.Check = fmt.Sprintf("it ends as %v on all cores, but as %v on one", all.hash, one.hash)
	case all.slain < ticks:
		result.Check = fmt.Sprintf("only %d swarmers were shot", all.slain)
	}
	return result, failure
}
