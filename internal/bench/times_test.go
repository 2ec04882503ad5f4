package bench

import (
	"math"
	"testing"
)

func TestTheFiguresOfTimesThatCountDown(t *testing.T) {
	for _, c := range []struct{ count, middle, slow float64 }{{0, 0, 0}, {1, 1, 1}, {5, 3, 5}, {200, 100.5, 199.5}} {
		var took times
		for ms := c.count; ms > 0; ms-- {
			took = append(took, ms)
		}
		if mean := took.mean(); math.Abs(mean-c.middle) > 1e-9 || took.median() != c.middle || took.slow() != c.slow {
			t.Errorf("from %v down: the mean is %v, the median %v, and the slowest 1%% take %v", c.count, mean, took.median(), took.slow())
		}
	}
}
