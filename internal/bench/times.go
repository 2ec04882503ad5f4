package bench

import (
	"slices"
	"time"
)

// times are how many milliseconds each of many like things took. Any figure of none is zero.
type times []float64

func (t *times) add(work func() error) error {
	start := time.Now()
	err := work()
	*t = append(*t, Milliseconds(time.Since(start)))
	return err
}

func (t times) mean() (mean float64) {
	for _, took := range t {
		mean += took / float64(len(t))
	}
	return mean
}

func (t times) median() float64 {
	slices.Sort(t)
	return t[max(len(t)-1, 0)/2 : min(len(t)/2+1, len(t))].mean()
}

// slow is the mean of the slowest 1%, and at least of the slowest one.
func (t times) slow() float64 {
	slices.Sort(t)
	return t[len(t)*99/100:].mean()
}
