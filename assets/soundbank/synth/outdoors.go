package main

import "math"

// outdoorSounds are those of any open country. The loops of wind are steady, since the game makes the gusts.
func outdoorSounds() []recipe {
	return []recipe{
		{"wind", 0, -30, func(d dice) []wave { return []wave{windInGrass(d), windInGrass(d)} }},
		{"leaves", 0, -31, mono(func(d dice) wave { return foliage(d, 5, 1).looped(5) })},
		{"gale", 0, -24, mono(gale)},
		{"crickets", 0, -35, crickets},
		{"bird", 5, -27, mono(func(d dice) wave { return birdsong(d).placed() })},
		{"blackbird", 4, -27, mono(blackbird)},
		{"owl", 2, -25, mono(owl)},
		{"knock-earth", 2, -21, mono(func(d dice) wave { return clod(d, 150).placed() })},
		{"thud-earth", 2, -17, mono(func(d dice) wave { return clod(d, 75).placed() })},
		{"step-earth", 4, -29, mono(func(d dice) wave { return clod(d, 115).add(0.04, 0.3, crackle(d, 0.016, 900, 900, 4000)).trimmed() })},
		{"step-grass", 4, -30, mono(func(d dice) wave { return crackle(d, 0.035, 2600, 1500, 6500).add(0.01, 1.1, clod(d, 105)).trimmed() })},
		{"wading", 0, -31, mono(wading)},
		{"rustle", 2, -22, mono(rustle)},
		{"knock-hollow", 2, -12, mono(hollow)},
		{"grindstone", 0, -27, mono(grindstone)},
	}
}

// crackle is a burst of dry things that catch on each other, so many times a second.
func crackle(d dice, peak, often, low, high float64) wave {
	return d.patter(8*peak, often, 0.0001).shaped(swell(peak)).band(low, high).unit()
}

func windInGrass(d dice) wave {
	const seconds = 7
	sighing, combing := d.wander(seconds, 9), d.wander(seconds, 40)
	sigh := d.noise(seconds).shaped(func(t float64) float64 { return 1 + 0.25*sighing(t) })
	hiss := d.noise(seconds).shaped(func(t float64) float64 { return 1 + 0.4*combing(t) })
	return sigh.band(70, 380).unit().add(0, 0.6, sigh.band(400, 1200).unit()).add(0, 0.45, hiss.band(1800, 5500).unit()).looped(seconds)
}

// foliage is a great many leaves that flutter and tap. Fewer, as a share of a tree's, are heard one by one.
func foliage(d dice, seconds, share float64) wave {
	flutter := d.wander(seconds, int(11*seconds))
	taps := d.patter(seconds, 2400*share, 0.0001).shaped(func(t float64) float64 { return math.Exp(0.9 * flutter(t)) })
	return taps.band(2200, 7000).unit().add(0, 0.5, taps.band(700, 2000).unit())
}

// gale buffets the ears, and howls.
func gale(d dice) wave {
	const seconds = 5
	buffeting := d.wander(seconds, 35)
	air := d.noise(seconds).shaped(func(t float64) float64 { return math.Exp(buffeting(t)) })
	howl := body{{pitch("E4"), 0.05, 1}, {pitch("B4"), 0.04, 0.7}, {pitch("G5"), 0.04, 0.3}}.ring(air)
	return air.band(45, 200).unit().add(0, 0.6, howl.unit()).add(0, 0.3, air.band(500, 2500).unit()).looped(seconds)
}

// crickets each keep their own note and their own time. A chirp is a few strokes of a wing.
func crickets(d dice) []wave {
	const seconds, strokesApart = 6, 0.033
	var field stereo
	for i := range 7 {
		hertz := d.between(3700, 4900)
		stroke := whistled(0.02, 0, func(s float64) float64 { return hertz * (1 - 0.04*s) })
		chirps, strokes, pan, first := 9+d.IntN(10), 3+d.IntN(2), d.between(-1, 1), d.Float64()
		for n := range chirps * strokes {
			at := first + seconds*float64(n/strokes)/float64(chirps) + strokesApart*float64(n%strokes)
			field.add(at, d.about(1/(1+0.5*float64(i)), 0.2), pan, stroke)
		}
	}
	return field.inHall().looped(seconds)
}

