package main

import "math"

// The player is a wind-up toy of felt and brass.
func actionSounds() []recipe {
	return []recipe{
		{"jump", 3, -26, mono(func(d dice) wave {
			return d.puff(0.025, 500, 2200).add(0, 0.7, spring(d.about(260, 0.05))).add(0, 0.35, click(d, 1200)).placed()
		})},
		{"land", 3, -18, mono(func(d dice) wave { return felt.thud(d).add(0.02, 0.14, rattle(d, 0.09)).placed() })},
		{"take", 2, -23, mono(func(d dice) wave { return grip(d, 420, 630) })},
		{"drop", 2, -25, mono(func(d dice) wave { return grip(d, 560, 375) })},
		{"throw", 3, -22, mono(func(d dice) wave {
			return d.puff(0.035, 900, 2600).add(0.03, 1.1, d.puff(0.05, 350, 1100)).add(0, 0.4, click(d, 1000)).placed()
		})},
		{"refuse", 0, -21, mono(func(d dice) wave { return block(d, pitch("A#3")).add(0.12, 1, block(d, pitch("G3"))).placed() })},
		{"restart", 0, -21, mono(windUp)},
		{"find", 0, -19, mono(func(dice) wave {
			return bell(pitch("G5"), 0.5).add(0.07, 1, bell(pitch("B5"), 0.5)).add(0.14, 1, bell(pitch("D6"), 0.6)).add(0.21, 1, bell(pitch("G6"), 0.9)).placed()
		})},
		{"checkpoint", 0, -22, mono(func(d dice) wave {
			return block(d, pitch("D5")).add(0.09, 0.9, bell(pitch("G5"), 0.5)).add(0.18, 1, bell(pitch("D6"), 0.8)).placed()
		})},
		{"point", 0, -22, mono(func(dice) wave { return bell(pitch("B5"), 0.2).add(0.11, 1, bell(pitch("B5"), 0.45)).placed() })},
		{"lost", 0, -18, mono(runDown)},
		{"menu-move", 0, -29, mono(func(d dice) wave { return block(d, pitch("D6")).add(0, 0.3, click(d, 1800)).trimmed() })},
		{"menu-choose", 0, -23, mono(func(d dice) wave {
			return click(d, 1300).add(0, 0.8, bell(pitch("D6"), 0.35)).add(0.06, 1, bell(pitch("G6"), 0.6)).placed()
		})},
	}
}

// block is a tuned wooden bar, free at both ends.
func block(d dice, hertz float64) wave {
	return body{{hertz, 0.04, 1}, {2.756 * hertz, 0.04, 0.6}, {5.404 * hertz, 0.04, 0.3}}.struck(0.0006).add(0, 0.08, d.puff(0.001, 800, 4000))
}

// spring is a coil let go, whose note rises as it opens.
func spring(hertz float64) wave {
	return trace(0.3, func(t float64) float64 {
		phase := 2*math.Pi*hertz*(t+2.2*t*t) + 0.8*math.Sin(2*math.Pi*31*t)
		return (math.Sin(phase) + 0.3*math.Sin(2.76*phase)) * min(t/0.004, 1) * math.Exp(-t/0.045)
	}).unit()
}

// grip is cloth, and two fingers closing or opening.
func grip(d dice, first, second float64) wave {
	return block(d, d.about(first, 0.03)).add(0.055, 0.9, block(d, d.about(second, 0.03))).add(0, 0.45, d.puff(0.018, 500, 2500)).placed()
}

// windUp is two turns of the key, and the bell that says that it is full.
func windUp(d dice) wave {
	return ratchet(d, 7, 0.2, 1250).add(0.28, 1, ratchet(d, 8, 0.2, 1450)).add(0.54, 0.7, bell(pitch("G6"), 0.8)).placed()
}

// runDown is a spring that lets go, and a tune that sinks and slows to a stop.
func runDown(d dice) wave {
	sound := spring(180).add(0.02, 0.6, ratchet(d, 6, 0.35, 900))
	for i, note := range [...]string{"D5", "A#4", "G4", "D4"} {
		sound = sound.add(0.15+0.17*float64(i)+0.04*float64(i*i), 0.9, bell(pitch(note), 0.9))
	}
	return sound.placed()
}
