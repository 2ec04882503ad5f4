package audio

import "math"

// Ceiling is the largest sample, a decibel under full scale to leave room for peaks between samples.
const Ceiling = 0.89

const limiterRelease = 0.15 // seconds

// limiter holds back one block, so that it can turn down smoothly before a peak arrives.
type limiter struct {
	held block
	gain float64 // at the start of held, and low enough for all of it
}

// limit swaps a block for the one before it. The gain runs straight between two values that are
// each low enough for that one, so nothing can overshoot.
func (l *limiter) limit(next *block) {
	gain := min(glide(l.gain, 1, limiterRelease), headroom(&l.held), headroom(next))
	for i := range next {
		now := between(l.gain, gain, float64(i+1)/float64(len(next)))
		next[i], l.held[i] = [2]float64{l.held[i][0] * now, l.held[i][1] * now}, next[i]
	}
	l.gain = gain
}

func headroom(b *block) float64 {
	peak := Ceiling
	for _, frame := range b {
		peak = max(peak, math.Abs(frame[0]), math.Abs(frame[1]))
	}
	return Ceiling / peak
}
