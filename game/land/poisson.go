package land

import (
	"math"
	"math/rand/v2"
)

// Poisson fills a disc about the origin with spots, by Bridson's method. No two are nearer than
// apart, and no place in the disc is twice that from one. They come in a random order, so any first
// few are spread over all of it.
func Poisson(dice *rand.Rand, radius, apart float32) []Spot {
	const tries = 20
	taken := NewCrowd(apart)
	var spots, open []Spot
	try := func(round Spot, distance float32) bool {
		sin, cos := math.Sincos(2 * math.Pi * dice.Float64())
		at := round.Add(Spot{float32(cos), float32(sin)}.Mul(distance))
		free := hypot(at[0], at[1]) <= radius && taken.Free(at, apart/2)
		if free {
			taken.Add(at, apart/2)
			spots, open = append(spots, at), append(open, at)
		}
		return free
	}
	for try(Spot{}, 0.99*min(radius, apart)*dice.Float32()); len(open) > 0; {
		i, grown := dice.IntN(len(open)), false
		for k := 0; k < tries && !grown; k++ {
			grown = try(open[i], apart*(1+dice.Float32()))
		}
		if !grown {
			open[i], open = open[len(open)-1], open[:len(open)-1]
		}
	}
	dice.Shuffle(len(spots), func(a, b int) { spots[a], spots[b] = spots[b], spots[a] })
	return spots
}

// Crowd is discs that further ones must keep off.
type Crowd struct {
	cell  float32
	cells map[[2]int32][]disc // each is in all that it touches
}

type disc struct {
	at     Spot
	radius float32
}

// NewCrowd is quickest for discs of about a width.
func NewCrowd(width float32) *Crowd { return &Crowd{2 * width, map[[2]int32][]disc{}} }

// Add takes one more.
func (c *Crowd) Add(at Spot, radius float32) {
	c.eachCell(at, radius, func(cell [2]int32) bool {
		c.cells[cell] = append(c.cells[cell], disc{at, radius})
		return true
	})
}

// Free tells whether a disc would overlap none.
func (c *Crowd) Free(at Spot, radius float32) bool {
	return c.eachCell(at, radius, func(cell [2]int32) bool {
		for _, other := range c.cells[cell] {
			if hypot(at[0]-other.at[0], at[1]-other.at[1]) < radius+other.radius {
				return false
			}
		}
		return true
	})
}

// eachCell stops at the first visit that fails, and tells whether none did.
func (c *Crowd) eachCell(at Spot, radius float32, visit func([2]int32) bool) bool {
	index := func(metres float32) int32 { return int32(math.Floor(float64(metres / c.cell))) }
	for x := index(at[0] - radius); x <= index(at[0]+radius); x++ {
		for z := index(at[1] - radius); z <= index(at[1]+radius); z++ {
			if !visit([2]int32{x, z}) {
				return false
			}
		}
	}
	return true
}
