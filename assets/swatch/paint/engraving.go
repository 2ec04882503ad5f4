package main

import "math"

// rosette is a watch dial's engine turning: wavy rings and rays about the middle, in a ruled border.
func rosette(u, v float64) tone {
	x, y := u-0.5, v-0.5
	out, round, edge := math.Hypot(x, y), math.Atan2(y, x), max(math.Abs(x), math.Abs(y))
	enamel := grey(0.86 + 0.05*lattice{4, 4, 21}.ragged(u, v))
	switch {
	case edge > 0.484:
		return grey(0.3)
	case math.Hypot(math.Abs(x)-0.39, math.Abs(y)-0.39) < 0.026: // a screw, with its slot
		return grey(1 - 0.5*truth(math.Abs(math.Abs(x)-math.Abs(y)) < 0.008))
	case math.Abs(edge-0.455) < 0.006, math.Abs(out-0.385) < 0.007, out < 0.03:
		return grey(1)
	case out > 0.385:
		return enamel.Mul(0.84 - 0.06*truth(fraction(20*(x+y)) < 0.5 != (fraction(20*(x-y)) < 0.5)))
	case out > 0.31:
		return enamel.Mul(1 - 0.3*truth(fraction(24*round/(2*math.Pi)+0.1) < 0.2))
	}
	return enamel.Mul(1.04 - 0.17*truth(fraction(17*out*(1+0.09*math.Cos(12*round))) < 0.4))
}

// graduated is an instrument's band, which runs across: a scale along each edge, and a plait between.
func graduated(u, v float64) tone {
	metal, fromMiddle := grey(0.93+0.06*lattice{3, 24, 22}.smooth(u, v)), math.Abs(v-0.5)
	mark := 0.38 - 0.09*truth(fraction(2*u+0.02) < 0.1)
	switch {
	case fromMiddle > mark && fraction(10*u+0.1) < 0.24, math.Abs(fromMiddle-0.25) < 0.014:
		return tone{0.36, 0.3, 0.3}
	case fromMiddle > 0.25, math.Abs(fromMiddle-0.16*math.Abs(math.Sin(2*math.Pi*u))) < 0.028:
		return metal
	}
	return tone{0.3, 0.4, 0.52}
}

// plating is tin plates that lap like scales, each with a row of rivets.
func plating(u, v float64) tone {
	plates := lattice{2, 4, 23}
	_, row, _, down := plates.cell(u, v+0.1)
	column, _, across, _ := plates.cell(u+0.1+float64(row%2)/4, v)
	tin := grey(0.8 + 0.12*plates.at(column, row, 0) + 0.1*down)
	switch rivet := math.Hypot((fraction(4*across)-0.5)/2, down-0.72); {
	case down < 0.09 || across < 0.03:
		return tin.Mul(0.42)
	case rivet < 0.07:
		return grey(1)
	case rivet < 0.11:
		return tin.Mul(0.6)
	}
	return tin
}

func truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

// tracery is bright leading round dim panes, as in a rose window.
func tracery(u, v float64) tone {
	x, y := math.Abs(u-0.5), math.Abs(v-0.5)
	if max(x, y) > 0.455 || math.Abs(math.Hypot(x, y)-0.3) < 0.022 {
		return tone{0.7, 1, 1}
	}
	return tone{0.16, 0.3, 0.36}
}
