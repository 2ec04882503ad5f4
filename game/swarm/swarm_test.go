package swarm

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"pgregory.net/rapid"

	"tumbler/internal/seeded"
)

func TestMain(m *testing.M) { seeded.Run(m, 200) }

const tick = 1.0 / 60

// sky makes swarmers and darts in a cube.
type sky struct {
	*rand.Rand
	middle Vec3
	side   float32
}

func newSky(seed uint64, middle Vec3, side float32) sky {
	return sky{rand.New(rand.NewPCG(seed, 1)), middle, side}
}

func (s sky) within(side float32) Vec3 {
	return Vec3{s.Float32() - 0.5, s.Float32() - 0.5, s.Float32() - 0.5}.Mul(side)
}

func (s sky) swarmers(count int) (all []Swarmer) {
	for i := range count {
		all = append(all, Breed(s.IntN(len(breeds))).Hatch(uint32(i), s.middle.Add(s.within(s.side)), s.within(2*Fastest)))
	}
	return all
}

func (s sky) darts(count int, longest float32) (all []Dart) {
	for range count {
		motion := s.within(longest)
		all = append(all, Dart{s.middle.Add(s.within(s.side)).Sub(motion.Mul(s.Float32())), motion, 0.4 * s.Float32(), uint16(1 + s.IntN(3))})
	}
	return all
}

func chasing(quarries ...Quarry) Chase {
	return Chase{Seconds: tick, Pace: 1, Floor: -1000, Quarries: quarries}
}

func fly(f *Flock, swarmers []Swarmer, chase Chase, darts []Dart) *Report {
	f.Start(swarmers, chase)
	return f.Finish(darts)
}

func wide(v Vec3) mgl64.Vec3 { return mgl64.Vec3{float64(v[0]), float64(v[1]), float64(v[2])} }

// when solves the quadratic for a dart's meeting with a swarmer that is so much larger, and is over 1 for none.
func when(d Dart, from, to Swarmer, larger float64) float64 {
	p := wide(d.From).Sub(wide(from.Position))
	v := wide(d.Motion).Sub(wide(to.Position).Sub(wide(from.Position)))
	r := float64(d.Radius+from.Breed.Traits().Radius) + larger
	a, b, c := v.Dot(v), 2*p.Dot(v), p.Dot(p)-r*r
	if c <= 0 {
		return 0
	}
	if t := (-b - math.Sqrt(b*b-4*a*c)) / (2 * a); t >= 0 && t <= 1 {
		return t
	}
	return 2
}

func TestStrikesAgreeWithABruteForceSearch(t *testing.T) {
	const graze = 1e-3 // metres, within which either answer is right
	f, strikes := NewFlock(1, 0, 0), 0
	defer f.Close()
	rapid.Check(t, func(t *rapid.T) {
		s := newSky(rapid.Uint64().Draw(t, "seed"), Vec3{rapid.Float32Range(-300, 300).Draw(t, "x"), 0.5, -7}, rapid.Float32Range(0.01, 40).Draw(t, "side"))
		before := s.swarmers(rapid.IntRange(0, 600).Draw(t, "swarmers"))
		if rapid.IntRange(0, 3).Draw(t, "knotted") == 3 {
			s.side = 0.2
			before, s.side = s.swarmers(4*int(flightShare)), 3
		}
		darts := s.darts(rapid.IntRange(0, 80).Draw(t, "darts"), rapid.SampledFrom([]float32{0, 1, 4, 40}).Draw(t, "longest"))
		chase := chasing(Quarry{Centre: s.middle})
		after := slices.Clone(before)
		for _, flown := range fly(f, slices.Clone(before), chase, nil).Survivors {
			after[flown.Serial] = flown
		}

		report := fly(f, slices.Clone(before), chase, darts)
		left := report.Strikes
		for i, d := range darts {
			surely, met := 2.0, 0
			for j := range after {
				if after[j].Life > 0 && when(d, before[j], after[j], graze) <= 1 {
					surely, met = min(surely, when(d, before[j], after[j], -graze)), met+1
				}
			}
			if len(left) == 0 || left[0].Dart != i {
				if surely <= 1 {
					t.Fatalf("dart %d passed through a swarmer at %v", i, surely)
				}
				continue
			}
			strike := left[0]
			j, at := strike.Swarmer.Serial, float64(strike.Fraction)
			if after[j].Life == 0 || at < when(d, before[j], after[j], graze) || at > when(d, before[j], after[j], -graze) {
				t.Fatalf("dart %d struck %+v at %v, where it does not meet it alive", i, after[j], at)
			}
			if at > surely && met < throng {
				t.Fatalf("dart %d struck at %v, but met another at %v", i, at, surely)
			}
			after[j].Life -= min(after[j].Life, d.Punch)
			left, strikes = left[1:], strikes+1
		}
		slices.SortFunc(report.Survivors, func(a, b Swarmer) int { return int(a.Serial) - int(b.Serial) })
		if want := slices.DeleteFunc(after, func(s Swarmer) bool { return s.Life == 0 }); !slices.Equal(report.Survivors, want) {
			t.Fatalf("%d survive, and not the %d that should", len(report.Survivors), len(want))
		}
	})
	if strikes < 500 {
		t.Errorf("only %d darts struck", strikes)
	}
}

