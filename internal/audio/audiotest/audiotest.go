// Package audiotest measures sound, for tests.
package audiotest

import (
	"math"
	"math/cmplx"

	"github.com/gopxl/beep/v2"

	"tumbler/assets/sound"
	"tumbler/internal/audio"
)

// The ears.
const (
	Left = iota
	Right
)

// Tape is a recording at the mixer's rate.
type Tape [][2]float64

// Record takes the next seconds of a stream.
func Record(stream beep.Streamer, seconds float64) Tape {
	tape := make(Tape, int(math.Round(seconds*audio.Rate)))
	stream.Stream(tape)
	return tape
}

// Sine is a tone at half of full scale.
func Sine(hertz, seconds float64, rate int) *sound.Clip {
	clip := &sound.Clip{Rate: rate, Channels: 1, Samples: make([]int16, int(seconds*float64(rate)))}
	for i := range clip.Samples {
		clip.Samples[i] = int16(math.Round(math.Sin(2*math.Pi*hertz*float64(i)/float64(rate)) * (1 << 14)))
	}
	return clip
}

// Cut is the part between two times.
func (t Tape) Cut(from, to float64) Tape { return t[int(from*audio.Rate):int(to*audio.Rate)] }

// Level is an ear's root mean square.
func (t Tape) Level(ear int) float64 {
	var sum float64
	for _, frame := range t {
		sum += frame[ear] * frame[ear]
	}
	return math.Sqrt(sum / float64(len(t)))
}

// Peak is the largest sample.
func (t Tape) Peak() (peak float64) {
	for _, frame := range t {
		peak = max(peak, math.Abs(frame[Left]), math.Abs(frame[Right]))
	}
	return peak
}

// Kink is the largest second difference. A sine's is its amplitude times the square of its
// radians a frame, and a click's is its own height.
func (t Tape) Kink() (kink float64) {
	for i := 2; i < len(t); i++ {
		for ear := range t[i] {
			kink = max(kink, math.Abs(t[i][ear]-2*t[i-1][ear]+t[i-2][ear]))
		}
	}
	return kink
}

// Amplitude is that of one frequency in an ear, through a Hann window.
func (t Tape) Amplitude(ear int, hertz float64) float64 {
	var sum complex128
	for i, frame := range t {
		window := 1 - math.Cos(2*math.Pi*float64(i)/float64(len(t)))
		sum += cmplx.Rect(frame[ear]*window, 2*math.Pi*hertz*float64(i)/audio.Rate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(t))
}

// Brightness is the root mean square frequency, in hertz.
func (t Tape) Brightness() float64 {
	slopes := make(Tape, len(t))
	for i := 1; i < len(t); i++ {
		slopes[i][Left] = t[i][Left] - t[i-1][Left]
	}
	return slopes.Level(Left) / t.Level(Left) * audio.Rate / (2 * math.Pi)
}
