package main

import (
	"slices"
	"strings"
)

// The fifth wing's tune is a round in E minor, which has the notes of G major. Each of its lines is two bars
// over the same ground, so any line agrees with any other.
const (
	roundGround = `E3 . B3 . E4 .   C4 . . . D4 .`
	roundTune   = `
B5  .   .   .   .   .     .   .   .   .   .   .
E6  .   B5  .   G5  .     E6  .   .   .   F#6 .
G6  .   .   F#6 E6  .     G6  .   E6  .   A5  .
B5  .   E6  .   G6  .     C6  .   .   B5  A5  .
G5  A5  B5  .   .   .     E5  G5  C6  .   D6  .
E6  .   .   .   B5  D6    E6  .   G6  .   F#6 D6
B6  .   G6  .   E6  .     G6  .   .   E6  A6  .
G6  F#6 E6  .   B5  .     C6  .   E6  .   D6  .
B5  .   .   .   G5  .     G5  .   .   .   F#5 A5
E5  .   G5  .   B5  .     E6  .   C6  .   A5  .
G5  .   .   A5  B5  .     C6  B5  G5  .   F#5 .
E5  .   .   .   .   .     .   .   .   .   .   .
`
)

func clockSounds() []recipe {
	return []recipe{{"answering-round", 0, -23, answeringRound}, {"great-clock", 0, -33, greatClock}}
}

// answeringRound has the comb lead on the left. Bells answer it a line later on the right and an octave
// down, and the comb again after two, faintly. The answers run over the end, into the start of the loop.
func answeringRound(d dice) []wave {
	const quaver = 0.33 // seconds
	var box stereo
	tune, ground := strings.Fields(roundTune), strings.Fields(roundGround)
	play := func(notes []string, linesLate int, gain, pan float64, voice func(hertz float64) wave) {
		for i, note := range notes {
			if note != "." {
				at := 0.03 + quaver*float64(i+linesLate*len(ground)) + d.between(0, 0.008)
				box.add(at, gain*d.about(threeFour[i%len(threeFour)], 0.08), pan, voice(pitch(note)))
			}
		}
	}
	comb := func(hertz float64) wave { return tooth(d, hertz) }
	play(slices.Repeat(ground, len(tune)/len(ground)), 0, 0.5, 0, comb)
	play(tune, 0, 1, -0.45, comb)
	play(tune, 1, 0.55, 0.55, func(hertz float64) wave { return bell(hertz/2, 2.2) })
	play(tune, 2, 0.22, 0.1, comb)
	return box.inHall().looped(quaver * float64(len(tune)))
}

// greatClock is heard from inside: a slow escapement that the case sends back, the pendulum's draught, a
// train that runs now and then, and the quarters, far overhead.
func greatClock(d dice) []wave {
	const beats, beat = 20, 1.98 // seconds: a bar of the round
	const seconds = beats * beat
	var air, works stereo
	for ear := range air {
		air[ear] = d.noise(seconds).band(50, 240).unit().times(0.3)
	}
	for i := range beats {
		at, side := beat*float64(i)+0.03, float64(i%2*2-1)
		knock := d.box(190+25*side, 0.05).struck(0.0012).add(0, 0.25, click(d, 1300+150*side))
		for echo, gain := range [...]float64{1, 0.3, 0.1} {
			works.add(at+beat/6*float64(echo), gain, 0.4*side*float64(1-echo%2*2), knock.band(80, 3000/float64(1+echo)))
		}
		air.add(at, 0.22, -0.6*side, d.puff(0.45, 120, 520))
	}
	for t := 5.0; t < seconds; t += d.between(9, 14) {
		works.add(t, 0.14, d.between(-0.9, 0.9), ratchet(d, 14, 1.3, d.about(900, 0.2)).unit())
	}
	for i, note := range strings.Fields("E4 B3 A3 E3") {
		works.add(11*beat+beat*2/3*float64(i), 0.45, -0.2, bell(pitch(note), 6).band(100, 1400))
	}
	works = works.inHall()
	return stereo{air[0].add(0, 1, works[0]), air[1].add(0, 1, works[1])}.looped(seconds)
}