func TestAvoidanceAgreesWithABruteForceSearchWhereThereIsRoom(t *testing.T) {
	s, f := newSky(1, Vec3{40, 40, 40}, 14), NewFlock(1, 0, 0)
	defer f.Close()
	fly(f, s.swarmers(900), chasing(Quarry{}), nil)
	pushed, wrong := 0, 0
	for i, own := range f.grid.sorted {
		var got, want Vec3
		for j, other := range f.grid.sorted {
			if off := own.Position.Sub(other.Position); j != i && off.Len() < Spacing {
				want = want.Add(off.Normalize().Mul(stiffness).Add(other.Velocity.Sub(own.Velocity).Mul(conformity)).Mul(Spacing - off.Len()))
			}
		}
		if want.Len() > 0 {
			want, pushed = want.Mul(min(hardestPush/want.Len(), 1)), pushed+1
		}
		if f.grid.avoid(i, 0, &got); got.Sub(want).Len() > 0.01 {
			wrong++
		}
	}
	if pushed < 200 || wrong > 2 { // the table's end may cut a row short
		t.Errorf("of %d that are pushed, %d are pushed wrongly", pushed, wrong)
	}
}

func TestAnyNumberOfThreadsGivesTheSameBits(t *testing.T) {
	for _, side := range []float32{60, 1} {
		var first Report
		for _, threads := range []int{1, 2, 16} {
			s := newSky(2, Vec3{}, side)
			swarmers, all := s.swarmers(16*worthSharing), Report{}
			f := NewFlock(threads, len(swarmers), 300)
			chase := chasing(Quarry{Height: 1.8, Radius: 0.3, Centre: Vec3{0.9, 0, 0}}, Quarry{Centre: Vec3{9, 0, 0}, Height: 1, Radius: 0.3, Ward: 4})
			for chase.Tick = range 2 {
				report := fly(f, swarmers, chase, s.darts(300, 3))
				swarmers = report.Survivors
				all = Report{swarmers, append(all.Stings, report.Stings...), append(all.Strikes, report.Strikes...)}
			}
			if f.Close(); threads == 1 {
				first = all
			}
			if len(all.Stings) == 0 || len(all.Strikes) == 0 ||
				!slices.Equal(all.Survivors, first.Survivors) || !slices.Equal(all.Stings, first.Stings) || !slices.Equal(all.Strikes, first.Strikes) {
				t.Errorf("in a cube of %v m, %d threads leave %d swarmers after %d stings and %d strikes, and not just as one does",
					side, threads, len(all.Survivors), len(all.Stings), len(all.Strikes))
			}
		}
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	s := newSky(3, Vec3{}, 25)
	swarmers, darts, chase := s.swarmers(3*worthSharing), s.darts(200, 2), chasing(Quarry{Height: 1.8, Radius: 0.3})
	f := NewFlock(4, len(swarmers), len(darts))
	defer f.Close()
	if allocations := testing.AllocsPerRun(10, func() { swarmers = fly(f, swarmers, chase, darts).Survivors }); allocations != 0 {
		t.Errorf("a tick allocates %v times", allocations)
	}
}

func TestAThrongFromOnePointKeepsClearOfItselfAndTheFloor(t *testing.T) {
	swarmers := make([]Swarmer, 1500)
	for i := range swarmers {
		swarmers[i] = Mite.Hatch(uint32(i), Vec3{12, 1, 0}, Vec3{})
	}
	f, chase := NewFlock(1, len(swarmers), 0), chasing(Quarry{Centre: Vec3{0, 1, 0}})
	defer f.Close()
	chase.Floor = 0
	for chase.Tick = range 600 {
		swarmers = fly(f, swarmers, chase, nil).Survivors
	}
	touching, radius := 0, Mite.Traits().Radius
	for _, s := range swarmers {
		if s.Position[1] < radius-1e-3 || !(s.Position.Len() < 20) {
			t.Fatalf("one is at %v", s.Position)
		}
		if slices.ContainsFunc(swarmers, func(o Swarmer) bool { return o.Serial != s.Serial && o.Position.Sub(s.Position).Len() < 2*radius }) {
			touching++
		}
	}
	if touching > len(swarmers)/10 {
		t.Errorf("%d of %d touch another", touching, len(swarmers))
	}
}

func TestEachStingsTheNearestQuarryFromAboveOrBelow(t *testing.T) {
	chase := chasing(Quarry{Centre: Vec3{-20, 0, 0}, Height: 1.8, Radius: 0.3}, Quarry{Centre: Vec3{20, 0, 0}, Height: 1.8, Radius: 0.3})
	swarmers := []Swarmer{Mite.Hatch(0, Vec3{-15, 12, 0}, Vec3{}), Beetle.Hatch(1, Vec3{15, -12, 0}, Vec3{})}
	f := NewFlock(1, len(swarmers), 0)
	defer f.Close()
	for chase.Tick = 0; chase.Tick < 1200 && len(swarmers) > 0; chase.Tick++ {
		report := fly(f, swarmers, chase, nil)
		for _, sting := range report.Stings {
			if s := sting.Swarmer; sting.Quarry != int(s.Serial) || s.Position.Sub(chase.Quarries[s.Serial].Centre).Len() > 0.9+Spacing/2 {
				t.Errorf("there was the sting %+v", sting)
			}
		}
		swarmers = report.Survivors
	}
	if len(swarmers) > 0 {
		t.Errorf("after 20 s there are still %+v", swarmers)
	}
}
