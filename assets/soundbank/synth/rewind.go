package main

import (
	"math"
	"slices"
)

func rewindSounds() []recipe {
	return []recipe{
		{"rewind", 0, -22, mono(windBack)},
		{"rewind-start", 0, -22, mono(func(d dice) wave { return click(d, 800).add(0.01, 0.7, spring(330).reversed()[frames(0.18):]).placed() })},
		{"rewind-end", 0, -23, mono(func(d dice) wave { return click(d, 1100).add(0.03, 0.6, block(d, pitch("G5"))).placed() })},
		{"echo-gather", 0, -24, mono(func(dice) wave { return glassChord().reversed().lastSeconds(1).placed() })},
		{"echo", 0, -19, mono(func(d dice) wave { return click(d, 1100).times(0.5).add(0.01, 1, repeated(glassChord(), 1)).placed() })},
		{"echo-fade", 0, -23, mono(func(dice) wave { return repeated(bell(pitch("G6"), 0.7).unit(), 0.84).placed() })},
	}
}

func glassChord() (chord wave) {
	for i, note := range [...]string{"G4", "D5", "G5", "B5"} {
		chord = chord.add(0.012*float64(i), 1-0.15*float64(i), bell(pitch(note), 1.6).unit())
	}
	return chord
}

// repeated is a sound and its echoes, each fainter than the last, and higher by a ratio.
func repeated(w wave, ratio float64) (all wave) {
	const gap, kept = 0.21, 0.5 // seconds; of the loudness
	for i := range 5 {
		speed := math.Pow(ratio, float64(i))
		again := trace(float64(len(w)-2)/rate/speed, func(t float64) float64 {
			at, share := math.Modf(t * rate * speed)
			return w[int(at)]*(1-share) + w[int(at)+1]*share
		})
		all = all.add(gap*float64(i), math.Pow(kept, float64(i)), again)
	}
	return all
}

// lastSeconds fades them in.
func (w wave) lastSeconds(seconds float64) wave {
	return w[len(w)-frames(seconds):].shaped(func(t float64) float64 { return t / seconds })
}

func (w wave) reversed() wave {
	w = slices.Clone(w)
	slices.Reverse(w)
	return w
}

// windBack is a music box's barrel turned the wrong way: a racing pawl, and notes that swell and
// stop dead.
func windBack(d dice) wave {
	const seconds = 2
	sound := ratchet(d, 44, seconds, 1350).add(0, 0.35, d.box(190, 0.06).ring(d.patter(seconds, 500, 0.001)).unit())
	for i, note := range [...]string{"G6", "D6", "B5", "G5", "D6", "B5", "G5", "D5"} {
		sound = sound.add(float64(i)*seconds/8, 0.8, bell(pitch(note), 0.8).unit()[:frames(0.6)].reversed())
	}
	return sound.looped(seconds)
}
