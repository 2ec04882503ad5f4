package view

import (
	"math"
	"testing"
)

func TestAPendulumKeepsItsPivotAndItsPeriod(t *testing.T) {
	const length = 20
	period, pivot := 2*math.Pi*math.Sqrt(length/9.81), vec3{0, length / 2, 0}
	for quarter, side := range [...]float32{0, 1, 0, -1, 0} {
		pose := swung(length, period*float64(quarter)/4)
		if top := pose.Position.Add(pose.Rotation.Rotate(pivot)); top.Sub(pivot).Len() > 1e-4 {
			t.Errorf("after %d quarters its top is at %v", quarter, top)
		}
		if x := pose.Position[0]; side == 0 && x*x > 1e-6 || side != 0 && x*side < 1 {
			t.Errorf("after %d quarters its middle is %v m aside", quarter, x)
		}
	}
}
