package main

import (
	"math"
	"math/rand/v2"
)

// paintedLeaf lies on a card that runs from -1 to 1 each way.
type paintedLeaf struct {
	x, y, sin, cos float64 // its middle, and the way that it points
	shade          tone
}

// squared stretches a circle most of the way into the card's corners, since every pixel of the card is paid for.
func squared(sin, cos float64) float64 { return math.Pow(max(math.Abs(sin), math.Abs(cos)), -0.75) }

// spray is lobes of leaves, with holes round them. The leaves fan out from the middle of each lobe, and are
// paler towards its top. A leaf's half length and a lobe's radius are shares of half the card.
func spray(lobes, leavesEach int, radius, length float64) pattern {
	const goldenAngle = 2.39996
	dice := rand.New(rand.NewPCG(uint64(lobes), 1))
	var all []paintedLeaf // the topmost first
	for lobe := range lobes {
		sin, cos := math.Sincos(goldenAngle*float64(lobe) + 0.6)
		out := (1.08 - radius - length) * math.Sqrt(float64(lobe)/max(float64(lobes-1), 1)) * squared(sin, cos)
		for i := range leavesEach {
			share, angle := (float64(i)+0.5)/float64(leavesEach), goldenAngle*float64(i)+dice.Float64()
			far := radius * math.Pow(share, 0.55) * (0.8 + 0.2*dice.Float64())
			x, y := far*math.Cos(angle), far*math.Sin(angle)
			heading := math.Atan2(y+0.5*radius, x) + 1.9*(dice.Float64()-0.5)
			lit := min(0.8-0.3*y/radius-0.22*share+0.36*(dice.Float64()-0.5), 1)
			shade := tone{0.6, 0.68, 0.72}.Mul(1 - lit).Add(tone{1, 1, 0.94}.Mul(lit))
			inside := func(at float64) float64 { return min(max(at, length-0.95), 0.95-length) }
			all = append(all, paintedLeaf{inside(out*cos + x), inside(out*sin + y), math.Sin(heading), math.Cos(heading), shade})
		}
	}
	return func(u, v float64) tone {
		for i := range all {
			l := &all[i]
			if dx, dy := (2*u-1-l.x)/length, (2*v-1-l.y)/length; dx*dx+dy*dy < 1 {
				along := dx*l.cos + dy*l.sin
				if across, inside := blade(dy*l.cos-dx*l.sin, along, 0.52); inside {
					return l.shade.Mul(0.96 + 0.025*along + math.Copysign(0.015, across))
				}
			}
		}
		return hole
	}
}

// greenwood is all that a tree needs on one sheet, so that it is one draw: two strips of bark that repeat
// downwards, three sprays of finer and finer leaves, a tier of needles, a frond and a plain patch.
// assets/kit/foliage.go knows where each lies.
func greenwood() pattern {
	const strip, cell, gutter = 0.125, 0.375, 0.002
	plain := func(_, _ float64) tone { return grey(1) }
	cells := [...]pattern{spray(1, 38, 0.9, 0.2), spray(11, 17, 0.33, 0.13), spray(19, 26, 0.26, 0.08), needles, frond, plain}
	return func(u, v float64) tone {
		switch across := (u - 2*strip) / cell; {
		case u < gutter || u > 1-gutter || across > 0 && (v < gutter || v > 1-gutter):
			return grey(holeGrey)
		case u < strip:
			return bark(u*3.5, 3*v)
		case u < 2*strip:
			return paperBark(u*6, 2*v)
		default:
			return cells[int(across)+2*int(v/cell)](fraction(across), fraction(v/cell)/min((1-math.Floor(v/cell)*cell)/cell, 1))
		}
	}
}
