package main

import "math"

// blade tells where a point is on a leaf that lies along y, from -1 to 1. Inside it, across is within 1 of zero.
func blade(x, y, width float64) (across float64, inside bool) {
	across = x / (width * (1 - y*y) * (1 - 0.3*y))
	return across, math.Abs(y) < 1 && math.Abs(across) < 1
}

// strewn lays a leaf in each cell of a lattice, at any angle, and finds the topmost at a point.
func (l lattice) strewn(u, v, length, width float64) (across, along, luck float64, found bool) {
	column, row, x, y := l.cell(u, v)
	for i := range 9 {
		c, r := column+i%3-1, row+i/3-1
		dx, dy := (x-float64(i%3-1)-l.at(c, r, 1))/length, (y-float64(i/3-1)-l.at(c, r, 2))/length
		if dx*dx+dy*dy > 1 || l.at(c, r, 3) < luck {
			continue
		}
		sin, cos := math.Sincos(2 * math.Pi * l.at(c, r, 4))
		if off, inside := blade(dx*cos-dy*sin, dx*sin+dy*cos, width); inside {
			across, along, luck, found = off, dx*sin+dy*cos, l.at(c, r, 3), true
		}
	}
	return across, along, luck, found
}

// turf is short grass from above, with patches of clover.
func turf(u, v float64) tone {
	patch := lattice{5, 5, 21}.ragged(u, v)
	ground := tone{0.87 + 0.05*patch, 0.88 + 0.025*patch, 0.85 - 0.02*patch}
	if clover := (lattice{26, 26, 22}).nearest(u, v); clover.luck < -1.3*patch-0.1 {
		if math.Hypot(clover.x, clover.y) < 0.16+0.26*math.Abs(math.Cos(1.5*math.Atan2(clover.y, clover.x)+40*clover.luck)) {
			return tone{0.88, 0.97, 0.94}
		}
	}
	for layer, shade := range [...]float64{1.1, 1.04, 0.96, 0.88} {
		if _, _, luck, found := (lattice{20 + 3*layer, 20 + 3*layer, 23 + layer}).strewn(u, v, 0.9, 0.13); found {
			return ground.Mul(shade - 0.02 + 0.04*luck)
		}
	}
	return ground.Mul(0.93)
}

// bark is ridges between furrows, which run down the picture.
func bark(u, v float64) tone {
	u += 0.022 * lattice{6, 7, 30}.ragged(u, v)
	ridge := lattice{11, 3, 31}.nearest(u, v)
	switch face := (tone{0.9, 0.88, 0.86}).Mul(0.92 + 0.14*ridge.luck); {
	case ridge.border < 0.11:
		return tone{0.6, 0.57, 0.6}
	case ridge.border < 0.3 && ridge.x < 0:
		return face.Mul(1.08)
	case ridge.border < 0.26, lattice{48, 6, 32}.smooth(u, v) > 0.55:
		return face.Mul(0.87)
	default:
		return face
	}
}

// paperBark is a birch's: white, with dark scars and fine dashes round it.
func paperBark(u, v float64) tone {
	v += 0.004 * lattice{16, 8, 33}.smooth(u, v)
	if scar := (lattice{3, 9, 34}).nearest(u, v); scar.luck < 0.55 && math.Abs(scar.x)+3.2*math.Abs(scar.y) < 0.25+0.6*scar.luck {
		return tone{0.3, 0.28, 0.3}
	}
	if (lattice{7, 70, 35}).smooth(u, v) > 0.66 {
		return tone{0.66, 0.63, 0.62}
	}
	return grey(0.95 + 0.05*lattice{2, 14, 36}.smooth(u, v))
}

// leaves lie in layers, each darker and cooler than the one above.
func leaves(u, v float64) tone {
	for layer, shade := range [...]tone{{1, 1, 0.94}, {0.92, 0.94, 0.9}, {0.83, 0.87, 0.86}, {0.75, 0.8, 0.82}} {
		if across, along, luck, found := (lattice{8 + layer, 8 + layer, 40 + layer}).strewn(u, v, 0.72, 0.52); found {
			return shade.Mul(0.93 + 0.04*luck + 0.03*along + math.Copysign(0.02, across))
		}
	}
	return tone{0.66, 0.72, 0.76}
}

// frond has its stem down the middle, and needles that sweep forwards from that.
func frond(u, v float64) tone {
	off := math.Abs(u - 0.5)
	return grey(0.8 + 0.18*v - 0.1*math.Round(fraction(9*(v-0.9*off))) + math.Copysign(0.02, u-0.5))
}

// needles are a tier of a fir from above: rings of sprays that point outwards.
func needles(u, v float64) tone {
	const rings = 5
	out, round := 2*math.Hypot(u-0.5, v-0.5), math.Atan2(v-0.5, u-0.5)/(2*math.Pi)
	for ring := 1; ring <= rings+1; ring++ {
		sprays := lattice{7 * ring, 1, 50 + ring}
		spray, _, x, _ := sprays.cell(round+0.37*float64(ring), 0)
		luck, off := sprays.at(spray, 0, 0), math.Abs(x-0.5)
		if short := float64(ring) + 0.6*luck - 1.7*off - rings*out; short > 0 {
			return grey(1 - 0.17*min(short, 1.5) - 0.07*math.Round(fraction(4*short+3*off)))
		}
	}
	return grey(0.8)
}
