package main

import (
	"math"
	"strings"
)

// Jailbreak's tune goes on tiptoe in E minor, with room between its notes to think and to listen.
const gaolNocturne = `
E5  .   .   .   G5  .    E3  .   B3  .   .   .
B5  .   .   A#5 B5  .    E3  .   G4  .   .   .
C6  .   .   .   A5  .    A3  .   E4  .   .   .
B5  .   .   .   .   .    E3  .   B3  .   G4  .
A5  .   .   G5  F#5 .    A3  .   C4  .   .   .
G5  .   .   F#5 E5  .    C4  .   G4  .   .   .
F#5 .   .   .   D#5 .    B3  .   F#4 .   A4  .
B4  .   .   .   .   .    B3  .   .   .   .   .

E5  .   G5  .   B5  .    E3  .   B3  .   G4  .
E6  .   .   D#6 E6  .    E3  .   G4  .   B4  .
F6  .   .   .   C6  .    F3  .   C4  .   A4  .
A5  .   .   .   .   .    A3  .   F4  .   C5  .
G5  .   B5  .   E6  .    B3  .   E4  .   G4  .
D#6 .   .   B5  F#5 .    B3  .   F#4 .   A4  .
E5  .   .   .   .   .    E3  .   B3  .   G4  .
.   .   .   .   .   .    E3  .   .   F#3 G3  B3

G5  .   .   .   C6  .    C4  .   G4  .   E4  .
E6  .   .   D6  C6  .    C4  .   G4  .   .   .
B5  .   .   .   D6  .    G3  .   D4  .   B4  .
G5  .   .   .   .   .    G3  .   D4  .   .   .
A5  .   C6  .   E6  .    A3  .   E4  .   C5  .
G6  .   .   F#6 E6  .    A#3 .   E4  .   C#5 .
F#6 .   .   .   D#6 .    B3  .   F#4 .   B4  .
B5  .   A5  .   F#5 .    B3  .   .   .   D#4 .

E5  .   .   .   G5  .    E3  .   B3  .   .   .
B5  .   .   A#5 B5  .    E3  .   G4  .   .   .
C6  .   .   .   E6  .    A3  .   E4  .   .   .
B5  .   .   .   .   .    G3  .   E4  .   .   .
A5  .   .   .   F5  .    A3  .   C4  .   .   .
G5  .   .   .   D#5 .    B3  .   .   .   A4  .
E5  .   .   .   .   .    E3  .   B3  .   G4  .
.   .   .   .   .   .    E3  .   .   .   .   .
`

func gaolSounds() []recipe {
	return []recipe{
		{"gaol-nocturne", 0, -26, func(d dice) []wave { return musicBox(d, gaolNocturne, threeFour, 0.34) }},
		{"dungeon", 0, -33, dungeon},
		{"dial", 3, -21, mono(func(d dice) wave { return ratchet(d, 3, 0.08, 1350).add(0.09, 1.2, click(d, 720)).placed() })},
		{"wrong-code", 0, -15, mono(wrongCode)},
		{"burst", 0, -14, mono(burst)},
		{"glasses-on", 0, -23, mono(func(d dice) wave { return shimmer(d, "B5 E6 F#6 B6") })},
		{"glasses-off", 0, -26, mono(func(d dice) wave { return shimmer(d, "F#6 E6 B5") })},
		{"read", 0, -20, mono(read)},
		{"boot", 4, -15, mono(boot)},
		{"puzzled", 0, -16, mono(func(d dice) wave { return hum(0.42, 105, 175, 0.25).add(0, 0.25, rattle(d, 0.15)).placed() })},
		{"whistle", 0, -16, mono(func(d dice) wave { return peaWhistle(d, 0.14).add(0.2, 1, peaWhistle(d, 0.55)).placed() })},
		{"grumble", 0, -18, mono(func(dice) wave { return hum(0.16, 120, 110, 0.3).add(0.2, 1, hum(0.45, 112, 72, 0.4)).placed() })},
		{"caught", 0, -14, mono(caught)},
	}
}

