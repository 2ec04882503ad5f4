package main

import "math"

// Forage's tune is a jig that falls as leaves do, by fifths through E minor, over an accompaniment that never rests.
const leafJig = `
B5  E6  F#6 G6  F#6 E6   E3  B3  E4  G4  E4  B3
C6  .   E6  A5  .   .    A3  E4  A4  C5  A4  E4
A5  D6  E6  F#6 E6  D6   D4  A4  D5  F#4 A4  D4
B5  .   D6  G5  .   .    G3  D4  G4  B4  G4  D4
G5  C6  D6  E6  D6  C6   C4  G4  B4  E4  G4  C4
A5  .   C6  F#5 .   A5   F#3 C4  E4  A4  E4  C4
B5  A5  G5  F#5 G5  A5   B3  F#4 A4  D#4 F#4 B3
G5  .   .   E5  .   .    E3  B3  E4  G4  B4  G4

B5  E6  F#6 G6  A6  B6   E3  B3  E4  G4  B4  G4
A6  .   E6  C6  .   E6   A3  E4  A4  C5  A4  E4
F#6 G6  A6  F#6 E6  D6   D4  A4  D5  F#4 A4  C5
G6  .   D6  B5  .   D6   G3  D4  G4  B4  G4  F#4
E6  F#6 G6  E6  D6  C6   C4  G4  B4  E5  B4  G4
C6  B5  A5  E6  .   C6   A3  E4  F#4 C5  F#4 E4
B5  .   G5  F#5 .   D#5  B3  E4  G4  B3  F#4 A4
E5  .   .   .   G5  A5   E3  B3  E4  G4  F#4 D4

B5  .   .   D6  .   B5   G3  D4  G4  B4  G4  D4
A5  .   .   F#5 G5  A5   F#3 D4  A4  D5  A4  D4
G5  .   B5  E6  .   G6   E3  B3  E4  G4  B4  G4
F#6 .   .   D6  .   .    B3  F#4 B4  D5  B4  F#4
E6  .   G6  B6  .   G6   C4  G4  C5  E5  C5  G4
D#6 .   G6  A6  .   G6   C4  G4  A4  D#5 A4  G4
D6  .   B5  G5  A5  B5   G3  D4  G4  B4  G4  E4
C6  .   A5  F#5 .   A5   A3  E4  F#4 B3  D#4 F#4

B5  E6  F#6 G6  F#6 E6   E3  B3  E4  G4  E4  B3
C6  E6  A6  E6  .   C6   A3  E4  A4  C5  A4  E4
A5  D6  E6  F#6 G6  A6   D4  A4  D5  F#4 A4  C5
G6  .   D6  B5  .   .    G3  D4  G4  B4  G4  D4
E6  D6  C6  G6  .   E6   C4  G4  B4  E4  G4  C4
C6  B5  A5  F#6 .   C6   A3  E4  F#4 C5  F#4 E4
B5  .   G5  A5  .   F#5  B3  E4  G4  B3  D#4 A4
E5  .   .   .   .   .    E3  B3  F#4 G4  B4  .
`

// Meadow's is an air in G, on open fifths, in which each note has time to die away.
const longGrass = `
D6  .   .   .   B5  .    G3  D4  A4  .   .   .
A5  .   .   .   .   .    G3  .   D4  .   B4  .
G5  .   .   A5  B5  .    C4  G4  D5  .   .   .
E6  .   .   .   .   .    C4  .   G4  .   E4  .
D6  .   .   .   G6  .    B3  G4  D5  .   .   .
F#6 .   .   .   B5  .    E3  B3  G4  .   .   .
C6  .   .   B5  G5  .    A3  E4  B4  .   .   .
A5  .   .   .   .   .    D4  .   A4  .   F#4 .

B5  .   D6  .   G6  .    E3  B3  G4  .   .   .
A6  .   .   .   F#6 .    F#3 D4  A4  .   .   .
G6  .   .   .   D6  .    G3  D4  B4  .   .   .
E6  .   .   .   .   .    C4  G4  B4  .   E5  .
D6  .   .   B5  G5  .    B3  .   G4  .   .   .
E5  .   G5  .   A5  .    C4  .   G4  .   D4  .
G5  .   .   .   .   .    G3  D4  A4  B4  D5  .
.   .   .   .   .   .    G3  .   D4  .   .   .
`

// Neither ambience has wind or birds, which go by the weather and the hour.
func countrySounds() []recipe {
	return []recipe{
		{"leaf-jig", 0, -24, func(d dice) []wave { return musicBox(d, leafJig, sixEight, 0.215) }},
		{"long-grass", 0, -26, func(d dice) []wave { return musicBox(d, longGrass, threeFour, 0.5) }},
		{"woodland", 0, -37, woodland},
		{"pasture", 0, -38, pasture},
	}
}

// overStillAir loops far-off sounds over the murmur that is left when no wind blows. The air takes their treble.
func overStillAir(d dice, far stereo, seconds float64) []wave {
	far = far.inHall()
	for ear := range far {
		far[ear] = far[ear].add(0, 0.4, d.noise(seconds).band(60, 240).unit())
	}
	return stereo(effect("pad 0 0.05 sinc -4500", far[:]...)).looped(seconds)
}

// woodland is dry leaves that settle, acorns that drop, and trunks that lean on each other.
func woodland(d dice) []wave {
	const seconds = 26
	var far stereo
	for t := 0.3; t < seconds; t += d.between(0.7, 2.4) {
		far.add(t, d.between(0.15, 0.5), d.between(-1, 1), crackle(d, d.between(0.04, 0.14), 260, 1200, 4500))
	}
	for t := 3.0; t < seconds; t += d.between(6, 10) {
		pan := d.between(-0.9, 0.9)
		far.add(t, 0.45, pan, block(d, d.between(650, 900)))
		far.add(t+0.45, 0.4, pan, clod(d, 170))
		far.add(t+d.between(2, 4), 0.5, -pan, groan(d))
	}
	return overStillAir(d, far, seconds)
}

// pasture is a brook on one hand, and the bells of a flock far off on the other.
func pasture(d dice) []wave {
	const seconds = 23
	var far stereo
	for t := 0.0; t < seconds; t += d.ExpFloat64() / 45 {
		hertz := 450 * math.Exp2(d.between(0, 2))
		bubble := trace(0.06, func(t float64) float64 {
			return math.Sin(2*math.Pi*hertz*(t+4*t*t)) * min(t/0.002, 1) * math.Exp(-t/0.009)
		})
		far.add(t, 0.8*math.Pow(d.Float64(), 2), d.between(-0.9, -0.1), bubble)
	}
	notes := [...]string{"G4", "B4", "D5", "E5"}
	for t := 2.0; t < seconds; t += d.between(3, 6) {
		clank, pan := d.bowl(pitch(notes[d.IntN(len(notes))]), 0.006).struck(0.0005).band(300, 2200), d.between(0.2, 0.9)
		for swing := range 2 + d.IntN(2) {
			far.add(t+d.about(0.36, 0.15)*float64(swing), d.between(0.2, 0.5), pan, clank)
		}
	}
	return overStillAir(d, far, seconds)
}
