package main

import (
	"math"
	"strings"
)

// Core's tune is a toccata in B minor, which never stops to breathe.
const coreToccata = `
B5  .   F#5 B5  .   D6   B3  F#4 B4  B3  F#4 B4
C#6 .   F#5 C#6 .   E6   B3  F#4 A#4 B3  F#4 A#4
D6  .   B5  D6  .   F#6  B3  F#4 B4  B3  F#4 D5
E6  D6  C#6 D6  .   B5   A3  F#4 B4  A3  F#4 B4
G6  .   D6  B5  .   D6   G3  D4  B4  G3  D4  B4
E6  .   B5  G5  .   B5   E3  B3  G4  E3  B3  G4
C6  .   E6  G6  .   E6   C4  G4  C5  C4  G4  E4
F#6 .   C#6 A#5 .   F#5  F#3 C#4 A#4 F#3 E4  A#4

B5  D6  F#6 B6  .   F#6  B3  F#4 B4  B3  F#4 B4
A6  .   F#6 D6  .   F#6  D4  A4  D5  D4  A4  F#4
G6  F#6 E6  B5  .   E6   E3  B3  G4  E3  B3  G4
F#6 .   D6  B5  .   D6   B3  F#4 B4  B3  F#4 D4
E6  G6  E6  C6  .   G5   C4  G4  C5  C4  G4  E4
D6  F#6 D6  B5  .   F#5  B3  F#4 B4  B3  F#4 D4
C#6 E6  G6  F#6 E6  C#6  F#3 C#4 A#4 F#3 E4  A#4
B5  .   .   F#5 .   .    B3  F#4 B4  D5  B4  F#4

G6  .   .   F#6 .   .    E3  B3  E4  G4  E4  B3
E6  .   .   B5  .   .    E3  B3  E4  G4  B4  G4
F#6 .   .   E6  .   .    D4  F#4 B4  D4  F#4 B4
D6  .   .   B5  .   .    B3  F#4 B4  D5  B4  F#4
E6  .   G6  C7  .   G6   C4  G4  C5  E5  C5  G4
B6  .   G6  D6  .   G6   G3  D4  G4  B4  G4  D4
A#6 .   G6  E6  .   C#6  F#3 C#4 E4  A#4 E4  C#4
F#6 E6  D6  C#6 B5  A#5  F#3 C#4 F#4 F#3 C#4 E4

B5  F#6 B5  D6  F#6 B5   B3  F#4 B4  B3  F#4 B4
C6  G6  C6  E6  G6  C6   B3  G4  C5  B3  G4  C5
B5  F#6 B5  D6  F#6 B5   B3  F#4 B4  B3  F#4 B4
A#5 F#6 A#5 C#6 F#6 A#5  F#3 E4  A#4 F#3 E4  A#4
B5  D6  G6  B6  .   G6   G3  D4  B4  G3  D4  B4
C6  E6  G6  C7  .   G6   E3  C4  G4  E3  C4  G4
B6  F#6 D6  A#6 F#6 C#6  F#3 D4  B4  F#3 C#4 A#4
B6  .   .   .   .   F#5  B3  F#4 B4  B3  F#4 A#4
`

