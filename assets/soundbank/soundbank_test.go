package soundbank

import (
	"math"
	"slices"
	"testing"

	"tumbler/assets/sound"
)

func TestEverySoundIsCleanAtItsPeakAndItsEnds(t *testing.T) {
	for name, paths := range Takes() {
		for _, path := range paths {
			clip, err := sound.Read(Files, path)
			if err != nil {
				t.Fatal(err)
			}
			samples, step := clip.Samples, clip.Channels
			if peak := max(int(slices.Max(samples)), -int(slices.Min(samples))); peak < 1000 || peak >= math.MaxInt16 {
				t.Errorf("%s peaks at %d", path, peak)
			}
			// A loop's seam is no sharper than the rest of it, and any other sound dies away.
			at := func(i int) float64 { return float64(samples[i%len(samples)]) }
			corner := func(i int) float64 { return math.Abs(at(i) - 2*at(i+step) + at(i+2*step)) }
			end, sharpest := math.Abs(at(len(samples)-step)), 100.0 // which is 50 dB under full scale
			if Loops(name) {
				end = max(corner(len(samples)-2*step), corner(len(samples)-step))
				for i := range len(samples) - 2*step {
					sharpest = max(sharpest, corner(i))
				}
			}
			if end > sharpest {
				t.Errorf("%s ends with a corner of %v", path, end)
			}
		}
	}
}
