package main

import "math"

// The fourth wing's tune is a barcarolle. It is in the Lydian mode on C, which has the notes of G major.
const barcarolle = `
G5  .   E6  E6  .   D6   C4  G4  E5  G4  E5  G4
F#6 .   .   D6  .   .    C4  A4  D5  A4  D5  A4
G5  .   E6  E6  .   G6   C4  G4  E5  G4  E5  G4
F#6 .   E6  D6  .   .    C4  A4  D5  F#5 D5  A4
D6  .   B5  B5  .   G5   B3  G4  D5  G4  D5  G4
A5  .   C6  E6  .   .    A3  E4  C5  E4  C5  E4
D6  .   C6  A5  .   F#5  D4  A4  C5  A4  D5  A4
G5  .   .   .   .   .    C4  G4  C5  E5  C5  G4

B5  .   .   G6  .   .    E3  B3  G4  B4  G4  B3
F#6 .   D6  B5  .   .    B3  F#4 D5  F#4 D5  F#4
C6  .   .   A6  .   .    A3  E4  C5  E5  C5  E4
G6  .   E6  B5  .   D6   E3  B3  G4  B4  G4  E4
E6  .   G6  B6  .   G6   C4  G4  E5  G4  E5  G4
A6  .   F#6 D6  .   E6   D4  A4  F#5 A4  F#5 A4
G6  .   D6  B5  .   C6   G3  D4  B4  D5  B4  D4
A5  .   .   .   .   F#5  D4  A4  D5  A4  F#4 D4

G5  C6  E6  E6  .   D6   C4  G4  E5  G4  E5  G4
F#6 .   A6  D6  .   .    C4  A4  D5  A4  F#5 A4
G5  C6  E6  G6  .   B6   C4  G4  E5  G4  E5  G4
A6  .   F#6 D6  .   .    C4  A4  D5  F#5 D5  A4
G6  .   D6  B5  .   D6   B3  G4  D5  G4  D5  G4
E6  .   C6  A5  .   C6   A3  E4  C5  E4  C5  E4
B5  .   A5  F#5 .   D6   D4  A4  C5  A4  D5  A4
C6  .   .   .   .   .    C4  G4  C5  E5  G5  .
`

// harbourSounds are those of wind and water. The loops are steady, since the game makes gusts and flows.
func harbourSounds() []recipe {
	return []recipe{
		{"barcarolle", 0, -23, func(d dice) []wave { return musicBox(d, barcarolle, sixEight, 0.34) }},
		{"harbour", 0, -33, harbour},
		{"fan", 0, -25, mono(fan)},
		{"canvas", 0, -26, mono(luffing)},
		{"sluice", 0, -24, mono(func(d dice) wave { return torrent(d, 4).looped(4) })},
		{"depths", 0, -27, mono(depths)},
		{"splash", 3, -20, mono(func(d dice) wave { return splash(d, 1).placed() })},
		{"great-splash", 2, -15, mono(func(d dice) wave { return splash(d, 2.6).add(0, 1, d.thump(60)).placed() })},
		{"stroke", 3, -27, mono(func(d dice) wave { return slosh(d, 0.13).placed() })},
		{"step-water", 3, -27, mono(func(d dice) wave { return slosh(d, 0.05).placed() })},
	}
}

// bubble rings at a pitch that its size sets, and that rises as it nears the surface.
func bubble(hertz float64) wave {
	damping := 0.043*hertz + 0.0014*math.Pow(hertz, 1.5) // each second
	return trace(6/damping, func(t float64) float64 {
		return math.Sin(2*math.Pi*hertz*t*(1+0.05*damping*t)) * math.Exp(-damping*t) * min(t*hertz, 1)
	})
}

// bubbles are so many a second, between two pitches. The small ones are faint.
func bubbles(d dice, seconds, often, low, high float64) wave {
	water := make(wave, frames(seconds))
	for t := 0.0; t < seconds; t += d.ExpFloat64() / often {
		hertz := low * math.Pow(high/low, d.Float64())
		water = water.add(t, d.Float64()*math.Sqrt(low/hertz), bubble(hertz))
	}
	return water.unit()
}

