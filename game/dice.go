package game

import "math/rand/v2"

// dice give the only random numbers that a game has.
type dice = *rand.Rand

const seedSpread = 0x9e3779b97f4a7c15 // multiplies seeds, since neighbouring ones would otherwise start alike

// dice are the same for one seed and one purpose, and unrelated for any other.
func (s *State) dice(purpose int) dice { return diceFor(s.Seed, purpose) }

func diceFor(seed uint64, purpose int) dice {
	return rand.New(rand.NewPCG(seed*seedSpread, uint64(purpose+1)*seedSpread)) //nolint:forbidigo // they come from the state's seed
}

// luck is the nth of an entity's own series of points, spread evenly through the unit ball. Unlike
// dice it allocates nothing, so a tick can use it.
func (s *State) luck(id EntityID, n int) Vec3 {
	var series rand.PCG
	series.Seed((s.Seed+uint64(id)<<40)*seedSpread, uint64(n+1)*seedSpread)
	for {
		bits := series.Uint64()
		if point := (Vec3{float32(int16(bits)), float32(int16(bits >> 16)), float32(int16(bits >> 32))}).Mul(1.0 / (1 << 15)); point.LenSqr() <= 1 {
			return point
		}
	}
}
