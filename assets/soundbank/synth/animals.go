package main

import (
	"math"
	"strings"
)

// animalSounds are a skunk's, an eagle's, and those of their day.
func animalSounds() []recipe {
	return []recipe{
		{"paw", 3, -31, mono(func(d dice) wave {
			return d.puff(0.004, 250, 1100).add(0.012, 0.3, crackle(d, 0.006, 2500, 2000, 6000)).placed()
		})},
		{"munch", 3, -20, mono(munch)},
		{"eaten", 0, -21, mono(func(dice) wave { return bell(pitch("G5"), 0.9).band(200, 3000).placed() })},
		{"freed", 0, -20, mono(func(d dice) wave { return shimmer(d, "D6 G6 B6 D7") })},
		{"full", 0, -19, mono(func(d dice) wave {
			return squeak(0.3, 620, 480).times(0.5).add(0.25, 1, phrase(d, "G5 B5 D6 . B5 G6", 0.11)).placed()
		})},
		{"burn", 0, -25, mono(func(d dice) wave {
			return block(d, pitch("B4")).add(0.09, 1, block(d, pitch("E4"))).add(0, 0.3, d.puff(0.03, 600, 2500)).placed()
		})},
		{"pant", 0, -25, mono(pant)},
		{"spray", 0, -16, mono(func(d dice) wave {
			return raspberry(d, 0.3).times(0.7).add(0.1, 1, d.puff(0.17, 2200, 7500)).add(0.1, 0.5, d.puff(0.08, 300, 1200)).placed()
		})},
		{"fizzle", 0, -24, mono(func(d dice) wave { return raspberry(d, 0.12).add(0.2, 0.6, squeak(0.16, 700, 950)).placed() })},
		{"screech", 2, -14, mono(func(d dice) wave { return scream(d, 1.15, d.about(2500, 0.04)).placed() })},
		{"swoop", 0, -17, mono(func(d dice) wave {
			return wingbeat(d).add(0.1, 0.5, scream(d, 0.3, 2900)).add(0.15, 0.9, d.puff(0.25, 500, 2600)).placed()
		})},
		{"wings", 0, -23, mono(func(d dice) wave { return wingbeats(d, 8, 0.5).looped(4) })},
		{"scold", 0, -18, mono(func(d dice) wave { return yelps(d, 5, 0.15, 1900, 0.94).add(0, 0.7, wingbeats(d, 3, 0.3)).placed() })},
		{"squawk", 0, -16, mono(func(d dice) wave {
			return scream(d, 0.3, 1250).add(0.35, 0.8, yelps(d, 3, 0.17, 950, 1.15)).add(0.05, 0.8, wingbeats(d, 6, 0.16)).placed()
		})},
		{"seize", 0, -14, mono(func(d dice) wave {
			return felt.thud(d).unit().add(0.05, 0.7, squeak(0.35, 900, 1700)).add(0.1, 0.8, wingbeats(d, 4, 0.24)).placed()
		})},
		{"dusk", 0, -18, mono(func(dice) wave {
			return bell(pitch("B4"), 2).add(0.55, 1, bell(pitch("G4"), 2)).add(1.1, 1.1, bell(pitch("E4"), 2.6)).placed()
		})},
		{"sleep", 0, -21, mono(func(d dice) wave { return phrase(d, "D6 B5 G5 . D5", 0.24).add(1.1, 0.4, snore(d)).placed() })},
		{"dawn", 0, -20, mono(func(d dice) wave {
			return phrase(d, "G4 D5 G5 A5 B5 D6", 0.13).add(0.7, 0.3, blackbird(d).unit()).placed()
		})},
		{"snug", 0, -16, mono(func(d dice) wave {
			return phrase(d, "B5 E6 F#6 G6 . D6 . B5 A5", 0.17).add(1.6, 1.3, phrase(d, "G3 D4 B4 G5 G6", 0.04)).add(2.5, 0.35, snore(d)).placed()
		})},
		{"carried-off", 0, -18, mono(func(d dice) wave {
			return phrase(d, "B5 G5 F#5 D#5 . E4", 0.19).add(0.9, 0.25, scream(d, 1.1, 2300).band(800, 2500)).placed()
		})},
		{"benighted", 0, -18, mono(func(d dice) wave {
			return phrase(d, "E5 . C5 . B4 . . E3", 0.17).add(0, 0.4, d.puff(0.4, 250, 900)).add(0.9, 0.5, owl(d).unit()).placed()
		})},
		{"famished", 0, -18, mono(func(d dice) wave {
			return hum(0.5, 48, 75, 0.8).add(0.5, 0.8, hum(0.6, 70, 36, 0.9)).add(1, 1, phrase(d, "G5 F#5 . E5", 0.22)).placed()
		})},
	}
}