// splash is a slap, the gulp of the hollow as it closes, and the spray coming down. A larger one is slower and lower.
func splash(d dice, size float64) wave {
	spray := bubbles(d, 0.9*size, 500, 900, 6000).shaped(swell(0.11 * size)).unit()
	return d.puff(0.012*size, 500/size, 6000).add(0.02, 0.6, d.puff(0.06*size, 700/size, 4500)).
		add(0.05*size, 0.7, bubbles(d, 0.12*size, 60, 330/size, 800/size)).add(0.1*size, 0.45, spray)
}

// slosh is water that is pushed aside, and runs back.
func slosh(d dice, peak float64) wave {
	return d.puff(peak, 300, 1800).add(peak/2, 0.8, bubbles(d, 8*peak, 160, 450, 3000).shaped(swell(peak)).unit())
}

func torrent(d dice, seconds float64) wave {
	return bubbles(d, seconds, 900, 350, 5000).add(0, 0.7, d.noise(seconds).band(400, 4500).unit()).add(0, 0.5, d.noise(seconds).band(70, 300).unit())
}

func depths(d dice) wave {
	const seconds = 5
	return d.noise(seconds).band(45, 170).unit().add(0, 0.6, bubbles(d, seconds, 7, 160, 520)).looped(seconds)
}

// fan is air that each blade chops as it passes, over the note of the duct.
func fan(d dice) wave {
	const seconds, passes = 4, 7.5 // a second: five blades, at the rotor's pace
	air := d.noise(seconds).shaped(func(t float64) float64 { return 1 + 0.4*math.Sin(2*math.Pi*passes*t) })
	duct := body{{pitch("G2"), 0.03, 1}, {pitch("D3"), 0.03, 0.6}, {pitch("G3"), 0.03, 0.3}}.ring(air)
	return air.band(120, 700).unit().add(0, 0.6, duct.unit()).add(0, 0.35, d.noise(seconds).band(900, 3500).unit()).looped(seconds)
}

// luffing is canvas that shakes, and now and then cracks.
func luffing(d dice) (cloth wave) {
	const seconds = 3
	for t := 0.0; t < seconds; t += d.between(0.08, 0.2) {
		hard := d.Float64()
		cloth = cloth.add(t, 0.4+0.6*hard, d.puff(0.016, 90, 600).add(0.008, 0.5*hard*hard, d.puff(0.004, 700, 3500)))
	}
	return cloth.looped(seconds)
}

// harbour is slow surf on a mole, water that laps at the quay, halyards, gulls, and the bell of a buoy.
func harbour(d dice) []wave {
	const seconds, breakers = 37, 5
	var sea, far stereo
	for ear := range sea {
		sea[ear] = d.noise(seconds).band(70, 700).unit().times(0.2)
	}
	for i := range breakers {
		at, pan := (float64(i)+d.between(0, 0.3))*seconds/breakers, d.between(-0.7, 0.7)
		sea.add(at, d.about(1, 0.25), pan, d.puff(1.7, 70, 600))
		sea.add(at+1.4, d.about(0.3, 0.25), -pan, d.puff(1.5, 900, 4200))
	}
	for t := 0.0; t < seconds; t += d.between(0.9, 2.2) {
		sea.add(t, d.between(0.12, 0.35), d.between(-1, 1), slosh(d, d.between(0.1, 0.2)))
	}
	for t := 3.0; t < seconds; t += d.between(7, 12) {
		far.add(t, d.between(0.15, 0.3), d.between(-0.9, 0.9), gull(d))
		for i := range 3 {
			far.add(t+3+0.4*float64(i), d.about(0.07, 0.4), 0.7, d.bowl(1500, 0.006).struck(0.0003))
		}
	}
	for _, t := range [...]float64{12, 13.7, 29} {
		far.add(t, 0.3, -0.6, bell(pitch("E4"), 4).band(200, 1600))
	}
	far = far.inHall()
	return stereo{sea[0].add(0, 1, far[0]), sea[1].add(0, 1, far[1])}.looped(seconds)
}
