package main

import "math"

func grey(value float64) tone { return tone{value, value, value} }

// rock is a dressed face: blotched, pitted and here and there cracked.
func rock(u, v float64) tone {
	face := [...]tone{{0.8, 0.81, 0.85}, {0.88, 0.885, 0.9}, {0.88, 0.885, 0.9}, {0.96, 0.95, 0.93}}[int(min(max(2+3.6*lattice{4, 6, 1}.ragged(u, v), 0), 3))]
	if pit := (lattice{9, 12, 2}).nearest(u, v); pit.luck < 0.36 {
		switch size := 0.06 + 0.3*pit.luck; {
		case math.Hypot(pit.x, pit.y) < size:
			return face.Mul(0.76)
		case math.Hypot(pit.x, pit.y+0.05) < size: // its lip catches the light
			return face.Mul(1.09)
		}
	}
	crack := lattice{3, 3, 3}.nearest(u+0.02*lattice{14, 14, 4}.smooth(u, v), v+0.02*lattice{14, 14, 5}.smooth(u, v))
	if crack.border < 0.07*(lattice{4, 4, 6}.smooth(u, v)-0.3) {
		return face.Mul(0.56)
	}
	return face
}

// slab is a stone's left, top, width and height, in squares of a grid.
type slab [4]float64

// laid paints slabs that fill a grid, with worn corners, a lit edge and a dark joint.
func laid(u, v, squares, joint float64, slabs []slab) tone {
	x, y := squares*u+joint*lattice{11, 11, 7}.ragged(u, v), squares*v+joint*lattice{11, 11, 8}.ragged(u, v)
	for i, s := range slabs {
		dx, dy := squares*fraction((x-s[0])/squares)-s[2]/2, squares*fraction((y-s[1])/squares)-s[3]/2
		luck := lattice{len(slabs), 1, 9}.at(i, 0, 0)
		round := joint * (3 + 3*luck)
		depth := func(dx, dy float64) float64 {
			qx, qy := math.Abs(dx)-s[2]/2+round, math.Abs(dy)-s[3]/2+round
			return round - math.Hypot(max(qx, 0), max(qy, 0)) - min(max(qx, qy), 0)
		}
		face := rock(2*u+luck, 2*v+7*luck).Mul(0.86 + 0.18*luck)
		switch {
		case depth(dx, dy) < joint:
		case depth(dx-joint, dy-1.5*joint) < joint:
			return face.Mul(1.14)
		case depth(dx+joint, dy+2*joint) < joint:
			return face.Mul(0.78)
		default:
			return face
		}
	}
	return tone{0.38, 0.38, 0.46}
}

// stone is four courses of a wall.
func stone(u, v float64) tone {
	return laid(u, v+0.1, 4, 0.035, []slab{
		{0, 0, 2.3, 1},
		{2.3, 0, 1.7, 1},
		{1.1, 1, 1.9, 1},
		{3, 1, 2.1, 1},
		{0.3, 2, 1.5, 1},
		{1.8, 2, 2.5, 1},
		{1, 3, 1.8, 1},
		{2.8, 3, 1, 1},
		{3.8, 3, 1.2, 1},
	})
}

// flags are paving of mixed sizes.
func flags(u, v float64) tone {
	return laid(u+0.05, v+0.05, 8, 0.035, []slab{
		{0, 0, 2, 2},
		{2, 0, 1, 1},
		{3, 7, 2, 2},
		{5, 0, 2, 1},
		{7, 7, 1, 2},
		{2, 1, 2, 2},
		{4, 1, 1, 1},
		{5, 1, 2, 2},
		{7, 1, 1, 1},
		{7, 2, 2, 2},
		{1, 2, 1, 2},
		{4, 2, 1, 2},
		{2, 3, 2, 1},
		{5, 3, 2, 1},
		{0, 4, 1, 1},
		{1, 4, 2, 2},
		{3, 4, 1, 1},
		{4, 4, 2, 2},
		{6, 4, 2, 1},
		{3, 5, 1, 2},
		{6, 5, 1, 1},
		{7, 5, 2, 2},
		{1, 6, 2, 1},
		{4, 6, 1, 1},
		{5, 6, 2, 2},
		{0, 7, 1, 1},
		{1, 7, 2, 1},
	})
}

// timber has its grain across the picture, parting round knots.
func timber(u, v float64) tone {
	const lines = 14
	ring := lines*v + 1.1*lattice{2, 5, 10}.smooth(u, v) + 0.2*lattice{7, 12, 11}.smooth(u, v)
	if knot := (lattice{2, 4, 12}).nearest(u, v); knot.luck < 0.45 {
		far := math.Hypot(knot.x, knot.y)
		if far < 0.05 || math.Abs(far-0.1) < 0.012 {
			return tone{0.6, 0.55, 0.52}
		}
		ring -= 5 * knot.y * math.Exp(-far*far/0.04) * min(4*knot.border, 1)
	}
	if fraction(ring) < 0.1+0.24*(lattice{4, 15, 13}).smooth(u, v) {
		return tone{0.7, 0.66, 0.64}
	}
	return grey(0.87 + 0.11*lattice{lines, 1, 14}.at(int(math.Floor(ring)), 0, 0))
}

// planks are four boards, nailed at their butts.
func planks(u, v float64) tone {
	boards := lattice{1, 4, 15}
	_, row, _, y := boards.cell(u, v+0.1)
	luck := boards.at(0, row, 0)
	butt := math.Abs(fraction(u+float64(row%2)/2+luck/4) - 0.5)
	switch {
	case y < 0.06 || butt < 0.005:
		return grey(0.36)
	case math.Hypot(4*(butt-0.035), math.Abs(y-0.53)-0.24) < 0.04:
		return tone{0.4, 0.42, 0.5}
	case y < 0.12:
		return grey(1)
	}
	return timber(u+luck, v+3*luck).Mul(0.85 + 0.15*luck)
}

// ticking is a mattress's cloth: a broad stripe between two fine ones, and a few stains.
func ticking(u, v float64) tone {
	cloth := tone{0.98, 0.96, 0.9}
	if off := math.Abs(fraction(4*v+0.03*lattice{5, 4, 16}.smooth(u, v)) - 0.5); off < 0.13 || math.Abs(off-0.23) < 0.03 {
		cloth = tone{0.48, 0.53, 0.68}
	}
	if (lattice{3, 3, 17}).ragged(u, v) > 0.42 {
		cloth = tone{cloth[0] * 0.93, cloth[1] * 0.9, cloth[2] * 0.84}
	}
	return cloth.Mul(1 + 0.025*lattice{64, 16, 18}.smooth(u, v))
}

// iron is hammered into facets, and flecked with rust.
func iron(u, v float64) tone {
	facet := lattice{7, 7, 19}.nearest(u, v)
	switch {
	case lattice{5, 5, 20}.ragged(u, v) > 0.48:
		return tone{0.98, 0.74, 0.58}
	case facet.border < 0.07:
		return grey(0.96)
	}
	return grey(0.82 + 0.14*facet.luck)
}
