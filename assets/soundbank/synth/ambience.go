package main

import "math"

func ambiences() []recipe {
	return []recipe{{"courtyard", 0, -35, courtyard}, {"rigging", 0, -34, rigging}}
}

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

// rigging is a wharf above the clouds: wind that sings in ropes and shakes canvas, timber that
// creaks, a mill at work across the gulf, and gulls.
func rigging(d dice) []wave {
	const seconds, millTurns = 43, 18
	var air, far stereo
	gust := d.wander(seconds, 6)
	for ear := range air {
		flap, lag := d.wander(seconds, 330), 0.8*float64(ear)
		blowing := func(power float64) wave {
			return d.noise(seconds).shaped(func(t float64) float64 { return math.Exp(power * gust(t-lag)) })
		}
		canvas := blowing(3).shaped(func(t float64) float64 { return math.Pow(max(flap(t), 0), 2) })
		air[ear] = blowing(0.8).band(55, 260).unit().add(0, 0.4, blowing(1.6).band(300, 1100).unit()).add(0, 0.35, canvas.band(150, 1400).unit())
	}
	for i, note := range [...]string{"A4", "E5", "A5"} {
		breath := d.wander(seconds, 9) // each rope sings at its own strength of wind
		singing := d.noise(seconds).shaped(func(t float64) float64 { return math.Exp(2.5*gust(t) + 2.5*breath(t)) })
		air.add(0, 0.6/float64(1+i), 0.7*float64(i-1), body{{pitch(note), 0.012, 1}}.ring(singing).unit())
	}
	for t := 1.0; t < seconds; t += d.between(3, 7) {
		far.add(t, d.between(0.45, 0.8), d.between(-0.9, 0.9), groan(d))
	}
	for knock := range 4 * millTurns {
		far.add(seconds*float64(knock)/(4*millTurns), [...]float64{0.45, 0.18, 0.3, 0.18}[knock%4], 0.55, d.box(150, 0.06).struck(0.002).band(90, 700))
	}
	for t := 4.0; t < seconds; t += d.between(7, 12) {
		far.add(t, d.between(0.15, 0.3), d.between(-0.9, 0.9), gull(d))
	}
	for t := 9.0; t < seconds; t += d.between(13, 19) {
		far.add(t, 0.1, d.between(-0.9, 0.9), birdsong(d))
	}
	far = far.inHall()
	return stereo{air[0].add(0, 1, far[0]), air[1].add(0, 1, far[1])}.looped(seconds)
}

// groan is a great timber that takes a load: it catches faster, and then slower.
func groan(d dice) wave {
	var force wave
	seconds, fastest := d.between(0.7, 1.5), d.between(30, 70)
	for t := 0.0; t < seconds; {
		strain := math.Sin(math.Pi * t / seconds)
		force = force.add(t, d.about(strain, 0.2), blow(0.0007))
		t += d.about(1/(12+fastest*strain), 0.05)
	}
	return d.box(d.between(190, 320), 0.04).ring(force).band(150, 1800).unit()
}

// gull is a few reedy cries, each of which leaps and then sinks.
func gull(d dice) (cries wave) {
	hertz, now := d.between(950, 1250), 0.0
	for i := range 2 + d.IntN(3) {
		length, phase := 0.42/math.Sqrt(float64(1+i)), 0.0
		cries = cries.add(now, 1-0.15*float64(i), trace(length, func(t float64) float64 {
			phase += 2 * math.Pi * hertz * (0.8 + 0.4*math.Sqrt(swell(length/4)(t))) / rate
			return (0.6*math.Sin(phase) + math.Sin(2*phase) + 0.4*math.Sin(3*phase)) * math.Pow(math.Sin(math.Pi*t/length), 1.5)
		}))
		now, hertz = now+length+0.09, hertz*0.97
	}
	return cries.unit()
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
