package main

import "math"

func machineSounds() []recipe {
	return []recipe{
		{"chain", 0, -19, mono(chain)},
		{"grind", 0, -26, mono(grind)},
		{"creak", 0, -21, mono(creak)},
		{"clockwork", 0, -33, mono(clockwork)},
		{"clank", 2, -14, mono(func(d dice) wave { return metal.thud(d).add(0.05, 0.3, rattle(d, 0.25)).placed() })},
		{"latch", 0, -15, mono(func(d dice) wave { return click(d, 900).add(0.07, 1.4, stone.thud(d)).placed() })},
		{"snap", 2, -15, mono(snap)},
		{"switch-on", 0, -18, mono(func(d dice) wave { return toggle(d, "G5", "D6") })},
		{"switch-off", 0, -21, mono(func(d dice) wave { return toggle(d, "D5", "G4") })},
	}
}

// click is a small brass part, held too tightly to ring.
func click(d dice, hertz float64) wave {
	return d.panel(d.about(hertz, 0.03), 0.022).struck(0.00015).add(0, 0.35, d.panel(hertz/3.1, 0.06).struck(0.0005))
}

// ratchet is a pawl that falls on so many teeth, evenly but for the play in it.
func ratchet(d dice, teeth int, seconds, hertz float64) (w wave) {
	for i := range teeth {
		w = w.add((float64(i)+d.between(0, 0.08))*seconds/float64(teeth), d.about(1-0.3*float64(i%2), 0.15), click(d, hertz))
	}
	return w.unit()
}

// rattle is loose links, settling.
func rattle(d dice, seconds float64) wave {
	return d.panel(1500, 0.008).ring(d.patter(seconds, 70, 0.0002).shaped(func(t float64) float64 { return 1 - t/seconds })).unit()
}

func chain(d dice) wave {
	const seconds = 2
	return ratchet(d, 30, seconds, 760).
		add(0, 0.45, d.panel(1300, 0.008).ring(d.patter(seconds, 90, 0.0002)).unit()).
		add(0, 0.7, d.box(120, 0.08).ring(d.patter(seconds, 400, 0.002)).unit()).looped(seconds)
}

func grind(d dice) wave {
	return stone.slide(d).unit().add(0, 0.9, stone.roll(d).unit()).add(0, 0.8, ratchet(d, 24, rubbingSeconds, 520)).looped(rubbingSeconds)
}

// creak is stick and slip: a train of catches, at a wavering rate, through the wood round a pin.
func creak(d dice) wave {
	const seconds = 3
	wavering, pressing := d.wander(seconds, 7), d.wander(seconds, 9)
	var force wave
	for t := 0.0; t < seconds; t += d.about(1/(62*math.Exp2(1.1*wavering(t))), 0.04) {
		force = force.add(t, d.about(1+0.9*pressing(t), 0.2), blow(0.0004))
	}
	return d.box(430, 0.035).ring(force).band(250, 3500).looped(seconds)
}

// clockwork is an escapement, whose two pallets sound a little apart.
func clockwork(d dice) (w wave) {
	const beats, apart = 4, 0.5
	for i := range beats {
		hertz := [...]float64{1150, 880}[i%2]
		w = w.add(0.1+apart*float64(i), 1, click(d, hertz).add(0.014, 0.4, click(d, 1.5*hertz)).add(0, 0.7, d.box(hertz/3, 0.04).struck(0.0006)))
	}
	return w.placed().looped(beats * apart)
}

func snap(d dice) wave {
	splinters := d.box(700, 0.05).ring(d.patter(0.12, 160, 0.0002).shaped(swell(0.02))).unit()
	return d.puff(0.001, 900, 9000).add(0, 0.8, splinters).add(0.004, 0.7, wood.knock(d)).placed()
}

// toggle is a catch and two small bells, which rise for on and fall for off.
func toggle(d dice, first, second string) wave {
	return click(d, 700).add(0, 0.6, d.thump(110)).
		add(0.02, 0.55, bell(pitch(first), 0.5)).
		add(0.11, 0.7, bell(pitch(second), 1)).placed()
}