func arenaSounds() []recipe {
	return []recipe{
		{"core-toccata", 0, -23, func(d dice) []wave { return musicBox(d, coreToccata, sixEight, 0.15) }},
		{"orrery", 0, -27, orrery},
		{"swarm", 0, -19, mono(swarm)},
		{"stream", 4, -27, mono(func(d dice) wave {
			return glide(0.12, d.about(1900, 0.06), 620, 0.025).add(0, 0.6, click(d, 2400)).add(0, 0.8, glide(0.08, 260, 120, 0.02)).trimmed()
		})},
		{"volley", 2, -15, mono(func(d dice) wave {
			blast := glide(0.5, 190, 42, 0.09).add(0, 0.7, d.puff(0.008, 300, 6000)).add(0, 0.35, glide(0.3, 2400, 500, 0.06))
			return blast.add(0.01, 0.3, rattle(d, 0.2)).add(0.3, 0.2, ratchet(d, 5, 0.18, 1500)).placed()
		})},
		{"ricochet", 4, -29, mono(func(d dice) wave {
			return glide(0.3, d.between(3000, 4400), d.between(1300, 1900), 0.05).add(0, 0.7, click(d, 2800)).trimmed()
		})},
		{"scrap", 5, -22, mono(func(d dice) wave {
			tin := d.panel(d.between(700, 1100), 0.05).struck(0.0002).add(0, 0.5, spring(d.between(420, 640))).add(0, 0.5, d.puff(0.004, 150, 900))
			return tin.add(0.03, 0.5, tinkle(d, 3, 0.16)).placed()
		})},
		{"dent", 3, -23, mono(func(d dice) wave {
			return d.bowl(d.about(410, 0.06), 0.02).struck(0.0003).add(0, 0.5, click(d, 1300)).placed()
		})},
		{"wreck", 2, -13, mono(func(d dice) wave {
			boom := glide(1.2, 130, 34, 0.25).add(0, 0.8, d.puff(0.02, 80, 2500)).add(0, 0.5, d.bowl(d.about(150, 0.1), 0.008).struck(0.0004))
			return boom.add(0.05, 0.4, tinkle(d, 26, 1.3)).add(0.1, 0.4, spring(150)).add(0.3, 0.3, spring(230)).placed()
		})},
		{"hive", 0, -19, mono(func(d dice) wave {
			return ratchet(d, 14, 0.7, 700).times(0.5).add(0.7, 1, bell(pitch("B2"), 2.2)).add(0.7, 0.6, bell(pitch("F3"), 1.8)).placed()
		})},
		{"sting", 3, -14, mono(func(d dice) wave {
			return glide(0.3, 150, 55, 0.06).add(0, 0.6, d.panel(d.about(330, 0.1), 0.03).struck(0.0002)).add(0, 0.5, buzz(0.25, 230, 1).shaped(swell(0.03)).unit()).placed()
		})},
		{"heartbeat", 0, -15, mono(func(d dice) wave {
			beat := func(hertz float64) wave { return glide(0.3, hertz, hertz/2, 0.045).add(0, 0.3, block(d, 2.4*hertz)) }
			return beat(105).add(0.19, 0.7, beat(125)).trimmed()
		})},
		{"vault", 2, -23, mono(func(d dice) wave {
			return spring(d.about(390, 0.04)).add(0, 0.7, d.puff(0.03, 800, 3200)).add(0.03, 0.3, bell(pitch("B5"), 0.4)).placed()
		})},
		{"soar", 0, -18, mono(func(d dice) wave {
			return spring(130).add(0.02, 0.8, d.puff(0.11, 400, 2400)).add(0.03, 0.45, glide(0.9, 330, 1500, 0.2)).placed()
		})},
		{"surge", 0, -18, mono(func(d dice) wave {
			return bell(pitch("B3"), 1.6).add(0.16, 1, bell(pitch("F4"), 1.6)).add(0.32, 1, bell(pitch("B4"), 2)).add(0, 0.5, ratchet(d, 8, 0.32, 900)).placed()
		})},
		{"mend", 0, -20, mono(func(d dice) wave { return shimmer(d, "B4 F#5 B5 D#6 F#6") })},
		{"slam", 2, -15, mono(func(d dice) wave {
			return glide(0.7, 120, 36, 0.14).add(0, 0.6, d.bowl(d.about(120, 0.05), 0.012).struck(0.001)).add(0.02, 0.5, d.puff(0.05, 150, 1800)).placed()
		})},
		{"springs", 3, -24, mono(func(d dice) (coils wave) {
			for i := range 4 {
				coils = coils.add(0.06*float64(i), 1/float64(i+1), spring(d.between(95, 170)))
			}
			return coils.add(0, 0.4, d.bowl(d.about(240, 0.05), 0.015).struck(0.001)).placed()
		})},
		{"overrun", 0, -14, mono(overrun)},
	}
}

