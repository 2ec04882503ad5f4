package main

import "math"

// mode is one way in which a thing can ring. Its loss is the share of its energy that goes in a
// radian, so it takes 2.2 / (loss x hertz) seconds to fall by 60 dB: high modes die first.
type mode struct{ hertz, loss, gain float64 }

func (m mode) seconds() float64 { return 2.2 / (m.loss * m.hertz) }

func lasting(hertz, seconds, gain float64) mode { return mode{hertz, 2.2 / (hertz * seconds), gain} }

// body is a thing's modes.
type body []mode

const highestMode = 14_000 // hertz

// panel is a plate on four edges, struck somewhere. Its modes go as (i/a)² + (j/b)², and each is
// stirred as much as it moves at that place.
func (d dice) panel(lowest, loss float64) (b body) {
	const most = 9
	aspect, x, y := d.between(1.2, 1.7), d.between(0.15, 0.45), d.between(0.15, 0.45)
	for i := 1.0; i <= most; i++ {
		for j := 1.0; j <= most; j++ {
			order := (i*i + j*j*aspect) / (1 + aspect)
			stirred := math.Sin(i*math.Pi*x) * math.Sin(j*math.Pi*y)
			b = append(b, mode{d.about(lowest*order, 0.02), d.about(loss, 0.25), stirred})
		}
	}
	return b
}

// box has three sizes of panel, and the air inside.
func (d dice) box(lowest, loss float64) body {
	b := body{{lowest * 0.72, 2 * loss, 0.7}}
	for _, size := range [...]float64{1, 1.31, 1.83} {
		b = append(b, d.panel(lowest*size, loss)...)
	}
	return b
}

// bowl has a thin ring's modes, n(n² - 1) / √(n² + 1). No ring is quite round, so each is a pair
// that beats.
func (d dice) bowl(lowest, loss float64) (b body) {
	order := func(n float64) float64 { return n * (n*n - 1) / math.Sqrt(n*n+1) }
	for n := 2.0; n <= 7; n++ {
		hertz, gain := lowest*order(n)/order(2), d.about(2/n, 0.3)
		b = append(b, mode{hertz, loss, gain}, mode{hertz * d.between(1.001, 1.004), loss, gain / 3})
	}
	return b
}

// bell is a handbell's ring. Its founder has tuned the overtones, so that it can join a chord.
func bell(hertz, seconds float64) wave {
	return body{
		lasting(hertz, seconds, 1), lasting(1.002*hertz, seconds, 0.3), lasting(2*hertz, seconds/2, 0.2),
		lasting(3*hertz, seconds/2.5, 0.45), lasting(5.04*hertz, seconds/6, 0.2), lasting(7.9*hertz, seconds/14, 0.12),
	}.struck(0.00015)
}

// ring drives each mode, as a two-pole resonator, with a force.
func (b body) ring(force wave) wave {
	var out wave
	for _, m := range b {
		if m.hertz > highestMode {
			continue
		}
		out = append(out, make(wave, max(len(force)+frames(1.2*m.seconds())-len(out), 0))...)
		turn := 2 * math.Pi * m.hertz / rate
		keep := math.Exp(-turn * m.loss / 2)
		drive, pull := m.gain*math.Sin(turn), 2*keep*math.Cos(turn)
		var last, before float64
		for i := range len(force) + frames(1.2*m.seconds()) {
			next := pull*last - keep*keep*before
			if i < len(force) {
				next += drive * force[i]
			}
			out[i], last, before = out[i]+next, next, last
		}
	}
	return out
}

// blow is the force of a contact that lasts so long. The shorter it is, the higher the modes it stirs.
func blow(seconds float64) wave {
	return trace(seconds, func(t float64) float64 { return math.Pow(math.Sin(math.Pi*t/seconds), 1.5) / float64(frames(seconds)) })
}

func (b body) struck(contact float64) wave { return b.ring(blow(contact)).unit() }

// puff is a burst of noise: grit, cloth or air.
func (d dice) puff(peak, low, high float64) wave {
	return d.noise(8*peak).shaped(swell(peak)).band(low, high).unit()
}

// patter is the force of so many random knocks a second.
func (d dice) patter(seconds, often, contact float64) wave {
	force, knock := make(wave, frames(seconds)), blow(contact)
	for t := d.ExpFloat64() / often; t < seconds; t += d.ExpFloat64() / often {
		force = force.add(t, d.NormFloat64(), knock)
	}
	return force
}
