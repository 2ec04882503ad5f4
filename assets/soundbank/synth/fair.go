package main

import "math"

// The third wing's tune tumbles downhill and is carried up again, like a marble. It is in the
// Lydian mode on C, which has the notes of G major.
const skatersRound = `
G6  E6  C6  G5  C6  E6   C4  .   G4  .   E5  .
F#6 .   D6  .   A5  .    C4  .   A4  .   D5  .
G6  E6  C6  G5  C6  E6   C4  .   G4  .   E5  .
A6  .   F#6 .   .   .    C4  .   A4  D5  F#5 .
B6  G6  E6  B5  E6  G6   E4  .   B4  .   G5  .
A6  E6  C6  A5  C6  E6   A3  .   E4  .   C5  .
F#6 .   E6  .   D6  B5   D4  .   A4  .   F#4 .
D6  .   .   .   E6  F#6  G3  D4  G4  B4  .   .

G6  E6  C6  G5  C6  E6   C4  G4  .   .   E5  .
F#6 .   D6  .   A5  .    C4  A4  .   .   D5  .
G6  D6  B5  G5  B5  D6   B3  G4  .   .   D5  .
E6  .   C6  .   A5  .    A3  E4  .   .   C5  .
G5  A5  B5  C6  D6  E6   E4  .   G4  .   C5  .
F#6 .   A6  .   F#6 D6   D4  .   A4  .   D5  .
E6  .   D6  .   B5  D6   G3  .   D4  .   G4  .
C6  .   .   .   .   .    C4  G4  C5  E5  G5  E5

B5  .   .   .   E6  .    E3  B3  G4  B4  G4  B3
D6  .   .   B5  F#5 .    B3  F#4 B4  D5  B4  F#4
G5  .   .   .   C6  .    C4  G4  C5  E5  C5  G4
B5  .   .   G5  D5  .    G3  D4  G4  B4  G4  D4
E5  .   A5  .   C6  .    A3  E4  A4  C5  A4  E4
G5  .   B5  .   E6  .    E4  G4  B4  E5  B4  G4
A5  .   D6  .   F#6 .    D4  A4  D5  F#5 D5  A4
A5  B5  C6  D6  E6  F#6  D4  .   F#4 .   A4  .

G6  E6  C6  G5  C6  E6   C4  G4  E5  .   G4  .
F#6 .   D6  .   A5  D6   C4  A4  D5  .   F#5 .
G6  E6  C6  G5  E6  G6   C4  G4  E5  .   C5  .
A6  .   F#6 .   D6  .    D4  A4  D5  F#5 A5  .
C7  B6  A6  G6  F#6 E6   A3  .   E4  .   C5  .
D6  C6  B5  A5  G5  F#5  D4  .   A4  .   D5  .
G5  .   D6  .   B5  .    G3  .   D4  .   G4  .
C6  .   .   .   .   .    C4  G4  E5  .   C5  .
`

func fairSounds() []recipe { return []recipe{{"snowfield", 0, -35, snowfield}} }

// sleighBells are a strap of small slit bells, shaken once.
func sleighBells(d dice) (w wave) {
	for range 5 {
		w = w.add(d.between(0, 0.02), 1, d.bowl(d.between(2300, 3400), 0.004).ring(d.patter(0.07, 60, 0.0001).add(0, 1, blow(0.0001))).unit())
	}
	return w.unit()
}

// snowfield is thin, cold air: wind that whistles over a ridge, icicles that touch, a sleigh that
// passes, and the fair's organ when a gust brings it.
func snowfield(d dice) []wave {
	const seconds, hoofbeats = 31, 26
	var air, far stereo
	gust := d.wander(seconds, 5)
	for ear := range air {
		blowing := func(power float64) wave {
			return d.noise(seconds).shaped(func(t float64) float64 { return math.Exp(power * gust(t-0.7*float64(ear))) })
		}
		ridge := body{{pitch("E5"), 0.05, 1}, {pitch("B5"), 0.04, 0.6}}
		air[ear] = blowing(0.7).band(60, 280).unit().add(0, 0.4, ridge.ring(blowing(2.4)).unit()).add(0, 0.1, blowing(2.2).band(1800, 4500).unit())
	}
	for t := 1.0; t < seconds; t += d.between(4, 8) {
		pan := d.between(-0.9, 0.9)
		for range 2 + d.IntN(4) {
			far.add(t+d.between(0, 0.9), d.between(0.06, 0.16), pan, bell(pitch([...]string{"G6", "A6", "B6", "D7", "E7"}[d.IntN(5)]), 0.9))
		}
	}
	for beat := range hoofbeats {
		way := (float64(beat) + 0.5) / hoofbeats
		far.add(4+0.29*float64(beat), 0.25*math.Sin(math.Pi*way)*(1-0.35*float64(beat%2)), 1.6*way-0.8, sleighBells(d))
	}
	chords := [...][]string{{"C3"}, {"E4", "G4", "C5"}, {"E4", "G4", "C5"}, {"G3"}, {"E4", "G4", "C5"}, {"E4", "G4", "C5"}}
	for beat := range 3 * len(chords) {
		for _, note := range chords[beat%len(chords)] {
			far.add(19+0.43*float64(beat), 0.14*math.Sin(math.Pi*(float64(beat)+0.5)/float64(3*len(chords))), 0.5, organPipe(pitch(note)))
		}
	}
	far = far.inHall()
	return stereo{air[0].add(0, 1, far[0]), air[1].add(0, 1, far[1])}.looped(seconds)
}

// organPipe is stopped, so it has only odd harmonics.
func organPipe(hertz float64) wave {
	const length = 0.32 // seconds
	return trace(length, func(t float64) float64 {
		phase := 2*math.Pi*hertz*t + 0.3*math.Sin(2*math.Pi*6*t)
		return (math.Sin(phase) + 0.3*math.Sin(3*phase) + 0.1*math.Sin(5*phase)) * math.Sqrt(math.Sin(math.Pi*t/length))
	}).unit()
}