// phrase is a few notes on the comb, so many seconds apart. A dot is a rest.
func phrase(d dice, notes string, apart float64) (w wave) {
	for i, note := range strings.Fields(notes) {
		if note != "." {
			w = w.add(apart*float64(i), 1, tooth(d, pitch(note)).shaped(func(t float64) float64 { return math.Exp(-1.5 * t) }))
		}
	}
	return w.unit()
}

// munch keeps time with a meal: a tug at the roots, a pop, and four bites.
func munch(d dice) wave {
	const meal, tugging = 0.9, 0.45 // seconds, and a share of them
	sound := crackle(d, 0.07, 350, 300, 1800).times(0.4).add(meal*tugging-0.04, 0.7, whistled(0.05, 0.3, func(s float64) float64 { return 260 + 420*s }))
	for i := range 4 {
		bite := crackle(d, 0.009, 2200, 1200, 6000).add(0, 0.6, d.panel(d.about(620, 0.15), 0.15).struck(0.0005))
		sound = sound.add(meal*(tugging+(1-tugging)*float64(i)/4)+0.02, 1-0.12*float64(i), bite)
	}
	return sound.placed()
}

func squeak(seconds, from, to float64) wave {
	return whistled(seconds, 0.9, func(s float64) float64 { return from + (to-from)*s + 0.02*from*math.Sin(2*math.Pi*24*s*seconds) })
}

// pant is quick breaths, out and in, that slow as it recovers.
func pant(d dice) (breaths wave) {
	muzzle, now := body{{1250, 0.25, 1}, {2400, 0.2, 0.8}, {3900, 0.2, 0.4}}, 0.0
	for i := range 6 {
		gain := 1 - 0.11*float64(i)
		breaths = breaths.add(now, gain, muzzle.ring(d.noise(0.2).shaped(swell(0.028))).unit()).add(now+0.12, 0.3*gain, d.puff(0.022, 2000, 4500))
		now += 0.23 + 0.025*float64(i)
	}
	return breaths.trimmed()
}

func raspberry(d dice, seconds float64) wave {
	return hum(seconds, 95, 58, 0.7).add(0, 0.35, d.puff(seconds/5, 900, 4000))
}

// snore is a purr in, and a whistle out.
func snore(d dice) wave {
	purr := d.noise(0.6).shaped(func(t float64) float64 { return math.Sin(math.Pi*t/0.6) * math.Pow(math.Sin(math.Pi*27*t), 4) })
	return purr.band(180, 900).unit().add(0.7, 0.4, whistled(0.5, 0, func(s float64) float64 { return 1500 - 450*s }))
}

// scream leaps to its note and sinks, hoarsely. Its breath is wide in pitch, so that the ear can place it.
func scream(d dice, seconds, hertz float64) wave {
	roughness := d.wander(seconds, int(160*seconds))
	voice := whistled(seconds, 0.8, func(s float64) float64 {
		return hertz * (1 - 0.3*math.Exp(-s/0.04) - 0.28*s*s + 0.05*roughness(s*seconds))
	})
	return voice.shaped(func(t float64) float64 { return (1 + 0.4*math.Sin(2*math.Pi*68*t)) * math.Exp(-0.9*t/seconds) }).
		unit().add(0, 0.22, d.puff(seconds/6, 1500, 7000))
}

// yelps each have so many times the pitch of the last.
func yelps(d dice, count int, apart, hertz, ratio float64) (w wave) {
	for i := range count {
		w = w.add(apart*float64(i), 1-0.1*float64(i), scream(d, 0.6*apart, hertz*math.Pow(ratio, float64(i))))
	}
	return w.unit()
}

func wingbeat(d dice) wave { return d.puff(0.045, 90, 480).add(0.02, 0.25, d.puff(0.04, 900, 3500)) }

func wingbeats(d dice, count int, apart float64) (w wave) {
	for i := range count {
		w = w.add(apart*float64(i), d.about(1, 0.15), wingbeat(d))
	}
	return w.unit()
}
