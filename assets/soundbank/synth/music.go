package main

import (
	"math"
	"slices"
	"strings"
)

// A tune has a line for each bar: the melody's six quavers, and then the accompaniment's. A dot is
// a rest, through which the teeth ring on. Every tuned sound in the game is in G major, as this is.
const firstWaltz = `
B5  .   D6  .   G6  .    G3  .   D4  .   B4  .
F#6 .   .   E6  D6  .    F#3 .   D4  .   A4  .
E6  .   B5  .   G5  A5   E3  .   E4  .   B4  .
B5  .   .   .   F#5 .    B3  .   F#4 .   D5  .
G5  .   C6  .   E6  .    C4  .   E4  .   G4  .
D6  .   .   C6  B5  .    B3  .   D4  .   G4  .
C6  .   B5  .   A5  G5   A3  .   E4  .   C5  .
A5  .   .   .   D5  .    D4  .   F#4 A4  C5  .

B5  .   D6  .   G6  .    G3  D4  B4  .   G4  .
A6  .   .   G6  F#6 .    F#3 D4  A4  .   D5  .
G6  .   E6  .   B5  C6   E3  B3  G4  .   E4  .
D6  .   .   .   F6  .    D4  G4  B4  D5  B4  .
E6  .   G6  .   E6  C6   C4  G4  E5  .   G4  .
D6  .   B5  .   G5  B5   D4  G4  D5  .   B4  .
A5  .   .   C6  F#5 .    D4  A4  C5  .   D5  .
G5  .   .   .   .   .    G3  D4  G4  B4  D5  B4

E5  G5  B5  .   E6  .    E4  .   G4  .   B4  .
E6  .   .   D6  C6  .    A3  E4  C5  .   A4  .
D5  F#5 A5  .   D6  .    D4  .   F#4 .   C5  .
D6  .   .   C6  B5  .    G3  D4  B4  .   G4  .
C6  E6  G6  .   E6  .    C4  .   E4  .   G4  .
C#6 E6  A6  .   G6  .    A3  .   E4  .   C#5 .
F#6 .   E6  .   D6  .    D4  A4  D5  .   F#5 .
C6  .   A5  .   F#5 A5   D4  .   F#4 .   C5  .

B5  .   D6  .   G6  .    G3  D4  G4  B4  D5  B4
A6  .   .   G6  F#6 .    F#3 D4  A4  D5  A4  D4
G6  .   E6  .   B5  C6   E3  B3  E4  G4  B4  .
D6  .   .   .   F6  .    D4  G4  B4  D5  B4  G4
E6  .   G6  .   C7  .    C4  G4  C5  E5  G5  E5
D#6 .   G6  .   D#6 C6   C4  G4  C5  D#5 G5  .
D6  .   C6  .   A5  F#5  D4  .   A4  .   C5  .
G5  .   .   .   .   .    G3  D4  B4  D5  .   .
`

// The second wing's tune is a shanty in six-eight. It is in the Dorian mode on A, which has the notes
// of G major, so the chimes still agree with it.
const millShanty = `
E5  .   A5  A5  .   B5   A3  .   E4  A4  .   E4
C6  .   B5  A5  .   E5   A3  .   E4  C5  .   E4
G5  .   B5  D6  .   B5   G3  .   D4  B4  .   D4
G5  A5  G5  D5  .   .    G3  .   D4  G4  .   B4
E5  .   A5  A5  .   B5   A3  .   E4  A4  .   E4
C6  .   D6  E6  .   .    C4  .   G4  C5  .   G4
F#6 E6  D6  B5  .   G5   D4  .   A4  E3  .   B4
A5  .   .   .   .   .    A3  .   E4  A4  C5  E4

E5  .   A5  A5  B5  C6   A3  E4  A4  C5  .   E4
E6  .   C6  A5  .   C6   A3  E4  A4  E5  .   A4
D6  .   B5  G5  .   B5   G3  D4  G4  B4  .   D4
D6  E6  D6  B5  .   .    G3  D4  G4  D5  .   G4
C6  .   E6  G6  .   E6   C4  G4  C5  E5  .   G4
F#6 .   D6  A5  .   D6   D4  A4  D5  F#5 .   A4
E6  D6  C6  B5  .   G5   E3  B3  E4  G4  .   B4
A5  .   .   .   C6  D6   A3  E4  A4  C5  .   .

E6  .   .   G6  .   .    C4  .   G4  E5  .   G4
E6  .   D6  C6  .   E6   C4  .   G4  C5  .   G4
D6  .   .   G6  .   .    G3  .   D4  B4  .   D5
D6  .   C6  B5  .   G5   B3  .   D4  G4  .   D4
A5  .   D6  F#6 .   .    D4  .   A4  D5  .   A4
A6  .   F#6 D6  E6  F#6  F#3 .   D4  A4  .   D5
G6  .   E6  B5  .   D6   E3  .   B3  G4  .   B4
E6  .   .   B5  .   G5   E3  B3  E4  G4  B4  .

E5  .   A5  A5  .   B5   A3  E4  A4  C5  A4  E4
C6  .   B5  A5  C6  E6   A3  E4  A4  C5  E5  C5
G6  .   D6  B5  .   D6   G3  D4  G4  B4  D5  B4
G5  A5  B5  D6  .   .    G3  D4  G4  B4  G4  D4
E6  .   G6  E6  .   C6   C4  G4  C5  E5  C5  G4
D6  .   F#6 D6  .   A5   D4  A4  D5  F#5 D5  A4
B5  C6  D6  B5  .   G5   G3  .   D4  E3  .   B4
A5  .   .   .   .   .    A3  .   E4  A4  .   .
`

