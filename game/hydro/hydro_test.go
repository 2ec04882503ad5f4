package hydro_test

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game/hydro"
	"tumbler/physics"
)

type vec3 = physics.Vec3

// The right values come from counting the points of a fine grid.
func TestWhatIsBelowAgreesWithCountingPoints(t *testing.T) {
	const steps, reach = 56, 0.85
	abs := mgl32.Abs
	dice := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct {
		shape  physics.ShapeDef
		inside func(vec3) bool
	}{
		{physics.Box{Size: vec3{1.2, 0.5, 0.8}}, func(p vec3) bool { return abs(p[0]) < 0.6 && abs(p[1]) < 0.25 && abs(p[2]) < 0.4 }},
		{physics.Sphere{Radius: 0.6}, func(p vec3) bool { return p.Len() < 0.6 }},
		{physics.Cylinder{Radius: 0.4, Height: 1.2}, func(p vec3) bool { return physics.Flat(p).Len() < 0.4 && abs(p[1]) < 0.6 }},
		{physics.Hull{Points: []vec3{{0.8, 0, 0}, {-0.8, 0, 0}, {0, 0.8, 0}, {0, -0.8, 0}, {0, 0, 0.8}, {0, 0, -0.8}}}, func(p vec3) bool { return abs(p[0])+abs(p[1])+abs(p[2]) < 0.8 }},
	} {
		bulk := hydro.Of(c.shape)
		for _, depth := range []float32{-5, -0.1, 0, 0.2, 1000} {
			pose := physics.Pose{Position: vec3{3, -7, 1}, Rotation: mgl32.AnglesToQuat(dice.Float32()*6, dice.Float32()*6, dice.Float32()*6, mgl32.XYZ)}
			var want float32
			var moment vec3
			for i := range steps * steps * steps {
				cell := vec3{float32(i%steps) + dice.Float32(), float32(i/steps%steps) + dice.Float32(), float32(i/steps/steps) + dice.Float32()}
				if p := cell.Mul(2 * reach / steps).Sub(vec3{reach, reach, reach}); p[1] < depth && c.inside(pose.Rotation.Conjugate().Rotate(p)) {
					want, moment = want+1, moment.Add(p)
				}
			}
			centre := pose.Position.Add(moment.Mul(1 / max(want, 1)))
			const side = 2 * reach / steps
			want *= side * side * side
			if got, at := bulk.Below(pose, -7+depth); abs(got-want) > 0.015*want || at.Sub(centre).Len() > 0.01 {
				t.Errorf("%T at a depth of %v has %v about %v, not %v about %v", c.shape, depth, got, at, want, centre)
			}
		}
	}
}
