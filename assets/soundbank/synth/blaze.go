package main

import (
	"math"
	"strings"
)

// Heist's tune is a gallop in E minor, which has the notes of G major but for its leading note.
const emberGallop = `
E5  .   E5  G5  .   B5   E3  B3  E4  E3  B3  E4
E6  .   .   B5  .   G5   E3  B3  G4  E3  B3  G4
A5  .   C6  E6  .   C6   A3  E4  A4  A3  E4  A4
B5  .   .   F#5 .   .    B3  F#4 B4  B3  D#4 F#4
E5  .   E5  G5  .   B5   E3  B3  E4  E3  B3  E4
G6  .   F#6 E6  .   C6   C4  G4  C5  C4  G4  E4
B5  C6  B5  A5  .   F#5  B3  F#4 A4  B3  D#4 F#4
E5  .   .   .   .   B5   E3  B3  E4  G4  E4  B3

E6  .   E6  G6  .   E6   E3  B3  G4  E3  B3  G4
D6  .   B5  G5  .   B5   G3  D4  B4  G3  D4  B4
C6  .   C6  E6  .   C6   A3  E4  C5  A3  E4  C5
B5  .   G5  E5  .   G5   E3  B3  G4  E3  B3  G4
A5  B5  C6  E6  .   C6   A3  E4  A4  F#3 C4  A4
B5  .   E6  G6  .   E6   G3  E4  B4  G3  E4  B4
F#6 .   D#6 B5  .   D#6  B3  F#4 A4  B3  F#4 A4
E6  .   .   .   .   .    E3  B3  E4  G4  B4  G4

G5  .   .   C6  .   E6   C4  .   G4  C4  .   G4
G6  .   .   E6  .   C6   C4  .   G4  E4  .   G4
F#6 .   .   D6  .   A5   D4  .   A4  D4  .   A4
B5  .   .   D6  .   G6   G3  .   D4  B3  .   D4
A6  .   G6  E6  .   C6   A3  .   E4  A3  .   C5
G6  .   F#6 E6  .   B5   E3  .   B3  G4  .   B3
C6  .   E6  A#5 .   E6   C4  E4  G4  C4  E4  G4
B5  .   .   D#6 .   F#6  B3  D#4 F#4 A4  F#4 D#4

G6  .   E6  B5  .   E6   E3  B3  E4  G4  E4  B3
F#6 .   D6  A5  .   D6   D4  A4  D5  D4  A4  F#4
E6  .   C6  G5  .   C6   C4  G4  C5  C4  G4  E4
D#6 .   B5  F#5 .   B5   B3  F#4 B4  B3  F#4 D#4
E6  F#6 G6  E6  .   B5   E3  B3  G4  G3  E4  B4
C6  D6  E6  C6  .   A5   A3  E4  C5  A3  E4  F#4
B5  .   G5  F#5 .   D#5  B3  E4  G4  B3  F#4 A4
E5  .   .   .   .   .    E3  B3  E4  E3  .   .
`

func blazeSounds() []recipe {
	return []recipe{
		{"ember-gallop", 0, -23, func(d dice) []wave { return musicBox(d, emberGallop, sixEight, 0.2) }},
		{"battle", 0, -25, battle},
		{"fire", 0, -27, mono(func(d dice) wave { return burning(d, 7).looped(7) })},
		{"crack", 2, -21, mono(func(d dice) wave {
			grit := d.patter(0.9, 90, 0.0003).shaped(func(t float64) float64 { return min(0.3+t, 9*(0.9-t)) })
			return d.puff(0.006, 500, 5000).add(0, 0.6, d.panel(420, 0.12).ring(grit).unit()).add(0, 0.6, d.puff(0.12, 50, 200)).placed()
		})},
		{"crumble", 2, -18, mono(func(d dice) wave {
			stones := d.patter(1.3, 60, 0.0008).shaped(func(t float64) float64 { return math.Exp(-3.5 * t) })
			return d.panel(210, 0.15).ring(stones).unit().add(0, 1, d.puff(0.06, 40, 260)).add(0.05, 0.3, d.puff(0.14, 900, 4000)).placed()
		})},
		{"loot", 0, -17, mono(loot)},
	}
}

// burning is a roar that flutters, and the snapping of timber.
func burning(d dice, seconds float64) wave {
	flutter, surge := d.wander(seconds, int(9*seconds)), d.wander(seconds, int(seconds/2))
	roar := d.noise(seconds).shaped(func(t float64) float64 { return math.Exp(0.7*flutter(t) + surge(t)) })
	snaps := d.patter(seconds, 14, 0.0002)
	for i, v := range snaps {
		snaps[i] = v * math.Abs(v) // a few are far louder than the rest
	}
	return roar.band(60, 420).unit().add(0, 0.12, roar.band(1500, 5000).unit()).add(0, 0.55, d.panel(900, 0.2).ring(snaps).unit())
}

// battle is a district on fire and, beyond it, cannon, muskets, a crowd, bugles and a tocsin.
func battle(d dice) []wave {
	const seconds = 47
	var far stereo
	for t := 0.8; t < seconds; t += d.between(2, 6.5) {
		far.add(t, d.between(1.2, 3), d.between(-0.9, 0.9), d.puff(0.02, 35, 240).add(0.12, 0.5, d.puff(0.22, 30, 130)))
	}
	for t := 3.0; t < seconds; t += d.between(4, 9) {
		volley := d.panel(260, 0.3).ring(d.patter(d.between(0.6, 1.6), 11, 0.0008).add(0, 1, blow(0.0008)))
		far.add(t, d.between(0.4, 0.8), d.between(-0.9, 0.9), volley.band(150, 1500).unit())
	}
	for t := 5.0; t < seconds; t += d.between(9, 15) {
		shout := body{{d.about(700, 0.1), 0.16, 1}, {d.about(1150, 0.1), 0.12, 0.6}} // the formants of "ah"
		far.add(t, 0.5, d.between(-0.7, 0.7), shout.ring(d.noise(6).shaped(swell(0.75))).unit())
	}
	for i, note := range strings.Fields("B3 E4 E4 G4 E4 G4 B4") {
		hertz, length := pitch(note), 0.2+0.7*float64(i/6)
		call := trace(length, func(t float64) float64 {
			return math.Sin(2*math.Pi*hertz*t+1.8*math.Sin(2*math.Pi*hertz*t)) * math.Sqrt(math.Sin(math.Pi*t/length))
		})
		far.add(17+0.24*float64(i), 0.3, 0.6, call.band(200, 1600).unit())
	}
	for i := range 8 {
		far.add(33+0.7*float64(i), 0.35, -0.5, bell(pitch("E4"), 2.5).band(200, 1400))
	}
	far = far.inHall()
	return stereo{burning(d, seconds).times(0.55).add(0, 1, far[0]), burning(d, seconds).times(0.55).add(0, 1, far[1])}.looped(seconds)
}

// loot is a handful of coins.
func loot(d dice) (coins wave) {
	for range 16 {
		fall := d.Float64()
		coins = coins.add(0.55*fall*fall, d.between(0.4, 1), d.bowl(d.between(2300, 3900), 0.003).struck(0.0001))
	}
	return coins.placed()
}