// dungeon is a draught that moans in the bars, water that drips, far-off chains, and an owl outside.
func dungeon(d dice) []wave {
	const seconds = 49
	var air, far stereo
	gust := d.wander(seconds, 6)
	for ear := range air {
		blowing := d.noise(seconds).shaped(func(t float64) float64 { return math.Exp(1.4 * gust(t-float64(ear))) })
		air[ear] = blowing.band(45, 170).unit().add(0, 0.3, body{{pitch("E4"), 0.03, 1}, {pitch("B4"), 0.03, 0.5}}.ring(blowing).unit()).add(0, 0.12, blowing.band(700, 3000).unit())
	}
	for t := 0.7; t < seconds; t += d.between(0.9, 4) {
		hertz := d.between(750, 1500) // a bubble's note rises as it nears the surface
		far.add(t, d.between(0.25, 0.7), d.between(-0.9, 0.9), trace(0.1, func(t float64) float64 {
			return math.Sin(2*math.Pi*hertz*(t+6*t*t)) * min(t/0.001, 1) * math.Exp(-t/0.016)
		}).unit())
	}
	for t := 6.0; t < seconds; t += d.between(11, 17) {
		far.add(t, 0.2, d.between(-0.9, 0.9), rattle(d, 0.7).band(500, 2600))
		far.add(t+5, 0.3, d.between(-0.9, 0.9), groan(d))
	}
	for _, hoot := range [...][2]float64{{15, 0.5}, {16.3, 0.12}, {16.7, 0.8}, {38, 0.6}} {
		far.add(hoot[0], 0.4, -0.7, trace(hoot[1], func(t float64) float64 {
			return math.Sin(2*math.Pi*(620*t-40*t*t)+0.6*math.Sin(2*math.Pi*17*t)) * math.Sin(math.Pi*t/hoot[1])
		}).unit())
	}
	far = far.inHall()
	return stereo{air[0].add(0, 1, far[0]), air[1].add(0, 1, far[1])}.looped(seconds)
}

// wrongCode is a bolt that is tried twice and binds, a sour chord, and the dials running back.
func wrongCode(d dice) wave {
	sour := bell(pitch("E3"), 0.9).add(0, 1, bell(pitch("A#3"), 0.9))
	return metal.thud(d).add(0.14, 0.9, metal.thud(d)).add(0.14, 0.8, sour).add(0.45, 0.45, ratchet(d, 10, 0.35, 1100)).placed()
}

// burst is a pop, a run up the chord, and small cubes that patter down.
func burst(d dice) wave {
	sound := pop(d).unit().add(0, 0.8, snap(d).unit())
	for i, note := range strings.Fields("E5 G5 B5 E6 G6 B6") {
		sound = sound.add(0.08+0.06*float64(i), 0.45, bell(pitch(note), 1.1))
	}
	for t := 0.4; t < 1.8; t += d.between(0.01, 0.07) * t {
		sound = sound.add(t, d.about(0.16/t, 0.5), block(d, d.between(1300, 2900)))
	}
	return sound.placed()
}

// shimmer is a small hinge, and a finger round the rims of some glasses.
func shimmer(d dice, notes string) wave {
	sound := click(d, 2400).times(0.6)
	for i, note := range strings.Fields(notes) {
		sound = sound.add(0.03+0.05*float64(i), 0.6, bell(pitch(note), 0.9).shaped(func(t float64) float64 { return min(t/0.06, 1) }))
	}
	return sound.placed()
}

// read is a typewriter's chatter, and its bell.
func read(d dice) wave {
	return ratchet(d, 9, 0.3, 1900).add(0.32, 1.3, bell(pitch("E6"), 0.9)).placed()
}

// boot is a heavy heel on stone, and the keys on a belt. The keys are high, so the ear can place them.
func boot(d dice) wave {
	return d.thump(d.about(85, 0.05)).add(0, 0.8, stone.step(d).unit()).add(0.05, 0.22, rattle(d, 0.16)).placed()
}

// hum is a voice behind shut lips, that slides from one note to another.
func hum(seconds, from, to, gruff float64) wave {
	phase := 0.0
	cords := trace(seconds, func(t float64) float64 {
		phase += (from + (to-from)*t*t/(seconds*seconds)) / rate
		return (phase - math.Floor(phase) - 0.5) * (1 + gruff*math.Sin(math.Pi*phase)) * math.Sqrt(math.Sin(math.Pi*t/seconds))
	})
	return body{{270, 0.25, 1}, {1050, 0.12, 0.9}, {2200, 0.1, 0.5}}.ring(cords).unit()
}

// peaWhistle warbles as its pea goes round.
func peaWhistle(d dice, seconds float64) wave {
	return trace(seconds, func(t float64) float64 {
		pea := math.Sin(2 * math.Pi * 38 * t)
		return (math.Sin(2*math.Pi*pitch("D7")*t+2.5*pea) + 0.1*d.NormFloat64()) * (0.75 + 0.25*pea) * min(t/0.015, (seconds-t)/0.04, 1)
	}).unit()
}

// caught is a hand on the collar, a laugh, and a cell door.
func caught(d dice) wave {
	sound := felt.thud(d).unit().add(0.03, 0.5, rattle(d, 0.3))
	for i := range 3 {
		sound = sound.add(0.25+0.19*float64(i), 0.7, hum(0.14, 150-14*float64(i), 115-12*float64(i), 0.35))
	}
	return sound.add(0.95, 1.2, metal.thud(d).unit()).add(0.95, 0.6, bell(pitch("E3"), 2)).add(1.3, 0.6, bolt(d).unit()).placed()
}
