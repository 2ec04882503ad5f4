package main

import "math"

// root is a carrot's skin, along U: broken creases round it, each with a pale lip.
func root(u, v float64) tone {
	const creases = 6
	along := creases*u + 0.16*lattice{creases, 4, 61}.smooth(u, v) + 0.5
	crease := int(math.Floor(along))
	depth := 0.13 * (0.45 + lattice{creases, 5, 62}.smooth(float64(crease)/creases, v))
	switch from := fraction(along) - 0.5; {
	case math.Abs(from) < depth:
		return tone{0.74, 0.58, 0.5}
	case math.Abs(from-0.1) < depth:
		return grey(1)
	default:
		return grey(0.93 + 0.03*math.Round(1.5*lattice{3, 14, 63}.ragged(u, v)))
	}
}
