package main

import (
	"math"
	"slices"
)

const rate = 48_000

// wave is one channel of sound.
type wave []float64

func frames(seconds float64) int { return int(math.Round(seconds * rate)) }

func decibels(db float64) float64 { return math.Pow(10, db/20) }

// trace samples a function of time.
func trace(seconds float64, at func(t float64) float64) wave {
	w := make(wave, frames(seconds))
	for i := range w {
		w[i] = at(float64(i) / rate)
	}
	return w
}

func (d dice) noise(seconds float64) wave {
	return trace(seconds, func(float64) float64 { return d.NormFloat64() })
}

// add mixes in another wave from a time on, and grows to hold it.
func (w wave) add(at, gain float64, other wave) wave {
	start := frames(at)
	w = append(w, make(wave, max(start+len(other)-len(w), 0))...)
	for i, sample := range other {
		w[start+i] += sample * gain
	}
	return w
}

func (w wave) times(gain float64) wave { return wave{}.add(0, gain, w) }

// shaped multiplies by a function of time.
func (w wave) shaped(envelope func(t float64) float64) wave {
	w = slices.Clone(w)
	for i := range w {
		w[i] *= envelope(float64(i) / rate)
	}
	return w
}

// swell is an envelope that peaks at a time, and is gone by eight times that.
func swell(peak float64) func(float64) float64 {
	return func(t float64) float64 { return math.Pow(t/peak*math.Exp(1-t/peak), 2) }
}

// wander drifts between -1 and 1, up to so many times in a period, and then repeats.
func (d dice) wander(period float64, most int) func(float64) float64 {
	var turns, phases [5]float64
	for i := range turns {
		turns[i], phases[i] = float64(1+d.IntN(most)), d.Float64()
	}
	return func(t float64) (sum float64) {
		for i := range turns {
			sum += math.Sin(2*math.Pi*(turns[i]*t/period+phases[i])) / float64(len(turns))
		}
		return sum
	}
}

func (w wave) peak() float64 { return max(slices.Max(w), -slices.Min(w)) }

// loudness is the root mean square of the loudest tenth of a second.
func (w wave) loudness() float64 {
	var sum, most float64
	window := frames(0.1)
	for i, sample := range w {
		if sum += sample * sample; i >= window {
			sum -= w[i-window] * w[i-window]
		}
		most = max(most, sum)
	}
	return math.Sqrt(most / float64(window))
}

// unit has a loudness of 1, so that layers can be weighed against each other.
func (w wave) unit() wave { return w.times(1 / w.loudness()) }

// trimmed ends, with a fade, once it has fallen out of hearing.
func (w wave) trimmed() wave {
	end, floor := len(w), w.peak()*decibels(-58)
	for math.Abs(w[end-1]) < floor {
		end--
	}
	seconds := float64(end) / rate
	return w[:end].shaped(func(t float64) float64 { return min((seconds-t)/(seconds/8), 1) })
}

// looped folds what rings on past a time back onto the start, so that the loop has no seam.
func (w wave) looped(seconds float64) wave {
	loop := make(wave, frames(seconds))
	for i, sample := range w {
		loop[i%len(loop)] += sample
	}
	return loop
}

// stereo is a left and a right.
type stereo [2]wave

// add pans from -1, the left, to 1.
func (s *stereo) add(at, gain, pan float64, w wave) {
	right, left := math.Sincos((1 + pan) * math.Pi / 4)
	s[0], s[1] = s[0].add(at, gain*left, w), s[1].add(at, gain*right, w)
}
