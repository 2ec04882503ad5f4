package main

import "math"

func ambiences() []recipe { return []recipe{{"courtyard", 0, -35, courtyard}} }

// courtyard is high up in the open air: wind, leaves, birds, and now and then a far-off bell.
func courtyard(d dice) []wave {
	const seconds = 41 // which fits no tune, so the two drift apart
	var air, far stereo
	gust := d.wander(seconds, 7)
	for ear := range air {
		flutter, lag := d.wander(seconds, 170), 0.6*float64(ear)
		blowing := func(power float64) wave {
			return d.noise(seconds).shaped(func(t float64) float64 { return math.Exp(power * gust(t-lag)) })
		}
		leaves := blowing(2.6).shaped(func(t float64) float64 { return 1 + 0.7*flutter(t) })
		air[ear] = blowing(0.7).band(70, 320).unit().add(0, 0.55, blowing(1.8).band(350, 800).unit()).add(0, 0.16, leaves.band(2200, 5500).unit())
	}
	for t := 1.5; t < seconds; t += d.between(2.5, 7) {
		far.add(t, d.between(0.12, 0.35), d.between(-0.9, 0.9), birdsong(d))
	}
	for _, t := range [...]float64{23, 25.2} {
		far.add(t, 0.6, -0.4, bell(pitch("G4"), 5).band(200, 1500))
	}
	far = far.inHall()
	return stereo{air[0].add(0, 1, far[0]), air[1].add(0, 1, far[1])}.looped(seconds)
}

// birdsong is two runs of whistles. Those of a run all slur the same way.
func birdsong(d dice) (song wave) {
	now := 0.0
	for range 2 {
		hertz, slur, length, trill := d.between(2600, 4300), d.between(-0.3, 0.25), d.between(0.05, 0.16), d.between(0, 2.5)
		for range 2 + d.IntN(4) {
			hertz = d.about(hertz, 0.03)
			song = song.add(now, d.about(1, 0.3), trace(length, func(t float64) float64 {
				phase := 2*math.Pi*hertz*(t+slur*t*t/(2*length)) + trill*math.Sin(2*math.Pi*55*t)
				return math.Sin(phase) * math.Pow(math.Sin(math.Pi*t/length), 2)
			}))
			now += length + d.between(0.03, 0.06)
		}
		now += d.between(0.05, 0.2)
	}
	return song.unit()
}