// whistled is a note that follows a line, with so much of a reed in it. Both go by the share of its length.
func whistled(seconds, reed float64, hertz func(share float64) float64) wave {
	phase := 0.0
	return trace(seconds, func(t float64) float64 {
		phase += 2 * math.Pi * hertz(t/seconds) / rate
		return math.Sin(phase+reed*math.Sin(phase)) * math.Pow(math.Sin(math.Pi*t/seconds), 0.8)
	}).unit()
}

// blackbird is a few low, fluted notes, and a twitter.
func blackbird(d dice) (song wave) {
	now := 0.0
	for range 3 + d.IntN(3) {
		hertz, slur, arch, length := d.between(1500, 2600), d.between(-0.2, 0.25), d.between(-0.1, 0.15), d.between(0.09, 0.24)
		song = song.add(now, d.about(1, 0.25), whistled(length, 0.1, func(s float64) float64 { return hertz * (1 + slur*s + arch*math.Sin(math.Pi*s)) }))
		now += length + d.between(0.02, 0.07)
	}
	twitter := d.between(3800, 5200)
	return song.add(now, 0.35, whistled(0.22, 0, func(s float64) float64 { return twitter * (1 + 0.14*math.Sin(40*s)) })).placed()
}

// owl is a tawny's: a hoot, a wait, a catch, and a long quaver.
func owl(d dice) wave {
	hertz := d.between(560, 660)
	hoot := func(seconds, quaver float64) wave {
		return whistled(seconds, 0.12, func(s float64) float64 {
			return hertz * (0.94 + 0.1*math.Sin(math.Pi*math.Sqrt(s)) + quaver*(1-s)*math.Sin(2*math.Pi*13*s*seconds))
		})
	}
	return hoot(0.5, 0).add(1.2, 0.5, hoot(0.1, 0)).add(1.5, 0.9, hoot(0.95, 0.04)).placed()
}

// clod is soil, which does not ring, and the crumbs that it throws up.
func clod(d dice, hertz float64) wave {
	return d.thump(hertz).add(0, 0.7, d.puff(0.007, 180, 900)).add(0.008, 0.16, crackle(d, 0.02, 500, 1000, 4500))
}

// wading is long stems that brush past legs.
func wading(d dice) wave {
	const seconds, strides = 4, 12
	var stems wave
	for i := range strides {
		swish := d.puff(0.09, 1400, 5000).add(0, 0.6, crackle(d, 0.08, 1200, 2500, 7000))
		stems = stems.add((float64(i)+d.between(0, 0.3))*seconds/strides, d.about(1, 0.3), swish)
	}
	return stems.looped(seconds)
}

// rustle is a body that pushes through twigs.
func rustle(d dice) wave {
	twigs := d.panel(1100, 0.08).ring(d.patter(0.3, 25, 0.0002).add(0.02, 1, blow(0.0002))).unit()
	return crackle(d, 0.06, 1800, 1300, 6500).add(0.14, 0.55, crackle(d, 0.07, 700, 1800, 7000)).add(0, 0.35, twigs).trimmed()
}

// hollow is a thin skin round a sphere of air, whose modes are the turning points of the spherical Bessel functions.
func hollow(d dice) wave {
	const speedOfSound = 343 // metres a second
	radius, air := d.about(0.5, 0.03), body{}
	for i, root := range [...]float64{2.082, 3.342, 4.493, 5.647, 5.940, 6.756, 7.290} {
		air = append(air, mode{speedOfSound * root / (2 * math.Pi * radius), 0.02, 1 / (1 + 0.4*float64(i))})
	}
	return air.struck(0.0012).add(0, 0.9, d.thump(110)).add(0, 0.2, d.puff(0.002, 600, 3000)).placed()
}

// grindstone is steel on a wheel that is not quite true, and so bites once in each turn.
func grindstone(d dice) wave {
	const turns, turn = 5, 6.0 / 7 // seconds
	bite := d.patter(turns*turn, 5000, 0.0001).shaped(func(t float64) float64 { return 1 + 0.55*math.Sin(2*math.Pi*t/turn) })
	sound := bite.band(1800, 6500).unit().add(0, 0.5, d.panel(1900, 0.01).ring(bite).unit()).add(0, 0.7, bite.band(70, 240).unit())
	for i := range turns {
		sound = sound.add(turn*float64(i), 0.4, d.box(170, 0.06).struck(0.002))
	}
	return sound.looped(turns * turn)
}
