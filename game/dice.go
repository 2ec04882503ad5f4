package game

import "math/rand/v2"

// dice give the only random numbers that a game has.
type dice = *rand.Rand

// dice are the same for one seed and one purpose, and unrelated for any other.
func (s *State) dice(purpose int) dice { return diceFor(s.Seed, purpose) }

func diceFor(seed uint64, purpose int) dice {
	const scatter = 0x9e3779b97f4a7c15 // neighbouring seeds would otherwise start alike

	return rand.New(rand.NewPCG(seed*scatter, uint64(purpose+1)*scatter)) //nolint:forbidigo // they come from the state's seed
}