// metre is the stress on each of a bar's six quavers.
type metre [6]float64

var threeFour, sixEight = metre{1, 0.7, 0.85, 0.7, 0.85, 0.7}, metre{1, 0.6, 0.7, 0.92, 0.6, 0.72}

func music() []recipe {
	return []recipe{
		{"first-waltz", 0, -23, func(d dice) []wave { return musicBox(d, firstWaltz, threeFour, 0.31) }},
		{"mill-shanty", 0, -23, func(d dice) []wave { return musicBox(d, millShanty, sixEight, 0.26) }},
		{"skaters-round", 0, -23, func(d dice) []wave { return musicBox(d, skatersRound, threeFour, 0.215) }},
		{"open-door", 0, -21, reprise},
		{"fanfare", 0, -17, mono(fanfare)},
		{"solved", 0, -15, chime},
	}
}

// pitch is the frequency of a note such as "F#5".
func pitch(note string) float64 {
	names := strings.Fields("C C# D D# E F F# G G# A A# B")
	semitones := slices.Index(names, note[:len(note)-1]) + 12*int(note[len(note)-1]-'0')
	const a4 = 57
	return 440 * math.Exp2(float64(semitones-a4)/12)
}

// tooth is a steel cantilever of the comb, whose overtones are 6.27 and 17.55 times its note. A
// second tooth, a hair sharp, makes it shimmer; the case adds a faint octave and the pin's tick.
func tooth(d dice, hertz float64) wave {
	ringing := 3.6 * math.Sqrt(440/hertz) // seconds
	return body{
		lasting(hertz, ringing, 1), lasting(1.0017*hertz, 0.8*ringing, 0.3), lasting(2*hertz, ringing/2, 0.16),
		lasting(6.267*hertz, ringing/6, 0.3), lasting(17.55*hertz, ringing/25, 0.14),
	}.struck(0.0001).add(0, 0.03, d.panel(d.about(600, 0.05), 0.06).struck(0.0002))
}

// musicBox plays a tune, with the low teeth on the left. No pin is set quite true, and each
// phrase of eight bars draws breath at its end.
func musicBox(d dice, tune string, beat metre, quaver float64) []wave {
	const quavers, phrase, accompaniment = len(beat), 8, 0.5
	var box stereo
	now, bars := 0.03, slices.Collect(slices.Chunk(strings.Fields(tune), 2*quavers))
	for number, bar := range bars {
		for i, stress := range beat {
			for hand, note := range [...]string{bar[i], bar[quavers+i]} {
				if note != "." {
					gain := d.about(stress, 0.08) * [...]float64{1, accompaniment}[hand]
					box.add(now+d.between(0, 0.008)-0.012*float64(hand), gain, math.Log2(pitch(note)/600)/4, tooth(d, pitch(note)))
				}
			}
			if now += quaver; number%phrase == phrase-1 {
				now += quaver * 0.04 * float64(i)
			}
		}
	}
	return box.inHall().looped(now - 0.03)
}

// fanfare is a bugle's call, on the comb and small bells, for the brass key.
func fanfare(d dice) wave {
	const semiquaver = 0.085 // seconds
	call := rattle(d, 0.12).times(0.3)
	for i, note := range strings.Fields("D5 D5 D5 G5 . . D5 G5 B5 . D6") {
		if note != "." {
			call = call.add(0.04+semiquaver*float64(i), 0.7, bell(pitch(note), 0.6))
		}
	}
	for i, note := range strings.Fields("G4 B5 D6 G6") {
		call = call.add(0.04+12*semiquaver+0.015*float64(i), 0.5, bell(pitch(note), 1.6).add(0, 0.5, tooth(d, pitch(note))))
	}
	return call.placed()
}

// chime runs up the chord of G on small bells, and then rings it.
func chime(d dice) []wave {
	var bells stereo
	for i, note := range strings.Fields("G4 D5 G5 B5 D6") {
		bells.add(0.085*float64(i), 0.6, float64(i-2)/4, bell(pitch(note), 1.8))
	}
	for i, note := range strings.Fields("G3 G5 B5 G6") {
		bells.add(0.56+0.012*float64(i), 0.6, float64(i%2)-0.5, bell(pitch(note), 3.5).add(0, 0.6, tooth(d, pitch(note))))
	}
	bells = bells.inHall()
	left := bells[0].trimmed()
	return []wave{left, bells[1][:len(left)]}
}
