package main

import "math"

// Ice is thick and full of flaws, so it rings far less than glass.
var ice = material{"ice", dice.panel, 1500, 520, 0.03, 0.00015, 0.5, 5200, -18}

// toySounds are those of marbles, dominoes and ice, and of the machines that set them going.
func toySounds() []recipe {
	return []recipe{
		{"clack", 4, -14, mono(func(d dice) wave {
			return block(d, d.about(820, 0.08)).add(0, 0.7, click(d, 1300)).add(d.between(0.012, 0.022), 0.3, click(d, 1500)).placed()
		})},
		{"clink", 2, -17, mono(func(d dice) wave {
			return d.bowl(d.about(1750, 0.05), 0.016).struck(0.0001).add(0, 0.5, click(d, 1100)).placed()
		})},
		{"thud-ice", 2, ice.loudness + 2, mono(func(d dice) wave { return ice.thud(d).placed() })},
		{"step-ice", 3, ice.loudness - 9, mono(ice.step)},
		{"step-snow", 3, -28, mono(func(d dice) wave {
			packing := d.patter(0.24, 420, 0.0004).shaped(swell(0.05))
			return packing.band(500, 3200).unit().add(0, 0.5, d.thump(90)).trimmed()
		})},
		{"piston", 0, -14, mono(func(d dice) wave {
			return click(d, 700).add(0.01, 1.2, d.thump(62)).add(0.01, 0.8, d.puff(0.035, 900, 7000)).add(0.15, 0.7, metal.thud(d)).placed()
		})},
		{"exhaust", 0, -27, mono(func(d dice) wave { return d.puff(0.11, 1500, 6000).add(0, 0.8, click(d, 1100)).placed() })},
		{"boing", 0, -15, mono(boing)},
		{"nestle", 0, -17, mono(func(d dice) wave {
			return felt.thud(d).add(0.05, 0.5, click(d, 900)).add(0.12, 0.5, bell(pitch("D6"), 0.6)).add(0.22, 0.6, bell(pitch("G6"), 0.9)).placed()
		})},
		{"set-up", 0, -18, mono(setUp)},

		{"roll-rails", 0, -19, mono(onRails)},
		{"slide-ice", 0, -23, mono(func(d dice) wave {
			skimming := d.wander(turningSeconds, 9)
			hiss := d.noise(turningSeconds).shaped(func(t float64) float64 { return 1 + 0.4*skimming(t) })
			return hiss.band(1800, 4200).band(900, 4200).unit().add(0, 0.9, d.panel(310, 0.03).ring(hiss).band(200, 1200).unit()).looped(turningSeconds)
		})},
		{"conveyor", 0, -29, mono(func(d dice) wave {
			const cleats = 5
			w := rumble(d, 95).add(0, 0.25, running(d))
			for i := range cleats {
				w = w.add(turningSeconds*float64(i)/cleats, 0.9, d.box(210, 0.12).struck(0.002))
			}
			return w.looped(turningSeconds)
		})},
	}
}

// onRails is glass on two brass rods, which sing a fifth apart, and a tick at each tie.
func onRails(d dice) wave {
	const ties = 9
	turning := d.wander(turningSeconds, 10)
	force := d.patter(turningSeconds, 1400, 0.0003).shaped(func(t float64) float64 { return 1 + 0.5*turning(t) })
	var rods body
	for _, hertz := range [...]float64{pitch("G4"), pitch("D5")} {
		rods = append(rods, mode{hertz, 0.015, 1}, mode{2.756 * hertz, 0.012, 0.8}, mode{5.404 * hertz, 0.012, 0.5})
	}
	w := rods.ring(force).unit().add(0, 0.6, force.band(90, 380).unit())
	for i := range ties {
		w = w.add(turningSeconds*float64(i)/ties, d.about(0.3, 0.3), click(d, 1250))
	}
	return w.looped(turningSeconds)
}

// boing is a great coil let go: its note leaps, and wobbles ever less.
func boing(d dice) wave {
	hertz, phase := d.about(150, 0.06), 0.0
	coil := trace(0.9, func(t float64) float64 {
		phase += 2 * math.Pi * hertz * (2 - math.Exp(-t/0.07) + 0.3*math.Exp(-t/0.25)*math.Sin(2*math.Pi*15*t)) / rate
		return (math.Sin(phase) + 0.45*math.Sin(2*phase) + 0.25*math.Sin(2.76*phase)) * min(t/0.004, 1) * math.Exp(-t/0.13)
	})
	return coil.unit().add(0, 0.7, d.thump(80)).add(0, 0.4, wood.knock(d)).placed()
}

// setUp is a riffle of pieces that rises, as if a fall were played backwards.
func setUp(d dice) wave {
	const pieces, apart = 9, 0.035
	w := d.puff(0.09, 500, 3500).times(0.3)
	for i := range pieces {
		w = w.add(apart*float64(i), 0.4+0.05*float64(i), block(d, 520*math.Exp2(float64(i)/7)))
	}
	return w.add(apart*(pieces+1), 0.5, bell(pitch("B5"), 0.6)).placed()
}