// glide is a note that slides from one pitch towards another, and loses two thirds of itself in each decay.
func glide(seconds, from, to, decay float64) wave {
	return trace(seconds, func(t float64) float64 {
		turns := to*t + (from-to)*decay*(1-math.Exp(-t/decay))
		return math.Sin(2*math.Pi*turns) * min(t/0.001, 1) * math.Exp(-t/decay) * (1 - t/seconds)
	}).unit()
}

// tinkle is small cogs that fall, most of them early.
func tinkle(d dice, count int, seconds float64) (cogs wave) {
	for range count {
		late := d.Float64()
		cogs = cogs.add(seconds*late*late, 1-0.7*late, d.bowl(d.between(1900, 4200), 0.006).struck(0.0001))
	}
	return cogs.unit()
}

// buzz is a tin wing, which slaps once in each beat. Its pitch wavers so many times.
func buzz(seconds, hertz, wavers float64) wave {
	return trace(seconds, func(t float64) float64 {
		phase := 2*math.Pi*hertz*t + 0.02*hertz*seconds/wavers*math.Sin(2*math.Pi*wavers*t/seconds)
		return math.Sin(phase + 1.6*math.Sin(phase) + 0.7*math.Sin(3*phase))
	})
}

// swarm is many wings, each with a whole number of beats in the loop, and the chatter of their works.
func swarm(d dice) (wings wave) {
	const seconds = 4
	for range 22 {
		near := d.wander(seconds, 5)
		hertz := math.Round(seconds*d.about(pitch("B2")*float64(1+d.IntN(2)), 0.09)) / seconds
		wings = wings.add(0, 1, buzz(seconds, hertz, float64(1+d.IntN(6))).shaped(func(t float64) float64 { return math.Exp(2 * near(t)) }))
	}
	return wings.unit().add(0, 0.3, d.panel(1500, 0.06).ring(d.patter(seconds, 260, 0.0001)).unit()).looped(seconds)
}

// orrery is thin air, the core's hum, and the great rings, whose escapement beats far overhead.
func orrery(d dice) []wave {
	const seconds = 24
	var far stereo
	for i := range seconds / 2 {
		side := 0.6 - 1.2*float64(i%2)
		far.add(2*float64(i), 0.9, side, d.box(62+14*float64(i%2), 0.06).struck(0.002).add(0.09, 0.25, ratchet(d, 3, 0.2, 420)))
	}
	for i, note := range strings.Fields("B3 F#4 D4") {
		far.add(3+8*float64(i), 0.3, d.between(-0.8, 0.8), groan(d).unit().add(1, 0.6, bell(pitch(note), 4)))
	}
	far = far.inHall()
	for ear := range far {
		gust := d.wander(seconds, 5)
		air := d.noise(seconds).shaped(func(t float64) float64 { return math.Exp(1.5 * gust(t)) }).band(180, 900).unit()
		hum := trace(seconds, func(t float64) float64 {
			return math.Sin(2*math.Pi*(61.5+0.25*float64(ear))*t) + 0.4*math.Sin(2*math.Pi*185*t)*math.Sin(math.Pi*t/2)
		})
		far[ear] = far[ear].add(0, 0.4, air).add(0, 0.25, hum)
	}
	return far.looped(seconds)
}

// overrun is glass that gives way, and a hum that sinks to nothing.
func overrun(d dice) wave {
	end := glide(2.6, 370, 30, 0.8).add(0, 0.8, d.puff(0.015, 60, 5000)).add(0, 0.6, tinkle(d, 40, 1.6))
	return end.add(0.5, 0.8, bell(pitch("B2"), 3)).add(0.5, 0.4, bell(pitch("D3"), 2.6)).placed()
}
