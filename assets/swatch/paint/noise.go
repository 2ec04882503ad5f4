package main

import (
	"math"
	"math/rand/v2"
)

// lattice is random numbers at the corners of a grid that repeats.
type lattice struct{ across, down, seed int }

// at is from 0 to 1. Each corner has any number of draws.
func (l lattice) at(column, row, draw int) float64 {
	corner := (column%l.across+l.across)%l.across + l.across*((row%l.down+l.down)%l.down)
	const scramble = 0x9e3779b97f4a7c15
	return float64(rand.NewPCG(uint64(corner+1)*scramble, uint64(l.seed<<8+draw)*scramble).Uint64()>>11) / (1 << 53)
}

func (l lattice) cell(u, v float64) (column, row int, x, y float64) {
	x, y = u*float64(l.across), v*float64(l.down)
	return int(math.Floor(x)), int(math.Floor(y)), x - math.Floor(x), y - math.Floor(y)
}

// smooth drifts between -1 and 1.
func (l lattice) smooth(u, v float64) float64 {
	column, row, x, y := l.cell(u, v)
	ease := func(from, to, share float64) float64 { return from + (to-from)*share*share*(3-2*share) }
	return 2*ease(ease(l.at(column, row, 0), l.at(column+1, row, 0), x), ease(l.at(column, row+1, 0), l.at(column+1, row+1, 0), x), y) - 1
}

// ragged is smooth with finer detail.
func (l lattice) ragged(u, v float64) float64 {
	finer := func(by int) float64 { return lattice{l.across * by, l.down * by, l.seed + by}.smooth(u, v) }
	return 0.7*l.smooth(u, v) + 0.25*finer(3) + 0.1*finer(7)
}

// spot is the nearest of some scattered points, of which each cell has one. Lengths are in cells.
type spot struct {
	x, y   float64 // from it
	border float64 // how much farther the next nearest is
	luck   float64 // its own, from 0 to 1
}

func (l lattice) nearest(u, v float64) (s spot) {
	column, row, x, y := l.cell(u, v)
	best, second := math.Inf(1), math.Inf(1)
	for i := range 9 {
		c, r := i%3-1, i/3-1
		dx, dy := x-float64(c)-l.at(column+c, row+r, 1), y-float64(r)-l.at(column+c, row+r, 2)
		if far := math.Hypot(dx, dy); far < best {
			second, best, s = best, far, spot{x: dx, y: dy, luck: l.at(column+c, row+r, 3)}
		} else {
			second = min(second, far)
		}
	}
	s.border = second - best
	return s
}

func fraction(x float64) float64 { return x - math.Floor(x) }
