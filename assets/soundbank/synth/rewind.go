package main

import "slices"

func rewindSounds() []recipe {
	return []recipe{
		{"rewind", 0, -22, mono(windBack)},
		{"rewind-start", 0, -22, mono(func(d dice) wave { return click(d, 800).add(0.01, 0.7, spring(330).reversed()[frames(0.18):]).placed() })},
		{"rewind-end", 0, -23, mono(func(d dice) wave { return click(d, 1100).add(0.03, 0.6, block(d, pitch("G5"))).placed() })},
	}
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
