package wind_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/wind"
)

func TestAGustRisesFourTimesAsSteeplyAsItFalls(t *testing.T) {
	half := float32(math.Sqrt(1 - math.Sqrt(0.5))) // where (1 - t^2)^2 is a half
	for ahead, want := range map[float32]float32{0: 1, half * 3.5: 0.5, -half * 14: 0.5, 3.5: 0, -14: 0, 20: 0} {
		if got := wind.Bell(ahead); math.Abs(float64(got-want)) > 1e-5 {
			t.Errorf("%v m ahead of the crest it is %v, not %v", ahead, got, want)
		}
	}
}

func TestTheGustsAverageOutToTheMean(t *testing.T) {
	const moments = 20_000
	var sum, least, most float32 = 0, 9, 0
	for i := range moments {
		gusts := wind.Field{Mean: mgl32.Vec3{3, 0, -1}, Drift: float64(i) * 0.71}.Gusts()
		share := gusts.Share(17, -140)
		sum, least, most = sum+share, min(least, share), max(most, share)
	}
	if mean := sum / moments; math.Abs(float64(mean-1)) > 0.01 || least <= 0 || most < 3*least {
		t.Errorf("it blows from %v to %v times the mean, and %v times on average", least, most, mean)
	}
}

func TestEachGustTravelsDownwindAtItsOwnPace(t *testing.T) {
	for _, mean := range []mgl32.Vec3{{5, 0, 0}, {0, 0, -2}, {-3, 0, 4}} {
		// A day's drift must leave them as smooth as at the start.
		before, after := wind.Field{Mean: mean, Drift: 1e6}.Gusts(), wind.Field{Mean: mean, Drift: 1e6 + 1}.Gusts()
		paces := map[int]bool{}
		for i := range before.Period {
			moved := math.Remainder(float64(before.Ahead(i, 4, 9)-after.Ahead(i, 4, 9)), float64(before.Period[i]))
			if way := (mgl32.Vec3{before.AlongX[i], 0, before.AlongZ[i]}); moved < 1 || moved > 2 || way.Dot(mean.Normalize()) < 0.9 {
				t.Errorf("in a wind of %v, gust %d moved %v m along %v", mean, i, moved, way)
			}
			paces[int(math.Round(moved*100))] = true
		}
		if len(paces) != 4 {
			t.Errorf("they have %d paces", len(paces))
		}
	}
}
