package main

import "math"

const turningSeconds = 2 // of the loop of a machine that turns

// workSounds are those of the controls, and of the machines that they drive.
func workSounds() []recipe {
	return []recipe{
		{"button-in", 0, -19, mono(func(d dice) wave {
			return click(d, 1500).add(0.03, 1.3, click(d, 820)).add(0.03, 0.7, d.thump(150)).placed()
		})},
		{"button-out", 0, -24, mono(func(d dice) wave { return click(d, 950).add(0.025, 0.8, click(d, 1700)).placed() })},
		{"lever-on", 0, -18, mono(func(d dice) wave { return throw(d, 640, 980) })},
		{"lever-off", 0, -19, mono(func(d dice) wave { return throw(d, 900, 520) })},
		{"ding", 0, -19, mono(func(d dice) wave { return bell(pitch("E6"), 1.4).add(0, 0.4, click(d, 1400)).placed() })},
		{"halt", 2, -16, mono(func(d dice) wave {
			return wood.thud(d).add(0.06, 0.4, wood.knock(d)).add(0.01, 0.3, click(d, 480)).placed()
		})},
		{"seat", 0, -16, mono(func(d dice) wave {
			return click(d, 620).add(0.06, 1.3, metal.thud(d)).add(0.06, 0.8, d.thump(95)).placed()
		})},
		{"bolt", 0, -15, mono(bolt)},
		{"bind", 2, -17, mono(func(d dice) wave {
			return d.thump(85).add(0, 0.8, d.panel(210, 0.12).struck(0.002)).add(0.11, 0.35, d.thump(75)).placed()
		})},
		{"crash", 2, -12, mono(crash)},
		{"pop", 0, -19, mono(pop)},

		{"ratchet", 0, -22, mono(func(d dice) wave { return ratchet(d, 20, turningSeconds, 980).looped(turningSeconds) })},
		{"ticking", 0, -25, mono(ticking)},
		{"rumble", 0, -23, mono(func(d dice) wave {
			return rumble(d, 70).add(0, 0.3, ratchet(d, 8, turningSeconds, 330)).looped(turningSeconds)
		})},
		{"sheave", 0, -25, mono(sheave)},
		{"winch", 0, -22, mono(func(d dice) wave {
			return ratchet(d, 12, turningSeconds, 470).add(0, 0.6, rumble(d, 130)).add(0, 0.3, running(d)).looped(turningSeconds)
		})},
		{"meshing", 0, -26, mono(meshing)},
		{"links", 0, -26, mono(func(d dice) wave {
			links := func(hertz float64) wave {
				return d.panel(hertz, 0.01).ring(d.patter(turningSeconds, 16, 0.0002)).unit()
			}
			return links(880).add(0, 0.8, links(1240)).add(0, 0.6, links(1710)).looped(turningSeconds)
		})},
	}
}

// throw is a handle that rides over a few notches, and drops into the last.
func throw(d dice, notches, last float64) wave {
	return ratchet(d, 4, 0.14, notches).times(0.5).add(0.16, 1, click(d, last)).add(0.16, 0.8, wood.knock(d)).add(0.16, 0.6, d.thump(last/8)).placed()
}

// bolt is iron that scrapes through its keeps, and a clack as it comes to the end.
func bolt(d dice) wave {
	const sliding = 0.14 // seconds
	scrape := d.panel(520, 0.03).ring(d.patter(sliding, 1200, 0.0002).shaped(func(t float64) float64 { return 0.4 + t/sliding })).unit()
	return scrape.times(0.5).add(sliding, 1, click(d, 540)).add(sliding, 0.7, wood.knock(d)).add(sliding+0.045, 0.45, click(d, 800)).placed()
}

// ticking is quicker and brighter than a clock, as a warning should be.
func ticking(d dice) (w wave) {
	const beats, apart = 8, 0.25
	for i := range beats {
		hertz := [...]float64{1900, 1450}[i%2]
		w = w.add(0.01+apart*float64(i), 1, click(d, hertz).add(0, 0.5, block(d, hertz/2)))
	}
	return w.looped(beats * apart)
}

// rumble is rollers under a heavy frame.
func rumble(d dice, hertz float64) wave {
	return d.box(hertz, 0.09).ring(d.patter(turningSeconds, 320, 0.002)).unit()
}

// running is rope whose strands pass over wood.
func running(d dice) wave {
	const strands = 22 // a second
	return d.noise(turningSeconds).shaped(func(t float64) float64 { return 1 + 0.6*math.Sin(2*math.Pi*strands*t) }).band(500, 2400).unit()
}

// sheave squeaks once in each turn.
func sheave(d dice) wave {
	const turns, length = 3, 0.26
	w := running(d).times(0.55).add(0, 0.4, rumble(d, 240))
	for i := range turns {
		hertz := d.about(1250, 0.06)
		squeak := trace(length, func(t float64) float64 {
			phase := 2*math.Pi*hertz*(t+0.35*t*t) + 0.7*math.Sin(2*math.Pi*43*t)
			return (math.Sin(phase) + 0.35*math.Sin(2*phase)) * math.Pow(math.Sin(math.Pi*t/length), 2)
		})
		w = w.add(turningSeconds*float64(i)/turns, d.about(0.6, 0.3), squeak.unit())
	}
	return w.looped(turningSeconds)
}

// meshing is tooth after tooth taking up the load, on wheels that are not quite true.
func meshing(d dice) wave {
	const teeth = 28
	var force wave
	for i := range teeth {
		at, press := turningSeconds*float64(i)/teeth, d.about(1+0.3*math.Sin(4*math.Pi*float64(i)/teeth), 0.12)
		force = force.add(at, press, blow(0.0006)).add(at+0.022, press/3, blow(0.0004))
	}
	return d.panel(390, 0.02).ring(force).unit().add(0, 0.7, d.box(170, 0.06).ring(force).unit()).add(0, 0.3, rumble(d, 110)).looped(turningSeconds)
}

// crash is a wall that gives way: a crack, bricks that land ever more thinly, and dust.
func crash(d dice) wave {
	w := d.puff(0.004, 300, 6000).add(0, 1.3, d.thump(55)).add(0, 1, stone.thud(d)).add(0.05, 0.3, d.puff(0.16, 200, 2500))
	for t := 0.06; t < 1.5; t += d.between(0.01, 0.05+0.16*t) {
		brick := stone.knock
		if d.IntN(3) == 0 {
			brick = stone.thud
		}
		w = w.add(t, d.between(0.3, 0.8)*math.Exp(-1.6*t), brick(d))
	}
	return w.placed()
}

// pop is a cork that leaves a pipe, whose note rises as it opens.
func pop(d dice) wave {
	cork := trace(0.16, func(t float64) float64 {
		return math.Sin(2*math.Pi*260*(t+9*t*t)) * min(t/0.002, 1) * math.Exp(-t/0.022)
	})
	return click(d, 800).times(0.4).add(0.04, 1, cork.unit()).add(0.04, 0.3, d.puff(0.012, 700, 4000)).add(0.1, 0.25, spring(330)).placed()
}
