package sight_test

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/gfx/sight"
)

func TestOrderIsByDistanceAndKeepsTies(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	var order sight.Order
	for _, count := range []int{0, 1, 2, 5000} {
		order.Clear()
		for i := range count {
			order.Add(i, float32(dice.IntN(300))*float32(dice.IntN(4))*0.37)
		}
		places := order.NearestFirst()
		for i := 1; i < len(places); i++ {
			if a, b := places[i-1], places[i]; a.Distance > b.Distance*(1+1.0/16000) || a.Distance == b.Distance && a.Index > b.Index {
				t.Fatalf("%v comes before %v", a, b)
			}
		}
		if len(places) != count {
			t.Errorf("%d of %d are left", len(places), count)
		}
	}
}

func TestWhatCanShadeAViewIsNeverCulled(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	somewhere := func() mgl32.Vec3 {
		return mgl32.Vec3{dice.Float32() - 0.5, dice.Float32() - 0.5, dice.Float32() - 0.5}.Mul(100)
	}
	view, culled := sight.FrustumOf(mgl32.Perspective(1, 1.5, 0.1, 50)), 0
	for range 20_000 {
		point, toSun := somewhere(), somewhere().Normalize()
		casters, caster := view.Shading(toSun, 0), sight.Around(point.Add(toSun.Mul(dice.Float32()*200)), 0.01)
		if !casters.SeesBox(&caster) {
			if culled++; view.SeesBall(&point, 0) {
				t.Fatalf("with the sun at %v, what shades %v is culled", toSun, point)
			}
		}
	}
	if culled < 2000 {
		t.Errorf("only %d were culled", culled)
	}
}
